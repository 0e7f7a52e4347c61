import * as v from "valibot";
import { quote } from "../input.ts";
import type { Draft, Links, Place, Reference } from "../ledger/entry.ts";
import { deferredOption, textOption, type Parsed } from "../options.ts";
import { refuse } from "../refusal.ts";
import { activeWounds, type Adventurer } from "./adventurer.ts";
import { judgeDice, MODIFIER_OPTIONS, setUpDice, type DiceSetup, type Faces } from "./dice.ts";
import type { Effect } from "./effects.ts";
import { findSkill } from "./find.ts";
import { SkillRoll, type Modifier } from "./kinds.ts";
import { growth, MIN_LEVEL, successRange } from "./odds.ts";
import { modifierTotal, succeeds } from "./totals.ts";

export const ROLL_OPTIONS = v.object({
  ...MODIFIER_OPTIONS.entries,
  /** What the character is trying to prevent. */
  text: textOption("text"),
  /** The patient's wound to treat, by default the oldest active one. */
  wound: deferredOption<string>(),
});
export type RollOptions = Parsed<typeof ROLL_OPTIONS>;

export interface Patient {
  uuid: string;
  adventurer: Adventurer;
}

/** What a roll is aimed at in a fight. */
export type Attack = Pick<SkillRoll, "target" | "threat" | "kill" | "finish" | "retry">;

export interface RollSetup extends DiceSetup {
  text?: string;
  target?: Reference;
  wound?: string;
}

/** Checks a roll and gathers its modifiers. With a patient it is first aid. */
export function setUpRoll(
  adventurer: Adventurer,
  skillName: unknown,
  options: RollOptions,
  patient?: Patient,
): RollSetup {
  const skill = findSkill(adventurer, skillName);

  if (patient && skill.role !== "firstAid") refuse("notFirstAid", { skill: skill.name });
  const aid = patient && firstAid(patient, options.wound);
  const setup = setUpDice(adventurer, skill, options, aid && [aid.penalty]);
  if (skill.role === "wealth" && !successRange(modifierTotal(setup.modifiers)))
    refuse("beyondMeans", { name: adventurer.name });
  return { ...setup, text: options.text, target: aid?.target, wound: aid?.wound };
}

function firstAid(
  { uuid, adventurer }: Patient,
  wanted?: string,
): { target: Reference; wound: string; penalty: Modifier } {
  const { name, wounds } = adventurer;
  const active = activeWounds(adventurer);
  if (!active.length) refuse("noActiveWound", { name });
  const wound = active.find(({ id }) => wanted === undefined || id === wanted);
  if (!wound) refuse("unknownWound", { name, wound: quote(wanted) });
  return {
    target: { uuid, name },
    wound: wound.id,
    penalty: { source: "stabilised", value: active.length - wounds.length },
  };
}

export function draftRoll(setup: RollSetup, faces: Faces, extra: Links & Place & Attack = {}): Draft {
  const judged = judgeDice(setup, faces);
  const { skill, text, target, wound } = setup;
  // Doubles apply first, so a level gained at the floor can be lost again.
  const canFall = skill.level > MIN_LEVEL || growth(faces.dice, skill.level) === "level";
  const overspent = skill.role === "wealth" && !succeeds(judged.throw) && canFall;
  const loss: Effect[] = overspent ? [{ type: "level", id: skill.id, name: skill.name, by: -1 }] : [];
  return SkillRoll.draft({
    ...judged,
    effects: [...judged.effects, ...loss],
    text,
    target,
    wound,
    about: wound && target?.uuid,
    ...extra,
    needs: [...judged.needs, ...(extra.needs ?? [])],
  });
}
