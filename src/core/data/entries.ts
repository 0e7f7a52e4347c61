import { wasArchived } from "../../rules/episodes/episodes.ts";
import { inOrder, type Entry } from "../../rules/ledger/entry.ts";
import { idOf, splitId } from "../../rules/ledger/keys.ts";
import type { Ledger } from "../../rules/ledger/ledger.ts";
import { actorTypeOf, entryTypeOf } from "../registry.ts";
import { actorAt, ledgerAt, ledgerOf, partyLedger } from "./actors.ts";
import type { AnyActor, Ledgers, Located } from "./types.ts";

/** Finds an entry by its id, on whichever actor it is. */
export function locate(id: unknown, ledgers: Ledgers = ledgerOf): Located | undefined {
  if (typeof id !== "string") return undefined;
  const { on, key } = splitId(id);
  const actor = actorAt(on);
  const ledger = actor && ledgers(actor);
  const entry = ledger?.get(key);
  return actor && ledger && entry && { actor, ledger, entry };
}

/** Some of an actor's entries, and among them those on the party that are about it, oldest first. */
export function withPartyEntries(actor: AnyActor, own: readonly Entry[]): Located[] {
  const ledger = ledgerOf(actor);
  const others = (actorTypeOf(actor)?.partyEntries?.(actor, partyLedger()) ?? []).flatMap(
    (entry) => locate(idOf(entry)) ?? [],
  );
  const all = [...own.map((entry) => ({ actor, ledger, entry })), ...others];
  return others.length ? all.sort((a, b) => inOrder(a.entry, b.entry)) : all;
}

/** Whether an id is that of an entry which was lately archived. */
export function isArchivedId(id: unknown): boolean {
  const { on, key } = splitId(String(id));
  const ledger = ledgerAt(on);
  return !!ledger && wasArchived(ledger, key);
}

/** An entry's id on this actor, which differs from its own when it was inherited. */
export function idOn(ledger: Ledger, entry: Entry): string {
  return `${ledger.uuid}#${entry.key}`;
}

/** An entry's dice, and whether they were typed in. Undefined when it has none. */
export function diceOf(entry: Entry): { typed?: boolean } | undefined {
  return entryTypeOf(entry).dice?.(entry);
}
