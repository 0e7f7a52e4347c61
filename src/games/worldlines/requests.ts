import * as v from "valibot";
import { checkbox } from "../../core/applications/dialogs/fields.ts";
import type { RequestTerms } from "../../core/game.ts";
import { line, t } from "../../core/platform/language.ts";
import { flagOption, type Parsed } from "../../rules/options.ts";
import { DIFFICULTY_OPTIONS, optionalDifficulty, readDifficulty } from "../../rules/worldlines/difficulty.ts";
import { tdFields, tdOf, tdValues } from "./applications/dialogs/td-fields.ts";
import { standingTd } from "./data/checks.ts";
import { tdText } from "./data/text.ts";

const OPTIONS = v.object({
  ...DIFFICULTY_OPTIONS.entries,
  advantage: flagOption("advantage"),
  disadvantage: flagOption("disadvantage"),
});

/** A request may name a Task Difficulty, advantage and disadvantage. */
export const worldlinesRequests: RequestTerms = {
  options: OPTIONS.entries,
  fields: (options: Parsed<typeof OPTIONS>) => ({
    difficulty: optionalDifficulty(options),
    advantage: options.advantage || undefined,
    disadvantage: options.disadvantage || undefined,
  }),
  describe: ({ difficulty, advantage, disadvantage }) =>
    line(difficulty && tdText(difficulty), advantage && t("Check.advantage"), disadvantage && t("Check.disadvantage")),
  form: {
    modifierLabel: "FF.Field.bonus",
    values: (asked) => ({
      ...tdValues(readDifficulty(asked ?? {}, standingTd())),
      advantage: !!asked?.advantage,
      disadvantage: !!asked?.disadvantage,
    }),
    rows: (values) => [
      ...tdFields(values),
      [checkbox("advantage", t("Check.advantage")), checkbox("disadvantage", t("Check.disadvantage"))],
    ],
    options: (values) => ({
      ...tdOf(values),
      advantage: values.ticked("advantage"),
      disadvantage: values.ticked("disadvantage"),
    }),
  },
};
