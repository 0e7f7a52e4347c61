import {
  checkbox,
  numberInput,
  select,
  type Field,
  type Option,
} from "../../../../core/applications/dialogs/fields.ts";
import type { Section } from "../../../../core/applications/dialogs/form.ts";
import type { Values } from "../../../../core/applications/dialogs/values.ts";
import { mayCorrectDice } from "../../../../core/commands/support/permissions.ts";
import { line, signed, t } from "../../../../core/platform/language.ts";
import { compact } from "../../../../core/views/widgets.ts";
import { LIMITS, wholeNumber } from "../../../../rules/input.ts";
import type { Given } from "../../../../rules/options.ts";
import { gearBonus, suitsSkill, type Adventurer, type Skill, type Trait } from "../../../../rules/range/adventurer.ts";
import type { MODIFIER_OPTIONS } from "../../../../rules/range/dice.ts";
import { corruptionText } from "../../data/text.ts";
import { experienceName } from "../condition.ts";

// The part of a dialog that a roll and a helper's roll share.

function bonus(name: string, source: string, value: number, corruption?: number): Field {
  return checkbox(name, line(t("Modifier.line", { source, value: signed(value) }), corruptionText(corruption)));
}

function traitField({ id, name, modifier, corruption }: Trait): Field {
  return bonus(`trait-${id}`, name, modifier, corruption);
}

function experienceOptions({ experience }: Adventurer): Option[] {
  return experience.map((mark) => ({ value: mark.id, label: experienceName(mark) }));
}

/** The traits that suit the skill come first. */
export function modifierSections(adventurer: Adventurer, skill: Skill | undefined): Section[] {
  const price = skill?.role === "wealth";
  const likely = adventurer.traits.filter((trait) => skill && suitsSkill(trait, skill));
  const brought = [
    ...adventurer.gear
      .filter((gear) => gearBonus(gear) || (gear.quantity && gear.corruption))
      .map((gear) => bonus(`gear-${gear.id}`, gear.name, gearBonus(gear), gear.corruption)),
    ...adventurer.traits.filter((trait) => !likely.includes(trait)).map(traitField),
  ];
  const experiences = experienceOptions(adventurer);
  return [
    { legend: t("RollForm.likely", { skill: skill?.name ?? "" }), rows: likely.length ? [likely.map(traitField)] : [] },
    {
      legend: t("RollForm.circumstances"),
      rows: [
        [bonus("easier", t("RollForm.easier"), 1), bonus("harder", t("RollForm.harder"), -1)],
        compact(price && numberInput("price", t("Field.price")), numberInput("modifier", t("RollForm.other"))),
      ],
    },
    { legend: t("RollForm.brought"), rows: brought.length ? [brought] : [] },
    {
      rows: compact(
        experiences.length &&
          select("experience", t("RollForm.experience"), [{ value: "", label: t("Common.none") }, ...experiences]),
      ),
    },
  ];
}

export function diceFields(): Field[][] {
  return mayCorrectDice()
    ? [[numberInput("first", t("RollForm.firstDie")), numberInput("second", t("RollForm.secondDie"))]]
    : [];
}

export function modifierOptions(
  adventurer: Adventurer,
  values: Values,
  price = false,
): Given<typeof MODIFIER_OPTIONS> & { dice?: string[] } {
  const ticked = (prefix: string, items: { id: string }[]): string[] =>
    items.map(({ id }) => id).filter((id) => values.ticked(`${prefix}-${id}`));
  const typed = values.optional("first") ?? values.optional("second");
  return {
    modifier: values.amount("modifier"),
    circumstances: compact(
      values.ticked("easier") && { value: 1, label: t("RollForm.easier") },
      values.ticked("harder") && { value: -1, label: t("RollForm.harder") },
      price && { value: -wholeNumber(values.amount("price"), "price", 0, LIMITS.modifier), label: t("Field.price") },
    ),
    gear: ticked("gear", adventurer.gear),
    traits: ticked("trait", adventurer.traits),
    experience: values.choice("experience", experienceOptions(adventurer)),
    dice: typed ? [values.text("first"), values.text("second")] : undefined,
  };
}
