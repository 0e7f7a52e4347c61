import { actorsOf, isActor, ledgerOf } from "../../../core/data/actors.ts";
import { openEntries } from "../../../core/data/open-entries.ts";
import { findEntry, isVisible } from "../../../core/data/secrets.ts";
import type { AnyActor, Ledgers } from "../../../core/data/types.ts";
import { quote } from "../../../rules/input.ts";
import type { Entry } from "../../../rules/ledger/entry.ts";
import { isUnsettled, readAction, type Action, type NamedLedger } from "../../../rules/range/action.ts";
import { SkillRoll } from "../../../rules/range/kinds.ts";
import { refuse } from "../../../rules/refusal.ts";
import { namedLedger, type AdventurerActor } from "./actors.ts";

/** A Success Range roll, with the actor who made it. */
export interface RollAction extends Action {
  actor: AdventurerActor;
}

/** Everyone who may have helped a roll. */
export function adventurerLedgers(ledgers?: Ledgers): NamedLedger[] {
  return actorsOf("adventurer").map((other) => namedLedger(other, ledgers));
}

/** Reads a roll with its follow-ups and every adventurer's help. */
export function actionOf(actor: AdventurerActor, roll: SkillRoll, ledgers: Ledgers = ledgerOf): RollAction {
  return { ...readAction(ledgers(actor), roll, adventurerLedgers(ledgers)), actor };
}

/** As `actionOf`, but undefined unless the entry is an adventurer's roll. */
export function rollAction(actor: AnyActor | undefined, entry: Entry | undefined): RollAction | undefined {
  return isActor(actor, "adventurer") && SkillRoll.is(entry) ? actionOf(actor, entry) : undefined;
}

export function findRoll(id: unknown): RollAction {
  const { actor, entry } = findEntry(id);
  return rollAction(actor, entry) ?? refuse("unknownAction", { value: quote(id) });
}

/** The failed rolls that nothing on the actor has closed: open, or helped and not yet sealed. */
export function unsettledRolls(actor: AdventurerActor, ledgers: Ledgers = ledgerOf): RollAction[] {
  const ledger = ledgers(actor);
  // The index is of the ledger as it is saved.
  const rolls = ledger === ledgerOf(actor) ? openEntries(actor).filter(SkillRoll.is) : ledger.all(SkillRoll);
  return rolls.filter((roll) => isUnsettled(ledger, roll)).map((roll) => actionOf(actor, roll, ledgers));
}

export function openRolls(actor: AdventurerActor): RollAction[] {
  return unsettledRolls(actor).filter(({ outcome, ledger, roll }) => outcome === "open" && isVisible(ledger, roll));
}
