import { wasArchived } from "../../rules/episodes/episodes.ts";
import { quote } from "../../rules/input.ts";
import type { Entry } from "../../rules/ledger/entry.ts";
import { tookEffect } from "../../rules/ledger/history.ts";
import { splitId } from "../../rules/ledger/keys.ts";
import { Undo } from "../../rules/ledger/kinds.ts";
import type { Ledger } from "../../rules/ledger/ledger.ts";
import { canSee } from "../../rules/ledger/visibility.ts";
import { refuse } from "../../rules/refusal.ts";
import { entryTypeOf } from "../registry.ts";
import { actorAt, ledgerAt, ledgerOf } from "./actors.ts";
import type { Ledgers, Located } from "./types.ts";

/** Finds an entry by its id, on whichever actor it is. */
export function locate(id: unknown, ledgers: Ledgers = ledgerOf): Located | undefined {
  if (typeof id !== "string") return undefined;
  const { on, key } = splitId(id);
  const actor = actorAt(on);
  const ledger = actor && ledgers(actor);
  const entry = ledger?.get(key);
  return actor && ledger && entry && { actor, ledger, entry };
}

/** An entry's id on this actor, which differs from its own when it was inherited. */
export function idOn(ledger: Ledger, entry: Entry): string {
  return `${ledger.uuid}#${entry.key}`;
}

export function isVisible(ledger: Ledger, entry: Entry): boolean {
  if (canSee(ledger, entry, { id: game.user.id, isGM: game.user.isGM })) return true;
  // An answer to a hidden roll on another actor comes into the open with that roll.
  const answered = locate(ledger.root(entry).about);
  return !!answered?.ledger.revealOf(answered.entry);
}

/** As `locate`, but it refuses an id that is unknown or hidden from this user. */
export function findEntry(id: unknown): Located {
  const { on, key } = splitId(String(id));
  const holder = ledgerAt(on);
  const found =
    locate(id) ?? refuse(holder && wasArchived(holder, key) ? "archived" : "unknownAction", { value: quote(id) });
  return isVisible(found.ledger, found.entry) ? found : refuse("hidden");
}

/** An entry's dice, and whether they were typed in. Undefined when it has none. */
export function diceOf(entry: Entry): { typed?: boolean } | undefined {
  return entryTypeOf(entry).dice?.(entry);
}

/** Whether History shows this user the entry. */
export function isListed(ledger: Ledger, entry: Entry): boolean {
  if (entry.rider || ledger.standing(entry) === "rival" || !isVisible(ledger, entry)) return false;
  return !Undo.is(entry) || tookEffect(ledger, entry);
}
