import * as v from "valibot";
import { LIMITS, list, optionalText, signedChange } from "../input.ts";
import { changeOption, deferredOption, listOption, option, type Parsed } from "../options.ts";
import { effectModifiers } from "../table/effect-bonuses.ts";
import { activeWounds, gearBonus, groupOf, type Adventurer, type Mark, type Skill } from "./adventurer.ts";
import { weariness, type Effect } from "./effects.ts";
import { findExperience, findItem } from "./find.ts";
import type { Modifier, RolledDice } from "./kinds.ts";
import { growth, wearies, type Dice } from "./odds.ts";
import { sumOf } from "./totals.ts";

type Circumstance = { value: number; label?: string };

/** What a player brings to a roll. Gear and traits go by id or name. */
export const MODIFIER_OPTIONS = v.object({
  modifier: changeOption("modifier"),
  circumstances: option((given: readonly Circumstance[]) =>
    list(given, "circumstances").map((each): Circumstance => ({
      value: signedChange(each?.value, "modifier"),
      label: optionalText(each?.label, "reason", LIMITS.name),
    })),
  ),
  gear: listOption<string>("gear"),
  traits: listOption<string>("traits"),
  /** An experience's id, or true for the oldest. */
  experience: deferredOption<boolean | string>(),
});
export type ModifierOptions = Parsed<typeof MODIFIER_OPTIONS>;

/** A roll before its dice: enough to show the odds. */
export interface DiceSetup {
  adventurer: Adventurer;
  skill: Skill;
  modifiers: Modifier[];
  experience?: Mark;
  /** The corruption that its gear and traits cost. */
  price: number;
}

/** Two faces, and the table's settings that are frozen with them. */
export interface Faces {
  dice: Dice;
  typed?: boolean;
  onFive?: boolean;
}

/** The level, the wounds and Active Effects: what applies to every roll of a skill. */
export function standingModifiers(adventurer: Adventurer, skill: Skill): Modifier[] {
  const group = groupOf(adventurer, skill);
  const wounds = group ? activeWounds(adventurer, group.id).length : 0;
  const level: Modifier = { source: "level", value: skill.level };
  const own: Modifier[] = wounds ? [level, { source: "wounds", value: -wounds }] : [level];
  return [...own, ...effectModifiers(adventurer, group?.id)];
}

/** What gear and traits give a roll, and the corruption that they cost. One that only costs is named all the same. */
export function itemsBrought(adventurer: Adventurer, options: ModifierOptions): Pick<DiceSetup, "modifiers" | "price"> {
  const gear = new Set(options.gear?.map((id) => findItem(adventurer, adventurer.gear, id)));
  const traits = new Set(options.traits?.map((id) => findItem(adventurer, adventurer.traits, id)));
  const used = [
    ...[...gear]
      .filter(({ quantity }) => quantity > 0)
      .map((item) => ({ item, source: "gear" as const, value: gearBonus(item) })),
    ...[...traits].map((item) => ({ item, source: "trait" as const, value: item.modifier })),
  ].filter(({ item, value }) => value || item.corruption);
  return {
    modifiers: used.map(({ item, source, value }) => ({ source, value, label: item.name })),
    price: used.reduce((sum, { item }) => sum + (item.corruption ?? 0), 0),
  };
}

export function setUpDice(
  adventurer: Adventurer,
  skill: Skill,
  options: ModifierOptions,
  imposed: Modifier[] = [],
): DiceSetup {
  const { modifiers: items, price } = itemsBrought(adventurer, options);
  const experience = options.experience ? findExperience(adventurer, options.experience) : undefined;
  const brought: Modifier[] = [
    ...[...(options.circumstances ?? []), { value: options.modifier ?? 0 }].map((each): Modifier => ({
      source: "circumstance",
      ...each,
    })),
    ...items,
    { source: "experience", value: experience ? 1 : 0 },
    ...imposed,
  ];
  const modifiers = [
    ...standingModifiers(adventurer, skill),
    ...brought.filter((each) => each.value || items.includes(each)),
  ];
  return { adventurer, skill, modifiers, experience, price };
}

/** Judges the faces: what to store, and what they cause whether or not the roll succeeds. */
export function judgeDice(setup: DiceSetup, faces: Faces): { throw: RolledDice; effects: Effect[]; needs: string[] } {
  const { adventurer, skill, modifiers, experience } = setup;
  const group = groupOf(adventurer, skill);
  const grown = growth(faces.dice, skill.level);
  const effects: Effect[] = [];
  if (experience) effects.push({ type: "spend", id: experience.id });
  if (group && wearies(sumOf(faces), adventurer.fatigue)) {
    effects.push({ type: "wound", group: group.id, name: group.wound });
  }
  if (grown === "level") effects.push({ type: "level", id: skill.id, name: skill.name, by: 1 });
  if (grown === "experience") effects.push({ type: "experience" });
  effects.push(...weariness("corruption", setup.price));
  const rolled: RolledDice = {
    skill: { id: skill.id, name: skill.name, wealth: skill.role === "wealth" || undefined },
    dice: [...faces.dice],
    modifiers,
    fatigue: adventurer.fatigue,
    corruption: adventurer.corruption,
    typed: faces.typed || undefined,
    onFive: faces.onFive || undefined,
  };
  return { throw: rolled, effects, needs: experience ? [experience.from] : [] };
}
