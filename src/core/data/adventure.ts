import { refuse } from "../../rules/refusal.ts";
import type { ClockTerms } from "../../rules/table/clocks.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { currentGame } from "../registry.ts";
import type { AnyCombat } from "./types.ts";

type ActorData = Actor.CreateData & { _id: string };

/** A journal entry of the system's compendium, and what its flag says to import with it. */
export interface Adventure {
  id: string;
  journal: JournalEntry.Implementation;
  clock: ClockTerms;
  /** A party can rest only at a place that is in the world. */
  places: (Item.CreateData & { _id: string })[];
  people: ActorData[];
  /** The leader, then one follower for each character of the largest party. */
  foes: ActorData[];
}

/** The adventure of the game that the world plays. */
export async function loadAdventure(): Promise<Adventure> {
  const { adventure: id = "" } = currentGame();
  const journal: unknown = await fromUuid(`Compendium.${SYSTEM_ID}.adventures.JournalEntry.${id}`);
  if (!(journal instanceof JournalEntry)) refuse("noAdventure");
  return { id, journal, ...Object(foundry.utils.getProperty(journal.toObject(), `flags.${SYSTEM_ID}.adventure`)) };
}

/** The adventure's encounter, until the party has been brought into it. */
export function preparedFight(): AnyCombat | undefined {
  const combat = game.combats.get(currentGame().adventure ?? "");
  return combat && !combat.round && foundry.utils.getProperty(combat, `flags.${SYSTEM_ID}.prepared`)
    ? combat
    : undefined;
}
