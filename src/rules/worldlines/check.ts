import { signedChange, flag, list, findByName, optionalText, quote } from "../input.ts";
import type { Draft, Links, Place } from "../ledger/entry.ts";
import { refuse } from "../refusal.ts";
import { readDifficulty, type Difficulty, type DifficultyInput } from "./difficulty.ts";
import { ATTACK_COST, spending } from "./energy.ts";
import { Check, TRAITS, type Bonus, type Loan, type Trait } from "./kinds.ts";
import { bonusOf, edgeOf, type Pool } from "./pool.ts";
import type { Expertise, Worldliner } from "./worldliner.ts";

export interface CheckOptions extends DifficultyInput {
  bonus?: number | string;
  /** By id or name. */
  equipment?: readonly string[];
  advantage?: boolean;
  disadvantage?: boolean;
  /** Spends an attack's Energy with the same click. */
  attack?: boolean;
  text?: string;
}

export interface Lender {
  worldliner: Worldliner;
  /** A skill or Trait, by default the check's Trait. */
  skill?: string;
  sum?: boolean;
}

/** A check before its dice: enough to show the odds. */
export interface CheckSetup {
  worldliner: Worldliner;
  skill?: Expertise;
  trait: Trait;
  pool: Pool;
  bonuses: Bonus[];
  difficulty: Difficulty;
  loan?: Omit<Loan, "face">;
  attack: boolean;
  text?: string;
}

export function findRollable(worldliner: Worldliner, wanted: unknown): { skill?: Expertise; trait: Trait } {
  const bare = TRAITS.find((trait) => trait === String(wanted).trim().toLowerCase());
  const skill = bare && wanted === bare ? undefined : findByName(worldliner.skills, wanted);
  const trait = skill?.trait ?? bare ?? refuse("unknownSkillOrTrait", { name: worldliner.name, skill: quote(wanted) });
  return { skill, trait };
}

export function loanFrom({ worldliner, skill }: Lender, fallback: Trait): Omit<Loan, "face"> {
  const trait = skill === undefined ? fallback : findRollable(worldliner, skill).trait;
  return { name: worldliner.name, trait, die: worldliner.traits[trait] };
}

export function setUpCheck(
  worldliner: Worldliner,
  wanted: unknown,
  options: CheckOptions,
  standing?: Difficulty,
  lender?: Lender,
): CheckSetup {
  const { skill, trait } = findRollable(worldliner, wanted);
  const carried = worldliner.equipment.filter(({ quantity }) => quantity > 0);
  const used = new Set(
    list(options.equipment, "equipment").map(
      (id) => findByName(carried, id) ?? refuse("unknownItem", { name: worldliner.name, item: quote(id) }),
    ),
  );
  const all: Bonus[] = [
    { source: "training", value: skill?.bonus ?? 0 },
    ...Array.from(used, ({ name, bonus }): Bonus => ({ source: "equipment", value: bonus, label: name })),
    { source: "circumstance", value: signedChange(options.bonus, "bonus") },
  ];
  const bonuses = all.filter(({ value }) => value !== 0);
  const loan = lender && loanFrom(lender, trait);
  const pool: Pool = {
    die: worldliner.traits[trait],
    edge: edgeOf(flag(options.advantage, "advantage"), flag(options.disadvantage, "disadvantage")),
    bonus: bonusOf(bonuses),
    lent: loan && { die: loan.die, sum: flag(lender?.sum, "sum") },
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
    attack: flag(options.attack, "attack"),
    text: optionalText(options.text, "text"),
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
    typed: typed || undefined,
    loan: loan && { ...loan, face: faces[own] ?? 0 },
    sum: pool.lent?.sum || undefined,
    ...(setup.attack && { attack: true, ...spending(setup.worldliner, ATTACK_COST) }),
    ...extra,
  });
}
