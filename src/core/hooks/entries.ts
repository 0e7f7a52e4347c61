import { inOrder } from "../../rules/ledger/entry.ts";
import type { Ledger } from "../../rules/ledger/ledger.ts";
import { allActors, ledgerOf } from "../data/actors.ts";
import { apiEntry } from "../data/reads.ts";
import { isAnnounced } from "../data/secrets.ts";
import type { AnyActor, Located } from "../data/types.ts";
import { entryTypeOf } from "../registry.ts";

// The hooks that a new entry fires. Foundry catches what a listener throws, and the entry is saved by then.

/** Each actor's ledger as this client last saw it. An import sends every key again, and those are not new. */
const known = new Map<string, Ledger>();
const resolvedSlots = new Set<string>();

/** Records every ledger as it is now, so that its entries fire no hooks. */
export function rememberLedgers(): void {
  for (const actor of allActors()) known.set(actor.uuid, ledgerOf(actor));
}

/** Fires `fail-forward.entry(actor, entry)`, for what this user's History lists. */
function fireEntry(found: Located): void {
  if (isAnnounced(found)) Hooks.callAll("fail-forward.entry", found.actor, apiEntry(found));
}

/** Fires `fail-forward.roundResolved(combat, round)`, if this entry is the last that a round needed. */
function fireRoundResolved({ ledger, entry }: Located): void {
  const resolved = ledger.isLive(entry) ? entryTypeOf(entry).completesRound?.(entry) : undefined;
  if (!resolved || resolvedSlots.has(resolved.slot)) return;
  resolvedSlots.add(resolved.slot);
  Hooks.callAll("fail-forward.roundResolved", resolved.combat, resolved.round);
}

/** Fires the hooks for new entries. Call it after an update that wrote these keys of the actor's ledger. */
export function fireEntryHooks(actor: AnyActor, keys: readonly string[]): void {
  const ledger = ledgerOf(actor);
  const before = known.get(actor.uuid);
  known.set(actor.uuid, ledger);
  const entries = keys.flatMap((key) => (before?.get(key) ? [] : (ledger.get(key) ?? [])));
  for (const entry of entries.filter((each) => ledger.owns(each)).sort(inOrder)) {
    fireEntry({ actor, ledger, entry });
    fireRoundResolved({ actor, ledger, entry });
  }
}
