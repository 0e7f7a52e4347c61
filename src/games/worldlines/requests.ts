import * as v from "valibot";
import type { RequestTerms } from "../../core/game.ts";
import { line, t } from "../../core/platform/language.ts";
import { flagOption, type Parsed } from "../../rules/options.ts";
import { DIFFICULTY_OPTIONS, optionalDifficulty, readDifficulty } from "../../rules/worldlines/difficulty.ts";
import { checkTermsOf, edgeFields, tdFields, tdValues } from "./applications/dialogs/td-fields.ts";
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
    rows: (values) => [...tdFields(values), edgeFields()],
    options: checkTermsOf,
  },
};
