import { QUALITIES, ROLES, type Gear, type Role } from "../../rules/range/adventurer.ts";
import { MAX_LEVEL, MIN_LEVEL } from "../../rules/range/odds.ts";
import { TRAITS, type Trait } from "../../rules/worldlines/kinds.ts";
import { MAX_BONUS } from "../../rules/worldlines/worldliner.ts";
import { bar, choice, format, prose, text, whole } from "./fields.ts";
import type { Bar, Choice, Prose, Text, Whole } from "./fields.ts";

export const TRAIT_KINDS = ["trait", "ability"] as const;
export const ORIGIN_KINDS = ["race", "training"] as const;
export const MAX_QUANTITY = 9999;
export const MAX_WEAR = 20;

type Described = { format: Whole; description: Prose };

function described(): Described {
  return { format: format(), description: prose() };
}

type SkillSchema = Described & { group: Text; role: Choice<Role>; level: Whole; origin: Text };

/** `level` is stored as the starting value, and prepared as its actor's replay. `origin` is its id in the world's list. */
export class SkillModel extends foundry.abstract.TypeDataModel<SkillSchema, Item.Implementation> {
  static override defineSchema(): SkillSchema {
    const level = whole(0, MIN_LEVEL, MAX_LEVEL);
    return { ...described(), group: text("physical"), role: choice(ROLES, "ordinary"), level, origin: text() };
  }
}

type GearSchema = Described & { quality: Choice<Gear["quality"]>; quantity: Whole; wear: Bar };

/** `wear.value` is stored as the starting value, and prepared as its actor's replay. */
export class GearModel extends foundry.abstract.TypeDataModel<GearSchema, Item.Implementation> {
  static override defineSchema(): GearSchema {
    const wear = bar(whole(0, 0, MAX_WEAR), whole(3, 1, MAX_WEAR));
    return { ...described(), quality: choice(QUALITIES, "plain"), quantity: whole(1, 0, MAX_QUANTITY), wear };
  }
}

type TraitSchema = Described & { kind: Choice<(typeof TRAIT_KINDS)[number]>; givenBy: Text };

/** `givenBy` names the race or training that it came with. */
export class TraitModel extends foundry.abstract.TypeDataModel<TraitSchema, Item.Implementation> {
  static override defineSchema(): TraitSchema {
    return { ...described(), kind: choice(TRAIT_KINDS, "trait"), givenBy: text() };
  }
}

type OriginSchema = Described & {
  kind: Choice<(typeof ORIGIN_KINDS)[number]>;
  group: Text;
  gift: Text;
  giftText: Text;
};

/** A race or a training for guided creation: a favoured group, and the trait or ability that it gives. */
export class OriginModel extends foundry.abstract.TypeDataModel<OriginSchema, Item.Implementation> {
  static override defineSchema(): OriginSchema {
    return {
      ...described(),
      kind: choice(ORIGIN_KINDS, "race"),
      group: text("physical"),
      gift: text(),
      giftText: text(),
    };
  }
}

type ExpertiseSchema = Described & { trait: Choice<Trait>; bonus: Whole };

/** A Worldlines skill or specialty. `bonus` is stored as the starting value, and prepared as its actor's replay. */
export class ExpertiseModel extends foundry.abstract.TypeDataModel<ExpertiseSchema, Item.Implementation> {
  static override defineSchema(): ExpertiseSchema {
    return { ...described(), trait: choice(TRAITS, "intellect"), bonus: whole(0, -MAX_BONUS, MAX_BONUS) };
  }
}

type EquipmentSchema = Described & { bonus: Whole; quantity: Whole; madeBy: Text };

export class EquipmentModel extends foundry.abstract.TypeDataModel<EquipmentSchema, Item.Implementation> {
  static override defineSchema(): EquipmentSchema {
    return {
      ...described(),
      bonus: whole(1, -MAX_BONUS, MAX_BONUS),
      quantity: whole(1, 0, MAX_QUANTITY),
      madeBy: text(),
    };
  }
}
