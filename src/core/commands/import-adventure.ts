import { draftClockEdit } from "../../rules/table/clocks.ts";
import { partyLedger } from "../data/actors.ts";
import { loadAdventure } from "../data/adventure.ts";
import { allClocks } from "../data/clocks.ts";
import { isOver } from "../data/combats.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { addClockEntry } from "./support/clocks.ts";
import { command } from "./support/command.ts";
import { createMissing } from "./support/create-missing.ts";
import { findParty } from "./support/party.ts";
import { requireGM } from "./support/permissions.ts";
import { Transaction } from "./support/transaction.ts";

/**
 * Imports the game's adventure, and resolves to its journal's UUID. Every part has a fixed id, so a repeat makes only
 * what is missing. The journal comes last: once it is there, the import is finished.
 */
export const importAdventure = command(async (): Promise<string> => {
  requireGM();
  const { id, journal, clock, places, people, foes } = await loadAdventure();
  if (!game.journal.has(id)) {
    await findParty();
    await createMissing(game.actors, [...people, ...foes], (data, options) =>
      getDocumentClass("Actor").createDocuments(data, options),
    );
    await createMissing(game.items, places, (data, options) => getDocumentClass("Item").createDocuments(data, options));
    const combatants = foes.map(({ _id }) => ({ _id, actorId: _id, hidden: true }));
    const flags: object = { [SYSTEM_ID]: { prepared: true } };
    await createMissing(game.combats, isOver({ id }) ? [] : [{ _id: id, combatants, flags }], (data, options) =>
      getDocumentClass("Combat").createDocuments(data, options),
    );
    const transaction = new Transaction();
    if (!allClocks().some((each) => each.id === id))
      addClockEntry(transaction, draftClockEdit(partyLedger(), { id, ...clock }, clock), false);
    await transaction.commit();
    const { name, pages } = journal.toObject();
    await createMissing(game.journal, [{ _id: id, name, pages }], (data, options) =>
      getDocumentClass("JournalEntry").createDocuments(data, options),
    );
  }
  return `JournalEntry.${id}`;
});
