import { idOf } from "../../rules/ledger/keys.ts";
import { currentHide } from "../../rules/ledger/visibility.ts";
import { allEntryTypes, allGames } from "../registry.ts";
import type { Wait } from "../views/board.ts";
import type { Row } from "../views/widgets.ts";
import { ledgerOf, partyLedger } from "./actors.ts";
import { allCharacters, charactersOf } from "./characters.ts";
import type { AnyActor } from "./types.ts";

// What the board lists. It reads ledgers, never chat.

/** What the table waits for these characters to do. */
export function waitsOn(actors: readonly AnyActor[]): Wait[] {
  const party = partyLedger();
  const asked = allEntryTypes().flatMap((type) =>
    (type.waits ? party.all(type.kind) : []).flatMap((entry) => (party.owns(entry) && type.waits?.(entry)) || []),
  );
  return actors.flatMap((actor) => [
    ...(charactersOf(actor)?.waits?.(actor) ?? []),
    ...asked.filter((wait) => wait.actor === actor),
  ]);
}

/** The ids of the blind rolls that wait for a GM to reveal them. */
export function unrevealedRolls(): string[] {
  const kinds = allEntryTypes().flatMap(({ kind, roll }) => (roll ? [kind] : []));
  return allCharacters()
    .map(ledgerOf)
    .flatMap((ledger) =>
      kinds
        .flatMap((kind) => ledger.all(kind))
        .filter((entry) => ledger.owns(entry) && currentHide(ledger, entry)?.mode === "blind")
        .map(idOf),
    );
}

/** What waits for this user besides their characters' waits. For a GM, `mine` is the party. */
export function waitingForUser(mine: readonly AnyActor[]): { cards: string[]; rows: Row[] } {
  const parts = allGames().map(({ board }) => board?.waiting?.(mine));
  return {
    cards: [...(game.user.isGM ? unrevealedRolls() : []), ...parts.flatMap((part) => part?.cards ?? [])],
    rows: parts.flatMap((part) => part?.rows ?? []),
  };
}
