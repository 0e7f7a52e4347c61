import * as v from "valibot";
import { findByName, quote } from "../input.ts";
import type { Draft, Links, Place, Reference } from "../ledger/entry.ts";
import { sameName } from "../names.ts";
import {
  changeOption,
  flagOption,
  listOption,
  textOption,
  deferredOption,
  wholeOption,
  type Parsed,
} from "../options.ts";
import { refuse } from "../refusal.ts";
import { effectModifiers } from "../table/effect-bonuses.ts";
import { DIFFICULTY_OPTIONS, readDifficulty, type Difficulty } from "./difficulty.ts";
import { Check, TRAITS, type Bonus, type Loan, type Trait } from "./kinds.ts";
import { bonusOf, edgeOf, type Pool } from "./pool.ts";
import { attackTerms, firing, type AttackTerms } from "./weapons.ts";
import { findCarried, MAX_GAUGE, type Expertise, type Worldliner } from "./worldliner.ts";

export const CHECK_OPTIONS = v.object({
  ...DIFFICULTY_OPTIONS.entries,
  bonus: changeOption("bonus"),
  /** By id or name. */
  equipment: listOption<string>("equipment"),
  advantage: flagOption("advantage"),
  disadvantage: flagOption("disadvantage"),
  /** Spends an attack's Energy with the same click. */
  attack: flagOption("attack"),
  /** By id or name. It adds its bonus, and gives the damage unless `damage` does. Either makes the check an attack. */
  weapon: deferredOption<string>(),
  damage: wholeOption("damage", 0, MAX_GAUGE),
  text: textOption("text"),
});
export type CheckOptions = Parsed<typeof CHECK_OPTIONS>;

export interface Lender {
  worldliner: Worldliner;
  /** A skill or Trait, by default the check's Trait. */
  skill?: string;
  sum?: boolean;
  /** The die counts only once the GA allows it. */
  waits?: boolean;
}

/** A check before its dice: enough to show the odds. */
export interface CheckSetup {
  worldliner: Worldliner;
  skill?: Expertise;
  trait: Trait;
  pool: Pool;
  bonuses: Bonus[];
  difficulty: Difficulty;
  harshFails?: boolean;
  loan?: Omit<Loan, "face">;
  attack?: AttackTerms;
  text?: string;
}

/** Finds a skill with its Trait, or a bare Trait. */
export function findRollable(worldliner: Worldliner, wanted: unknown): { skill?: Expertise; trait: Trait } {
  const bare = TRAITS.find((trait) => sameName(trait, String(wanted)));
  const skill = bare && wanted === bare ? undefined : findByName(worldliner.skills, wanted);
  const trait = skill?.trait ?? bare ?? refuse("unknownSkillOrTrait", { name: worldliner.name, skill: quote(wanted) });
  return { skill, trait };
}

/** The die that an augmenter lends. */
export function loanFrom({ worldliner, skill, waits }: Lender, fallback: Trait): Omit<Loan, "face"> {
  const trait = skill === undefined ? fallback : findRollable(worldliner, skill).trait;
  return { name: worldliner.name, trait, die: worldliner.traits[trait], waits: waits || undefined };
}

export function setUpCheck(
  worldliner: Worldliner,
  wanted: unknown,
  options: CheckOptions,
  standing?: Difficulty,
  lender?: Lender,
  target?: Reference,
): CheckSetup {
  const { skill, trait } = findRollable(worldliner, wanted);
  const attack = attackTerms(worldliner, options, target);
  const used = new Set(options.equipment?.map((id) => findCarried(worldliner, id)));
  if (attack?.weapon) used.add(attack.weapon);
  const all: Bonus[] = [
    { source: "training", value: skill?.bonus ?? 0 },
    ...effectModifiers(worldliner, trait),
    ...Array.from(used, ({ name, bonus }): Bonus => ({ source: "equipment", value: bonus, label: name })),
    { source: "circumstance", value: options.bonus ?? 0 },
  ];
  const bonuses = all.filter(({ value }) => value !== 0);
  const loan = lender && loanFrom(lender, trait);
  const pool: Pool = {
    die: worldliner.traits[trait],
    edge: edgeOf(!!options.advantage, !!options.disadvantage),
    bonus: bonusOf(bonuses),
    lent: loan && { die: loan.die, sum: !!lender?.sum },
  };
  const difficulty = readDifficulty(options, standing);
  return {
    worldliner,
    skill,
    trait,
    pool,
    bonuses,
    difficulty,
    loan,
    attack,
    text: options.text,
  };
}

/** `faces` are in the order of `sidesOf`. */
export function draftCheck(
  setup: CheckSetup,
  faces: readonly number[],
  typed: boolean,
  extra: Links & Place = {},
): Draft {
  const { pool, loan, trait, bonuses, difficulty, text } = setup;
  const own = pool.edge ? 2 : 1;
  return Check.draft({
    skill: setup.skill?.name,
    trait,
    die: pool.die,
    edge: pool.edge,
    faces: faces.slice(0, own),
    bonuses,
    difficulty,
    text,
    harshFails: setup.harshFails || undefined,
    typed: typed || undefined,
    loan: loan && { ...loan, face: faces[own] ?? 0 },
    sum: pool.lent?.sum || undefined,
    ...(setup.attack && firing(setup.worldliner, setup.attack)),
    ...extra,
  });
}

/** The skill of a one-click attack: the first Combat skill on the sheet. Without one it is the bare Trait. */
export function usualAttack({ skills }: Worldliner): Expertise | undefined {
  return skills.find(({ trait }) => trait === "combat");
}
