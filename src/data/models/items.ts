import { QUALITIES, ROLES, type Gear, type Role } from "../../rules/range/adventurer.ts";
import { MAX_LEVEL, MIN_LEVEL } from "../../rules/range/odds.ts";
import { bar, choice, format, prose, text, whole } from "./fields.ts";
import type { Bar, Choice, Prose, Text, Whole } from "./fields.ts";

export const TRAIT_KINDS = ["trait", "ability"] as const;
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

type TraitSchema = Described & { kind: Choice<(typeof TRAIT_KINDS)[number]> };

export class TraitModel extends foundry.abstract.TypeDataModel<TraitSchema, Item.Implementation> {
  static override defineSchema(): TraitSchema {
    return { ...described(), kind: choice(TRAIT_KINDS, "trait") };
  }
}
