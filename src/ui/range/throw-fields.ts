import { mayCorrectDice } from "../../commands/permissions.ts";
import { signed, t } from "../../platform/language.ts";
import { gearBonus, type Adventurer } from "../../rules/range/adventurer.ts";
import type { ThrowOptions } from "../../rules/range/throw.ts";
import { present } from "../apps/widgets.ts";
import { check, number, select, type Field } from "../forms/fields.ts";
import type { Section } from "../forms/form-window.ts";
import type { Values } from "../forms/values.ts";
import { noteName } from "./condition.ts";

// The part of a dialog that a roll and a helper's roll share.

function bonus(name: string, source: string, value: number): Field {
  return check(name, t("Modifier.line", { source, value: signed(value) }));
}

export function throwSections(adventurer: Adventurer, price = false): Section[] {
  const brought = [
    ...adventurer.gear.filter(gearBonus).map((gear) => bonus(`gear-${gear.id}`, gear.name, gearBonus(gear))),
    ...adventurer.traits.map((trait) => bonus(`trait-${trait.id}`, trait.name, 1)),
  ];
  const notes = adventurer.experience.map((note) => ({ value: note.id, label: noteName(note) }));
  return [
    {
      legend: t("RollForm.circumstances"),
      rows: [
        [bonus("easier", t("RollForm.easier"), 1), bonus("harder", t("RollForm.harder"), -1)],
        number("modifier", t(price ? "RollForm.price" : "RollForm.other")),
      ],
    },
    { legend: t("RollForm.brought"), rows: brought.length ? [brought] : [] },
    {
      rows: present(
        notes.length &&
          select("experience", t("RollForm.experience"), [{ value: "", label: t("Common.none") }, ...notes]),
      ),
    },
  ];
}

export function diceFields(): Field[][] {
  return mayCorrectDice() ? [[number("first", t("RollForm.firstDie")), number("second", t("RollForm.secondDie"))]] : [];
}

export function throwOptions(adventurer: Adventurer, values: Values): ThrowOptions & { dice?: string[] } {
  const ticked = (prefix: string, items: { id: string }[]): string[] =>
    items.map(({ id }) => id).filter((id) => values.ticked(`${prefix}-${id}`));
  const typed = values.optional("first") ?? values.optional("second");
  return {
    modifier: values.text("modifier"),
    circumstances: present(
      values.ticked("easier") && { value: 1, label: t("RollForm.easier") },
      values.ticked("harder") && { value: -1, label: t("RollForm.harder") },
    ),
    gear: ticked("gear", adventurer.gear),
    traits: ticked("trait", adventurer.traits),
    experience: values.optional("experience"),
    dice: typed ? [values.text("first"), values.text("second")] : undefined,
  };
}
