import type { Game, RequestTerms } from "../../core/game.ts";
import {
  DIFFICULTY_OPTIONS,
  optionalDifficulty,
  readDifficulty,
  type DifficultyInput,
} from "../../rules/worldlines/difficulty.ts";
import { worldliners, worldlinerType } from "./actors.ts";
import { worldlinesBoard } from "./applications/board.ts";
import { tdFields, tdOf, tdValues } from "./applications/dialogs/td-fields.ts";
import { showModeOfPlay } from "./applications/sidebar/mode-badge.ts";
import { standingTd } from "./data/checks.ts";
import { WORLDLINES_MODELS } from "./data/models.ts";
import { tdText } from "./data/text.ts";
import { worldlinesEncounters } from "./encounters.ts";
import { WORLDLINES_ENTRIES } from "./entries.ts";
import * as commands from "./commands/index.ts";

/** A request may name a Task Difficulty. */
const requests: RequestTerms = {
  options: DIFFICULTY_OPTIONS.entries,
  fields: (options: DifficultyInput) => ({ difficulty: optionalDifficulty(options) }),
  describe: ({ difficulty }) => difficulty && tdText(difficulty),
  form: {
    modifierLabel: "FF.Field.bonus",
    values: (asked) => tdValues(readDifficulty(asked ?? {}, standingTd())),
    rows: tdFields,
    options: tdOf,
  },
};

/** Worldlines: a Trait's die against a Task Difficulty, where anything short of it has a consequence. */
export const worldlines: Game = {
  id: "worldlines",
  models: WORLDLINES_MODELS,
  actors: { worldliner: worldlinerType },
  items: {
    expertise: {
      template: "games/worldlines/sheets/expertise-fields",
      isSkill: true,
      replayed: { path: "system.bonus", value: "skills" },
    },
    equipment: { template: "games/worldlines/sheets/equipment-fields" },
  },
  entries: WORLDLINES_ENTRIES,
  api: { ...commands },
  characters: worldliners,
  encounters: worldlinesEncounters,
  board: worldlinesBoard,
  requests,
  partials: ["games/worldlines/partials/bands"],
  rulesJournal: "ffRulesWorldline",
  init: showModeOfPlay,
};
