import { checkbox, numberInput, select, type Field } from "../../../../core/applications/dialogs/fields.ts";
import type { Values } from "../../../../core/applications/dialogs/values.ts";
import { t } from "../../../../core/platform/language.ts";
import {
  NAMED_TDS,
  partialFor,
  type Difficulty,
  type DifficultyInput,
} from "../../../../rules/worldlines/difficulty.ts";
import { fixedTd } from "../../data/settings.ts";
import { tdText } from "../../data/text.ts";

// Choosing a Task Difficulty: one of the six named, or any other with its partial number. A user who may not choose gets no fields.

export function tdValues({ td, partial }: Difficulty): Record<string, string> {
  const named = Object.values<number>(NAMED_TDS).includes(td) && partial === partialFor(td);
  return {
    difficulty: named ? String(td) : "other",
    td: String(td),
    partial: partial === partialFor(td) ? "" : String(partial),
  };
}

export function tdFields(values: Values, ...more: Field["options"] & object): Field[][] {
  if (fixedTd()) return [];
  const named = Object.entries(NAMED_TDS).map(([name, td]) => ({
    value: String(td),
    label: t(`Difficulty.${name}`, { td: tdText({ td, partial: partialFor(td) }) }),
  }));
  const choice = [
    select("difficulty", t("Field.difficulty"), [...named, { value: "other", label: t("Difficulty.other") }, ...more]),
  ];
  const usual = values.number("td") ?? 0;
  const placeholder = usual > 0 ? String(partialFor(usual)) : "";
  return values.text("difficulty") === "other"
    ? [choice, [numberInput("td", t("Field.td")), numberInput("partial", t("Field.partial"), { placeholder })]]
    : [choice];
}

export function tdOf(values: Values): DifficultyInput {
  if (fixedTd()) return {};
  return values.text("difficulty") === "other"
    ? { td: values.text("td"), partial: values.optional("partial") }
    : { td: values.optional("difficulty") };
}

export function edgeFields(): Field[] {
  return [checkbox("advantage", t("Check.advantage")), checkbox("disadvantage", t("Check.disadvantage"))];
}

/** The TD, advantage and disadvantage, as a check or a request takes them. */
export function checkTermsOf(values: Values): DifficultyInput & Record<"advantage" | "disadvantage", boolean> {
  return { ...tdOf(values), advantage: values.ticked("advantage"), disadvantage: values.ticked("disadvantage") };
}
