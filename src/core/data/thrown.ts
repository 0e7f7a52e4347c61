import type { Entry } from "../../rules/ledger/entry.ts";
import { Help, OwedRoll, SkillRoll } from "../../rules/range/kinds.ts";
import { Augment, Check, MomentumRoll } from "../../rules/worldlines/kinds.ts";

/** An entry's dice, in either game, and whether they were typed in. Undefined when it has none. */
export function diceOf(entry: Entry | undefined): { typed?: boolean } | undefined {
  if (SkillRoll.is(entry) || Help.is(entry) || OwedRoll.is(entry)) return entry.throw;
  if (Augment.is(entry)) return entry.loan;
  return Check.is(entry) || MomentumRoll.is(entry) ? entry : undefined;
}
