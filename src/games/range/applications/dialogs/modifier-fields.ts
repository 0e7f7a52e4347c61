import { withNone, type Option } from "../../../../core/applications/dialogs/fields.ts";
import type { Values } from "../../../../core/applications/dialogs/values.ts";
import { mayCorrectDice } from "../../../../core/commands/support/permissions.ts";
import { line, t } from "../../../../core/platform/language.ts";
import { compact } from "../../../../core/views/widgets.ts";
import { LIMITS, wholeNumber } from "../../../../rules/input.ts";
import type { Given } from "../../../../rules/options.ts";
import {
  gearBonus,
  suitsSkill,
  type Adventurer,
  type Gear,
  type Skill,
  type Trait,
} from "../../../../rules/range/adventurer.ts";
import type { MODIFIER_OPTIONS } from "../../../../rules/range/dice.ts";
import { bonusText, corruptionText } from "../../data/text.ts";
import { experienceName } from "../condition.ts";

// The part of a dialog that a roll and a helper's roll share.

/** The box that brings a piece of gear or a trait to the roll. */
function box(kind: string, { id, name, corruption }: Gear | Trait, bonus: number): Option {
  return { value: `${kind}-${id}`, label: line(bonusText(name, bonus), corruptionText(corruption)) };
}

export function experienceOptions({ experience }: Pick<Adventurer, "experience">): Option[] {
  return experience.map((mark) => ({ value: mark.id, label: experienceName(mark) }));
}

/** What the partial `ff-modifiers` draws. */
interface ModifierFacts {
  skill: string;
  hasPrice: boolean;
  likely: Option[];
  brought: Option[];
  experiences?: Option[];
  mayType: boolean;
}

/** The traits that suit the skill come first. */
export function modifierFacts(adventurer: Adventurer, skill: Skill | undefined): ModifierFacts {
  const traits = (areLikely: boolean): Option[] =>
    adventurer.traits
      .filter((trait) => (!!skill && suitsSkill(trait, skill)) === areLikely)
      .map((trait) => box("trait", trait, trait.modifier));
  const gear = adventurer.gear
    .filter((each) => gearBonus(each) || (each.quantity && each.corruption))
    .map((each) => box("gear", each, gearBonus(each)));
  return {
    skill: line(skill?.name),
    hasPrice: skill?.role === "wealth",
    likely: traits(true),
    brought: [...gear, ...traits(false)],
    experiences: withNone(experienceOptions(adventurer)),
    mayType: mayCorrectDice(),
  };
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
