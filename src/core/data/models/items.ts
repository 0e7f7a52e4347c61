import { QUALITIES, ROLES, type Gear, type Role } from "../../../rules/range/adventurer.ts";
import { MAX_LEVEL, MIN_LEVEL } from "../../../rules/range/odds.ts";
import { TRAITS, type Trait } from "../../../rules/worldlines/kinds.ts";
import { MAX_BONUS } from "../../../rules/worldlines/worldliner.ts";
import {
  barField,
  choiceField,
  formatField,
  htmlField,
  integerField,
  textField,
  type BarField,
  type ChoiceField,
  type HtmlField,
  type IntegerField,
  type TextField,
} from "./fields.ts";

export const TRAIT_KINDS = ["trait", "ability"] as const;
export const ORIGIN_KINDS = ["race", "training"] as const;
export const MAX_QUANTITY = 9999;
export const MAX_WEAR = 20;

type Described = { format: IntegerField; description: HtmlField };

function described(): Described {
  return { format: formatField(), description: htmlField() };
}

type SkillSchema = Described & { group: TextField; role: ChoiceField<Role>; level: IntegerField; origin: TextField };

/** `level` is stored as the starting value, and prepared as its actor's replay. `origin` is its id in the world's list. */
export class SkillModel extends foundry.abstract.TypeDataModel<SkillSchema, Item.Implementation> {
  static override defineSchema(): SkillSchema {
    const level = integerField(0, MIN_LEVEL, MAX_LEVEL);
    return {
      ...described(),
      group: textField("physical"),
      role: choiceField(ROLES, "ordinary"),
      level,
      origin: textField(),
    };
  }
}

type GearSchema = Described & { quality: ChoiceField<Gear["quality"]>; quantity: IntegerField; wear: BarField };

/** `wear.value` is stored as the starting value, and prepared as its actor's replay. */
export class GearModel extends foundry.abstract.TypeDataModel<GearSchema, Item.Implementation> {
  static override defineSchema(): GearSchema {
    const wear = barField(integerField(0, 0, MAX_WEAR), integerField(3, 1, MAX_WEAR));
    return {
      ...described(),
      quality: choiceField(QUALITIES, "plain"),
      quantity: integerField(1, 0, MAX_QUANTITY),
      wear,
    };
  }
}

type TraitSchema = Described & { kind: ChoiceField<(typeof TRAIT_KINDS)[number]>; givenBy: TextField };

/** `givenBy` names the race or training that it came with. */
export class TraitModel extends foundry.abstract.TypeDataModel<TraitSchema, Item.Implementation> {
  static override defineSchema(): TraitSchema {
    return { ...described(), kind: choiceField(TRAIT_KINDS, "trait"), givenBy: textField() };
  }
}

type OriginSchema = Described & {
  kind: ChoiceField<(typeof ORIGIN_KINDS)[number]>;
  group: TextField;
  gift: TextField;
  giftText: TextField;
};

/** A race or a training for guided creation: a favoured group, and the trait or ability that it gives. */
export class OriginModel extends foundry.abstract.TypeDataModel<OriginSchema, Item.Implementation> {
  static override defineSchema(): OriginSchema {
    return {
      ...described(),
      kind: choiceField(ORIGIN_KINDS, "race"),
      group: textField("physical"),
      gift: textField(),
      giftText: textField(),
    };
  }
}

type ExpertiseSchema = Described & { trait: ChoiceField<Trait>; bonus: IntegerField };

/** A Worldlines skill or specialty. `bonus` is stored as the starting value, and prepared as its actor's replay. */
export class ExpertiseModel extends foundry.abstract.TypeDataModel<ExpertiseSchema, Item.Implementation> {
  static override defineSchema(): ExpertiseSchema {
    return { ...described(), trait: choiceField(TRAITS, "intellect"), bonus: integerField(0, -MAX_BONUS, MAX_BONUS) };
  }
}

type EquipmentSchema = Described & { bonus: IntegerField; quantity: IntegerField; madeBy: TextField };

export class EquipmentModel extends foundry.abstract.TypeDataModel<EquipmentSchema, Item.Implementation> {
  static override defineSchema(): EquipmentSchema {
    return {
      ...described(),
      bonus: integerField(1, -MAX_BONUS, MAX_BONUS),
      quantity: integerField(1, 0, MAX_QUANTITY),
      madeBy: textField(),
    };
  }
}
