import { idOf } from "../../rules/ledger/keys.ts";
import { Trade } from "../../rules/table/trades.ts";
import { t } from "../platform/language.ts";
import { allGames, entryTypeOf } from "../registry.ts";
import type { Wait } from "../views/board.ts";
import type { Row } from "../views/widgets.ts";
import { allActors, partyActor } from "./actors.ts";
import { allCharacters, charactersOf, partyMembers } from "./characters.ts";
import { describeEntry, labelled } from "./descriptions.ts";
import { locate } from "./entries.ts";
import { isUnrevealed, openEntries, openOn, orphansOn } from "./open-entries.ts";
import { isVisible, nameOf } from "./secrets.ts";
import type { AnyActor } from "./types.ts";

// What the board lists. It reads ledgers, never chat.

function askedByParty(): Wait[] {
  const party = partyActor();
  return (party ? openEntries(party) : []).flatMap((entry) => entryTypeOf(entry).waits?.(entry) ?? []);
}

/** What the table waits for these characters to do. */
export function waitsOn(actors: readonly AnyActor[]): Wait[] {
  const asked = askedByParty();
  return actors.flatMap((actor) => [
    ...(charactersOf(actor)?.waits?.(actor) ?? []),
    ...asked.filter((wait) => wait.actor === actor),
  ]);
}

/** The ids of the blind rolls that wait for a GM to reveal them. */
export function unrevealedRolls(): string[] {
  return allCharacters()
    .flatMap(openOn)
    .filter(isUnrevealed)
    .map(({ entry }) => idOf(entry));
}

/** The ids of the trades on offer to an actor outside the party. */
function cardsForGM(): string[] {
  return askedByParty().flatMap(({ actor, card, id }) =>
    card && Trade.is(locate(id)?.entry) && !partyMembers().includes(actor) ? card : [],
  );
}

/** A row for each orphan on an actor that this user owns. */
function orphanRows(): Row[] {
  return allActors()
    .filter((actor) => actor.isOwner)
    .flatMap(orphansOn)
    .filter(({ ledger, entry }) => isVisible(ledger, entry))
    .map(({ actor, ledger, entry }) => ({
      text: labelled(nameOf(actor), describeEntry(ledger, entry)),
      detail: t("Orphan.effect"),
      buttons: [
        { action: "undo", value: idOf(entry), label: t("Orphan.takeBack"), icon: "fa-rotate-left" },
        { action: "keep", value: idOf(entry), label: t("Orphan.keep"), icon: "fa-check" },
      ],
    }));
}

/** What waits for this user besides their characters' waits. For a GM, `mine` is the party. */
export function waitingForUser(mine: readonly AnyActor[]): { cards: string[]; rows: Row[] } {
  const parts = allGames().map(({ board }) => board?.waiting?.(mine));
  return {
    cards: [
      ...(game.user.isGM ? [...unrevealedRolls(), ...cardsForGM()] : []),
      ...parts.flatMap((part) => part?.cards ?? []),
    ],
    rows: [...orphanRows(), ...parts.flatMap((part) => part?.rows ?? [])],
  };
}
