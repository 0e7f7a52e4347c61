import { draftClockEdit } from "../../rules/table/clocks.ts";
import { partyLedger } from "../data/actors.ts";
import { loadAdventure } from "../data/adventure.ts";
import { allClocks } from "../data/clocks.ts";
import { isOver } from "../data/combats.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { writeClockEntry } from "./support/clocks.ts";
import { command } from "./support/command.ts";
import { createMissing } from "./support/create-missing.ts";
import { findParty } from "./support/party.ts";
import { requireGM } from "./support/permissions.ts";

/**
 * Imports the game's adventure, and resolves to its journal's UUID. Every part has a fixed id, so a repeat makes only
 * what is missing. The journal comes last: once it is there, the import is finished.
 */
export const importAdventure = command(async (): Promise<string> => {
  requireGM();
  const { id, journal, clock, places, people, foes } = await loadAdventure();
  if (!game.journal.has(id)) {
    await findParty();
    await createMissing("Actor", game.actors, [...people, ...foes]);
    await createMissing("Item", game.items, places);
    const combatants = foes.map(({ _id }) => ({ _id, actorId: _id, hidden: true }));
    const flags: object = { [SYSTEM_ID]: { prepared: true } };
    await createMissing("Combat", game.combats, isOver({ id }) ? [] : [{ _id: id, combatants, flags }]);
    if (!allClocks().some((each) => each.id === id))
      await writeClockEntry(draftClockEdit(partyLedger(), { id, ...clock }, clock), false);
    const { name, pages } = journal.toObject();
    await createMissing("JournalEntry", game.journal, [{ _id: id, name, pages }]);
  }
  return `JournalEntry.${id}`;
});
