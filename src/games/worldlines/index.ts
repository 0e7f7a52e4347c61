import { registerSetting, registerSwitch } from "../../core/applications/settings.ts";
import type { Game } from "../../core/game.ts";
import { worldliners, worldlinerType } from "./actors.ts";
import { worldlinesBoard } from "./applications/board.ts";
import { showModeOfPlay } from "./applications/sidebar/mode-badge.ts";
import { WORLDLINES_MODELS } from "./data/models.ts";
import { SWITCHES } from "./data/settings.ts";
import { STARTER_VALUES } from "./data/starter-values.ts";
import { worldlinesEncounters } from "./encounters.ts";
import { COMBAT_ENTRIES } from "./combat-entries.ts";
import { WORLDLINES_ENTRIES } from "./entries.ts";
import { equipment } from "./items.ts";
import { worldlinesRequests } from "./requests.ts";
import { WORLDLINES_COMMANDS } from "./commands/index.ts";
import { playSample } from "./sample.ts";

/** Worldlines: a Trait's die against a Task Difficulty, where anything short of it has a consequence. */
export const worldlines: Game = {
  id: "worldlines",
  models: WORLDLINES_MODELS,
  hasPictures: true,
  statuses: [
    { id: "down", img: "icons/svg/falling.svg", actorTypes: ["worldliner"] },
    { id: "status", img: "icons/svg/daze.svg", actorTypes: ["worldliner"] },
  ],
  actors: { worldliner: worldlinerType },
  items: {
    expertise: {
      template: "games/worldlines/sheets/expertise-fields",
      isSkill: true,
      replayed: [{ path: "system.bonus", value: "skills" }],
    },
    equipment,
  },
  entries: [...WORLDLINES_ENTRIES, ...COMBAT_ENTRIES],
  api: WORLDLINES_COMMANDS,
  characters: worldliners,
  encounters: worldlinesEncounters,
  board: worldlinesBoard,
  requests: worldlinesRequests,
  partials: [
    "games/worldlines/dialogs/activity",
    "games/worldlines/dialogs/augment",
    "games/worldlines/dialogs/check",
    "games/worldlines/dialogs/consequence",
    "games/worldlines/dialogs/npc",
    "games/worldlines/dialogs/ruling",
    "games/worldlines/dialogs/spend",
    "games/worldlines/dialogs/swap",
    "games/worldlines/partials/bands",
    "games/worldlines/partials/loadout",
    "games/worldlines/partials/sample-check",
  ],
  adventure: "ffOneShort000000",
  playSample,
  tours: ["check"],
  rulesJournal: "ffRulesWorldline",
  init() {
    for (const key of SWITCHES) registerSwitch(key);
    for (const [key, value] of Object.entries(STARTER_VALUES)) registerSetting(key, { type: Number, default: value });
    showModeOfPlay();
  },
};
