import { tryOrNotify } from "./core/applications/buttons.ts";
import { rollItem } from "./core/applications/hotbar.ts";
import { checkInstallation } from "./core/applications/self-check/run.ts";
import { accept } from "./core/commands/accept.ts";
import { addAnother } from "./core/commands/add-another.ts";
import { addContact } from "./core/commands/add-contact.ts";
import { addToFight } from "./core/commands/add-to-fight.ts";
import { amend } from "./core/commands/amend.ts";
import { bringInParty } from "./core/commands/bring-in-party.ts";
import { closeEpisode } from "./core/commands/close-episode.ts";
import { close } from "./core/commands/close.ts";
import { count } from "./core/commands/count.ts";
import { endFight } from "./core/commands/end-fight.ts";
import { decline, give } from "./core/commands/give.ts";
import { help } from "./core/commands/help.ts";
import { importAdventure } from "./core/commands/import-adventure.ts";
import { keep } from "./core/commands/keep.ts";
import { markRead } from "./core/commands/mark-read.ts";
import { narrate } from "./core/commands/narrate.ts";
import { note } from "./core/commands/note.ts";
import { request } from "./core/commands/request.ts";
import { reveal } from "./core/commands/reveal.ts";
import { saveRecap } from "./core/commands/save-recap.ts";
import { seatPlayers } from "./core/commands/seat-players.ts";
import { setAttitude } from "./core/commands/set-attitude.ts";
import { setAway } from "./core/commands/set-away.ts";
import { removeClock, setClock } from "./core/commands/set-clock.ts";
import { removeEffect, setEffect } from "./core/commands/set-effect.ts";
import { setGame } from "./core/commands/set-game.ts";
import { setGmless } from "./core/commands/set-gmless.ts";
import { set } from "./core/commands/set.ts";
import { startFresh } from "./core/commands/start-fresh.ts";
import { takeReadyMade } from "./core/commands/take-ready-made.ts";
import { tick } from "./core/commands/tick.ts";
import { undo } from "./core/commands/undo.ts";
import { readClocks } from "./core/data/clocks.ts";
import { postText } from "./core/data/posts.ts";
import { readArchive, readEpisodes, readHistory, readOrphans, readResultOf, readState } from "./core/data/reads.ts";
import { readRecap } from "./core/data/recap.ts";
import { readInventory } from "./core/data/stacks.ts";
import type { ActorLike } from "./core/data/types.ts";
import type { Game } from "./core/game.ts";
import { inRealWorld, selfCheck } from "./core/platform/self-check.ts";
import type { PostFormat } from "./rules/table/post-text.ts";

/** A read of the archive goes on after an `await`, so it waits for a self-check to end. */
function afterSelfCheck<Args extends unknown[]>(read: (...args: Args) => Promise<unknown>): typeof read {
  return (...args) => selfCheck.running?.catch(() => undefined).then(() => read(...args)) ?? read(...args);
}

const SHARED = {
  accept,
  addAnother,
  addContact,
  addToFight,
  amend,
  bringInParty,
  checkInstallation,
  close,
  closeEpisode,
  count,
  decline,
  endFight,
  give,
  help,
  importAdventure,
  keep,
  markRead,
  narrate,
  note,
  removeClock,
  removeEffect,
  request,
  reveal,
  saveRecap,
  seatPlayers,
  set,
  setAttitude,
  setAway,
  setClock,
  setEffect,
  setGame,
  setGmless,
  startFresh,
  takeReadyMade,
  tick,
  undo,
  action: readResultOf,
  archive: afterSelfCheck(readArchive),
  clocks: readClocks,
  episodes: readEpisodes,
  history: readHistory,
  inventory: readInventory,
  orphans: readOrphans,
  recap: afterSelfCheck(readRecap),
  state: readState,
  text: async (subject: ActorLike, format?: PostFormat) => postText(subject, format),
};

/** `game.system.api`: the calls that every game shares, and each game's own. Macros depend on every name. See docs/api.md. */
export function createApi(games: readonly Game[]): Readonly<Game["api"]> {
  const calls: Game["api"] = Object.assign({}, ...games.map(({ api }) => api), SHARED);
  selfCheck.api = calls;
  const api: Game["api"] = {};
  for (const [name, call] of Object.entries(calls)) api[name] = (...args) => inRealWorld(() => call(...args));
  return Object.freeze(api);
}

/** `game.system.dialogs`: for macros that want the dialog, which the API never opens. */
export const dialogs = Object.freeze({
  roll: (skillUuid: string, options?: { atOnce?: boolean }) =>
    tryOrNotify(() => rollItem(skillUuid, !!options?.atOnce)),
});
