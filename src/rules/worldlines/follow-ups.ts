import { requiredText, signedChange } from "../input.ts";
import type { Draft, Entry } from "../ledger/entry.ts";
import { idOf, nonceOf } from "../ledger/keys.ts";
import { currentHide, followUpLinks } from "../ledger/visibility.ts";
import { refuse } from "../refusal.ts";
import { readDifficulty, type DifficultyInput } from "./difficulty.ts";
import { Augment, BonusAmend, CheckRuling, Consequence, LoanSeal, type Loan } from "./kinds.ts";
import { hasConsequence, mayAugment, outcomeOf, type Result } from "./result.ts";

/** Refuses by saying why this actor cannot lend a die to the check. */
export function requireAugmentable(result: Result, uuid: string): void {
  if (result.ledger.uuid === uuid) refuse("helpSelf");
  if (result.veto) refuse("vetoed");
  if (result.loan) refuse("oneAugmenter", { name: result.loan.name });
  if (!result.ledger.landing(result.check) && result.outcome !== "undone") refuse("helpBlind");
  if (!mayAugment(result)) refuse("notOpen", { outcome: result.outcome });
}

export function draftAugment({ id, ledger, check }: Result, roller: string, loan: Loan): Draft {
  return Augment.draft({
    topic: `augment-${nonceOf(check)}`,
    about: id,
    hide: currentHide(ledger, check),
    roller,
    loan,
  });
}

/** Copies a lent die to the checker's own actor, so that the result outlives the augmenter. */
export function draftLoanSeal({ ledger, check, seal, augments: [first] }: Result): Draft | undefined {
  if (!first || seal || check.loan || !ledger.isLive(check)) return undefined;
  return LoanSeal.draft({
    topic: `loan-${nonceOf(check)}`,
    ...followUpLinks(ledger, check),
    rider: true,
    needs: [idOf(first)],
    loan: first.loan,
  });
}

export function draftBonusAmend({ ledger, check, lastAmend }: Result, amount: unknown, text?: string): Draft {
  const value = signedChange(amount, "bonus") || refuse("noChange");
  const previous = lastAmend ?? check;
  const bonus = { source: "circumstance" as const, value, label: text };
  return BonusAmend.draft({ topic: `amend-${nonceOf(previous)}`, ...followUpLinks(ledger, previous), bonus });
}

export interface RulingOptions extends DifficultyInput {
  /** Add the augmenter's die instead of taking the better. */
  sum?: boolean;
  /** False also allows a lent die that waits for the GA. */
  veto?: boolean;
  failure?: boolean;
  text?: string;
}

/** The GA's ruling on a check. It stores only what differs; with nothing to change there is no entry. */
export function draftCheckRuling(result: Result, options: RulingOptions): Draft | undefined {
  const differing = (name: "sum" | "veto" | "failure", now: boolean): boolean | undefined =>
    options[name] === undefined || options[name] === now ? undefined : !now;
  const { td, partial } = readDifficulty(options, result.difficulty);
  const outcome = outcomeOf(result.check, result.total, { td, partial }, result.ruledFailure);
  const ruled = {
    difficulty: td === result.difficulty.td && partial === result.difficulty.partial ? undefined : { td, partial },
    sum: differing("sum", result.sum),
    veto: result.waits ? options.veto : differing("veto", result.veto),
    failure: differing("failure", outcome === "failure"),
  };
  if (Object.values(ruled).every((value) => value === undefined)) return undefined;
  const topic = `ruling-${nonceOf(result.lastRuling ?? result.check)}`;
  return CheckRuling.draft({
    topic,
    ...followUpLinks(result.ledger, result.check),
    gm: true,
    text: options.text,
    ...ruled,
  });
}

/** A check's consequence as it was first worded. */
export function firstConsequence({ ledger, check }: Result): Entry | undefined {
  return ledger.followUps(check).find(Consequence.is);
}

/** Records a check's consequence. A later one rewords it, open or closed, and History keeps both. */
export function draftConsequence(result: Result, words: unknown): Draft | undefined {
  const text = requiredText(words, "consequence");
  if (!hasConsequence(result)) refuse("noConsequence");
  if (result.consequence?.text === text) return undefined;
  return Consequence.draft({
    topic: `consequence-${nonceOf(result.consequence ?? result.check)}`,
    ...followUpLinks(result.ledger, result.consequence ?? result.check),
    text,
    changes: [{ type: "consequence", id: nonceOf(result.check), name: text, reword: result.consequence && true }],
  });
}
