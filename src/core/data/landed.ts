import type { Entry } from "../../rules/ledger/entry.ts";
import type { Ledger } from "../../rules/ledger/ledger.ts";
import { storedEffects, type AnyEffect, type Replay } from "../../rules/ledger/replay.ts";
import { ledgerAt } from "./actors.ts";
import { archivedShare } from "./archived-shares.ts";
import { preparedReplay } from "./models/ledger-model.ts";

// The one source of what an entry did. Cards, chat, History and exports all describe these effects, never the stored ones.

/** The replay of an actor's ledger, or of one that a transaction has added to. */
export function replayOf(ledger: Ledger): Replay | undefined {
  const current = preparedReplay(ledger) ? ledger : ledgerAt(ledger.uuid);
  return current && preparedReplay(current)?.of(ledger);
}

/** An entry's effects as they landed, after limits. See `Replay#landed`. */
export function landedEffects<Effect extends AnyEffect>(ledger: Ledger, entry: Entry): readonly Effect[] {
  const archived = archivedShare(ledger);
  const landed = archived ? archived.landed[entry.key] : replayOf(ledger)?.landed(entry);
  // An entry's effects are of its own game's type.
  return (landed ?? storedEffects(entry)) as readonly Effect[];
}
