import {
  barField,
  blankableField,
  choiceField,
  integerField,
  textField,
  type BarField,
  type BlankableField,
  type ChoiceField,
  type IntegerField,
  type TextField,
} from "../../../../core/data/models/fields.ts";
import { itemSchema, MAX_QUANTITY, type ItemSchema } from "../../../../core/data/models/item.ts";
import { LIMITS } from "../../../../rules/input.ts";
import { GEAR_KINDS, QUALITIES, ROLES, type Gear, type Role } from "../../../../rules/range/adventurer.ts";
import { MAX_LEVEL, MAX_WEARINESS, MIN_LEVEL } from "../../../../rules/range/odds.ts";

const TRAIT_KINDS = ["trait", "ability", "weakness", "resistance", "spell"] as const;

const ORIGIN_KINDS = ["race", "training"] as const;

const MAX_WEAR = 20;

type SkillSchema = ItemSchema & { group: TextField; role: ChoiceField<Role>; level: IntegerField; origin: TextField };

/** A skill. `level` is stored as the starting value, and prepared as its actor's replay. `origin` is its id in the world's list. */
export class SkillModel extends foundry.abstract.TypeDataModel<SkillSchema, Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["FF.Model.Skill"];

  static override defineSchema(): SkillSchema {
    const level = integerField(0, MIN_LEVEL, MAX_LEVEL);
    return {
      ...itemSchema(),
      group: textField("physical"),
      role: choiceField("Role", ROLES, "ordinary"),
      level,
      origin: textField(),
    };
  }
}

type GearSchema = ItemSchema & {
  kind: ChoiceField<Gear["kind"]>;
  quality: ChoiceField<Gear["quality"]>;
  quantity: IntegerField;
  wear: BarField;
  person: TextField;
  corruption: IntegerField;
};

/** Gear, a supply or a contact. `quantity` and `wear.value` are stored as starting values, and prepared as its actor's replay. */
export class GearModel extends foundry.abstract.TypeDataModel<GearSchema, Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["FF.Model.Gear"];

  static override defineSchema(): GearSchema {
    const wear = barField(integerField(0, 0, MAX_WEAR), integerField(3, 1, MAX_WEAR));
    return {
      ...itemSchema(),
      kind: choiceField("GearKind", GEAR_KINDS, "gear"),
      quality: choiceField("Quality", QUALITIES, "plain"),
      quantity: integerField(1, 0, MAX_QUANTITY),
      wear,
      person: textField(),
      corruption: integerField(0, 0, MAX_WEARINESS),
    };
  }
}

type TraitSchema = ItemSchema & {
  kind: ChoiceField<(typeof TRAIT_KINDS)[number]>;
  givenBy: TextField;
  modifier: BlankableField;
  suits: TextField;
  corruption: IntegerField;
};

/**
 * A trait, ability, weakness, resistance or spell. `givenBy` names the race or training that it came with. `suits` lists
 * skills by origin or name, with commas between them.
 */
export class TraitModel extends foundry.abstract.TypeDataModel<TraitSchema, Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["FF.Model.Trait"];

  static override defineSchema(): TraitSchema {
    return {
      ...itemSchema(),
      kind: choiceField("TraitKind", TRAIT_KINDS, "trait"),
      givenBy: textField(),
      modifier: blankableField(LIMITS.modifier, -LIMITS.modifier),
      suits: textField(),
      corruption: integerField(0, 0, MAX_WEARINESS),
    };
  }

  /** What it gives a roll. A blank `modifier` is -1 for a weakness, and +1 for the rest. */
  get bonus(): number {
    return this.modifier ?? (this.kind === "weakness" ? -1 : 1);
  }
}

type PlaceSchema = ItemSchema & { corruption: IntegerField; sheltered: foundry.data.fields.BooleanField };

/** Somewhere to rest. `corruption` is the change that each rest there brings. */
export class PlaceModel extends foundry.abstract.TypeDataModel<PlaceSchema, Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["FF.Model.Place"];

  static override defineSchema(): PlaceSchema {
    return {
      ...itemSchema(),
      corruption: integerField(0, -MAX_WEARINESS, MAX_WEARINESS),
      sheltered: new foundry.data.fields.BooleanField(),
    };
  }
}

type OriginSchema = ItemSchema & {
  kind: ChoiceField<(typeof ORIGIN_KINDS)[number]>;
  group: TextField;
  gift: TextField;
  giftText: TextField;
  kit: TextField;
};

/** A race or a training for guided creation: a favoured group, its trait or ability, and a `kit` of gear's names with commas between them. */
export class OriginModel extends foundry.abstract.TypeDataModel<OriginSchema, Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["FF.Model.Origin"];

  static override defineSchema(): OriginSchema {
    return {
      ...itemSchema(),
      kind: choiceField("OriginKind", ORIGIN_KINDS, "race"),
      group: textField("physical"),
      gift: textField(),
      giftText: textField(),
      kit: textField(),
    };
  }
}
