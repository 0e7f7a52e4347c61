import { rollOrReadDice, type DiceOptions } from "../../../../core/commands/support/dice.ts";
import { owned } from "../../../../core/commands/support/permissions.ts";
import { firePreRoll } from "../../../../core/hooks/pre-roll.ts";
import type { Hide } from "../../../../rules/ledger/entry.ts";
import { refuse } from "../../../../rules/refusal.ts";
import type { CheckSetup } from "../../../../rules/worldlines/check.ts";
import type { Loan } from "../../../../rules/worldlines/kinds.ts";
import { sidesOf } from "../../../../rules/worldlines/pool.ts";
import type { WorldlinerActor } from "../../data/actors.ts";
import { findCheck, type CheckResult } from "../../data/checks.ts";

/** A check that still stands, on an actor that the user owns. */
export function ownedCheck(id: string): CheckResult {
  const result = findCheck(id);
  owned(result.actor);
  if (!result.ledger.owns(result.check)) refuse("inherited");
  return result.outcome === "undone" ? refuse("undone") : result;
}

/** Fires the `preRoll` hook for a die that an actor lends. */
export function firePreLoan(lender: WorldlinerActor, { trait, die }: Omit<Loan, "face">, hide: Hide | undefined): void {
  firePreRoll(lender, { game: "worldlines", kind: "augment", skill: trait, die }, hide);
}

/** Rolls a check's dice, or takes the faces that were typed in. */
export function rollCheckDice(
  actor: WorldlinerActor,
  setup: CheckSetup,
  options: DiceOptions,
  hide: Hide | undefined,
): ReturnType<typeof rollOrReadDice> {
  const { pool, difficulty, skill, trait } = setup;
  const { die, bonus, edge, lent } = pool;
  const terms = {
    die,
    bonus,
    advantage: edge === "advantage",
    disadvantage: edge === "disadvantage",
    augment: lent && { ...lent },
    ...difficulty,
  };
  firePreRoll(actor, { game: "worldlines", kind: "check", skill: skill?.name ?? trait, ...terms }, hide);
  return rollOrReadDice(sidesOf(pool), options, hide);
}
