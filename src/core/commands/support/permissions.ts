import { refuse } from "../../../rules/refusal.ts";
import { findEntry, nameOf } from "../../data/secrets.ts";
import type { AnyActor, Located } from "../../data/types.ts";
import { isOn } from "../../platform/settings.ts";

export function owned<Owned extends AnyActor>(actor: Owned): Owned {
  return actor.isOwner ? actor : refuse("notOwner", { name: nameOf(actor) });
}

export function requireGM(): void {
  if (!game.user.isGM) refuse("gmOnly");
}

/** Whether this user may type dice, amend a roll and undo one. */
export function mayCorrectDice(): boolean {
  return game.user.isGM || !isOn("strictDice");
}

/** Refuses unless `mayCorrectDice`. */
export function requireCorrections(): void {
  if (!mayCorrectDice()) refuse("strictDice");
}

/** An entry that the user can see, that still stands, on an actor that they own. */
export function ownedEntry(id: unknown): Located {
  const found = findEntry(id);
  owned(found.actor);
  return found.ledger.isLive(found.entry) ? found : refuse("undone");
}
