import { inOrder, type Entry } from "../ledger/entry.ts";
import { idOf, nonceOf } from "../ledger/keys.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { grade, type Difficulty, type Grade } from "./difficulty.ts";
import {
  Augment,
  BonusAmend,
  changesOf,
  CheckRuling,
  Consequence,
  LoanSeal,
  type Bonus,
  type Check,
  type Loan,
} from "./kinds.ts";
import { bonusOf, totalOf, type Pool } from "./pool.ts";

export type CheckOutcome = Grade | "failure" | "undone";

/** A check with everything that has happened to it, read across ledgers. */
export interface Result {
  id: string;
  ledger: Ledger;
  check: Check;
  outcome: CheckOutcome;
  total: number;
  pool: Pool;
  /** In the order of `sidesOf(pool)`. */
  faces: number[];
  bonuses: Bonus[];
  difficulty: Difficulty;
  /** The one die that was lent, even if the GA vetoed it. */
  loan?: Loan;
  /** Everyone who offered a die after the roll, earliest first. */
  augments: Augment[];
  sum: boolean;
  veto: boolean;
  /** The lent die does not count yet, because the GA has neither allowed nor vetoed it. */
  waits: boolean;
  /** The GA's word on whether it failed, if they gave one. */
  ruledFailure?: boolean;
  seal?: Entry;
  lastAmend?: Entry;
  lastRuling?: Entry;
  consequence?: Entry;
}

/** The outcome of a check's total. The GA's word on failure outranks the setting that it was rolled under. */
export function outcomeOf(check: Check, total: number, difficulty: Difficulty, ruledFailure?: boolean): CheckOutcome {
  const graded = grade(total, difficulty);
  return (ruledFailure ?? (check.harshFails && graded === "harsh")) ? "failure" : graded;
}

export function readResult(ledger: Ledger, check: Check, others: readonly Ledger[]): Result {
  const id = idOf(check);
  const followUps = ledger.followUps(check);
  const amends = followUps.filter(BonusAmend.is);
  const rulings = followUps.filter(CheckRuling.is);
  const ruled = <Key extends "difficulty" | "sum" | "veto" | "failure">(
    key: Key,
  ): (typeof rulings)[number][Key] | undefined => rulings.findLast((ruling) => ruling[key] !== undefined)?.[key];

  const augments = others.flatMap((other) => other.about(id).find(Augment.is) ?? []).sort(inOrder);
  const seal = followUps.find(LoanSeal.is);
  const loan = check.loan ?? seal?.loan ?? augments[0]?.loan;
  const veto = ruled("veto") ?? false;
  const sum = ruled("sum") ?? !!check.sum;
  const waits = !!loan?.waits && ruled("veto") === undefined;
  const counted = veto || waits ? undefined : loan;

  const bonuses = [...check.bonuses, ...amends.map(({ bonus }) => bonus)];
  const pool: Pool = {
    die: check.die,
    edge: check.edge,
    bonus: bonusOf(bonuses),
    lent: counted && { die: counted.die, sum },
  };
  const faces = counted ? [...check.faces, counted.face] : check.faces;
  const total = totalOf(pool, faces);
  const difficulty = ruled("difficulty") ?? check.difficulty;
  const ruledFailure = ruled("failure");
  const outcome = ledger.isLive(check) ? outcomeOf(check, total, difficulty, ruledFailure) : "undone";
  const latest = {
    lastAmend: amends.at(-1),
    lastRuling: rulings.at(-1),
    consequence: followUps.findLast(Consequence.is),
  };
  return {
    id,
    ledger,
    check,
    outcome,
    total,
    pool,
    faces,
    bonuses,
    difficulty,
    loan,
    augments,
    sum,
    veto,
    waits,
    ruledFailure,
    seal,
    ...latest,
  };
}

export function mayAugment({ ledger, check, outcome, ruledFailure, loan, veto }: Result): boolean {
  return ledger.owns(check) && !!ledger.landing(check) && outcome !== "undone" && !ruledFailure && !loan && !veto;
}

export function hasConsequence({ outcome }: Result): boolean {
  return outcome !== "success" && outcome !== "undone";
}

/** Whether a downtime activity has closed this check's consequence. */
export function isDealtWith({ ledger, check }: Pick<Result, "ledger" | "check">): boolean {
  return ledger
    .followUps(check)
    .flatMap(({ key }) => ledger.needing(key))
    .some((entry) => changesOf(entry).some((change) => change.type === "close" && change.id === nonceOf(check)));
}
