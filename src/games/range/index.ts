import type { CombatLike } from "../../core/data/types.ts";
import type { Game } from "../../core/game.ts";
import { adventurers, adventurerType, foeType } from "./actors.ts";
import { rangeBoard } from "./applications/board.ts";
import { registerHouseRules } from "./applications/settings.ts";
import { COMBAT_ENTRIES } from "./combat-entries.ts";
import { forecast } from "./data/forecast.ts";
import { marks } from "./data/marks.ts";
import { RANGE_MODELS } from "./data/models.ts";
import { readUsualAttack } from "./data/usual-attack.ts";
import { rangeEncounters } from "./encounters.ts";
import { RANGE_ENTRIES } from "./entries.ts";
import { RANGE_ITEMS } from "./items.ts";
import { RANGE_COMMANDS } from "./commands/index.ts";
import { playSample } from "./sample.ts";

/** The 2d6 Success Range game: the GM narrates a failure, and a player rolls to prevent it. */
export const range: Game = {
  id: "range",
  models: RANGE_MODELS,
  hasPictures: true,
  statuses: [
    { id: "wounded", img: "icons/svg/blood.svg", actorTypes: ["adventurer"] },
    { id: "unconscious", img: "icons/svg/unconscious.svg", actorTypes: ["foe", "person"] },
    { id: "dead", img: "icons/svg/skull.svg", actorTypes: ["foe", "person"] },
  ],
  actors: { adventurer: adventurerType, foe: foeType },
  items: RANGE_ITEMS,
  entries: [...RANGE_ENTRIES, ...COMBAT_ENTRIES],
  api: {
    ...RANGE_COMMANDS,
    forecast: async (combat: CombatLike) => forecast(combat),
    marks,
    usualAttack: readUsualAttack,
  },
  characters: adventurers,
  encounters: rangeEncounters,
  board: rangeBoard,
  partials: [
    "games/range/dialogs/adjust",
    "games/range/dialogs/creation",
    "games/range/dialogs/hard",
    "games/range/dialogs/help",
    "games/range/dialogs/mark",
    "games/range/dialogs/overrule",
    "games/range/dialogs/prompt",
    "games/range/dialogs/resolve",
    "games/range/dialogs/rest",
    "games/range/dialogs/roll-form",
    "games/range/dialogs/round",
    "games/range/dialogs/skill-editor",
    "games/range/dialogs/threat",
    "games/range/dialogs/twist",
    "games/range/partials/controls",
    "games/range/partials/fight",
    "games/range/partials/fighter",
    "games/range/partials/foe-chips",
    "games/range/partials/harm",
    "games/range/partials/modifiers",
    "games/range/partials/offer-buttons",
    "games/range/partials/round-threat",
    "games/range/partials/sample-roll",
    "games/range/partials/sample-round",
    "games/range/partials/strip",
  ],
  adventure: "ffWrongBell00000",
  playSample,
  tours: ["roll", "round"],
  rulesJournal: "ffRulesRange0000",
  init: registerHouseRules,
};
