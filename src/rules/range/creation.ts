import { list } from "../input.ts";
import type { Draft } from "../ledger/entry.ts";
import { refuse } from "../refusal.ts";
import { skillsIn, type Adventurer, type AdventurerStart, type Group, type Skill } from "./adventurer.ts";
import type { Effect } from "./effects.ts";
import { findSkill } from "./find.ts";
import { Edit } from "./kinds.ts";
import { MIN_LEVEL } from "./odds.ts";
import type { SkillList } from "./skill-lists.ts";

export const STEPS = ["race", "training", "practice"] as const;
export type Step = (typeof STEPS)[number];

/** One line of a step, such as "+2 to three skills in Physical". */
export interface Quota {
  id: string;
  step: Step;
  /** None when a training's picks are mixed freely. */
  group?: Group;
  amount: number;
  count: number;
}

/** The favoured groups of the chosen race and training. */
export type Favoured = Record<"race" | "training", string>;

/** For each quota's id, the skills that it goes to, by id or name. */
export type Picks = Record<string, readonly string[]>;

const GRANTS: Record<Step, Record<"favoured" | "other", [amount: number, count: number][]>> = {
  race: { favoured: [[2, 3]], other: [[2, 1]] },
  training: {
    favoured: [[2, 2]],
    other: [
      [2, 1],
      [-1, 1],
    ],
  },
  practice: { favoured: [], other: [[1, 2]] },
};

/** The quotas of every creation step. A group with too few skills for a step takes what it can. */
function groupQuotas(start: AdventurerStart, favoured: Favoured): Quota[] {
  return STEPS.flatMap((step) =>
    start.groups.flatMap((group) => {
      let left = skillsIn(start, group.id).length;
      return GRANTS[step][step !== "practice" && favoured[step] === group.id ? "favoured" : "other"].flatMap(
        ([amount, wanted]) => {
          const count = Math.min(wanted, left);
          left -= count;
          return count ? [{ id: `${step} ${group.id} ${amount}`, step, group, amount, count }] : [];
        },
      );
    }),
  );
}

/** The quotas of creation. When `mixed`, a training has as many picks of each amount as before, but in any groups. */
export function quotasOf(start: AdventurerStart, favoured: Favoured, mixed = false): Quota[] {
  const quotas = groupQuotas(start, favoured);
  if (!mixed) return quotas;
  const step = "training";
  const pooled = GRANTS[step].other.flatMap(([amount]): Quota[] => {
    const count = quotas.reduce(
      (sum, each) => sum + (each.step === step && each.amount === amount ? each.count : 0),
      0,
    );
    return count ? [{ id: `${step} ${amount}`, step, amount, count }] : [];
  });
  return [...quotas.filter((quota) => quota.step !== step), ...pooled];
}

/** The skills that a quota can go to. */
export function skillsFor(start: AdventurerStart, { group }: Quota): Skill[] {
  return (group ? [group] : start.groups).flatMap(({ id }) => skillsIn(start, id));
}

function pickedFor(adventurer: Adventurer, quota: Quota, picks: Picks): string[] {
  return list(picks[quota.id], "skills").map((skill) => findSkill(adventurer, skill).id);
}

/** Refuses a step that is unfinished, overspent, or gives one skill two of its grants. */
export function checkStep(adventurer: Adventurer, quotas: readonly Quota[], step: Step, picks: Picks): void {
  const taken = new Set<string>();
  for (const quota of quotas.filter((each) => each.step === step)) {
    const inGroup = skillsFor(adventurer, quota).map(({ id }) => id);
    const picked = pickedFor(adventurer, quota, picks);
    if (picked.length !== quota.count || !picked.every((id) => inGroup.includes(id))) {
      refuse("creationCount", {
        group: quota.group?.name ?? adventurer.groups.map(({ name }) => name).join(" / "),
        amount: quota.amount > 0 ? `+${quota.amount}` : quota.amount,
        count: quota.count,
        picked: picked.length,
      });
    }
    for (const id of picked) {
      if (taken.has(id)) refuse("creationTwice", { skill: findSkill(adventurer, id).name });
      taken.add(id);
    }
  }
}

/** A skill's level with the picks so far. */
export function levelWith(adventurer: Adventurer, quotas: readonly Quota[], picks: Picks, skill: string): number {
  const gained = quotas
    .filter((quota) => pickedFor(adventurer, quota, picks).includes(skill))
    .reduce((sum, { amount }) => sum + amount, 0);
  return Math.max(MIN_LEVEL, findSkill(adventurer, skill).level + gained);
}

/** Completes the picks, keeping those already made. `random` gives a number from 0 up to 1. */
export function fillPicks(adventurer: Adventurer, quotas: readonly Quota[], picks: Picks, random: () => number): Picks {
  const filled: Picks = Object.fromEntries(
    quotas.map((quota) => [quota.id, pickedFor(adventurer, quota, picks).slice(0, quota.count)]),
  );
  for (const quota of quotas) {
    const elsewhere = quotas
      .filter((other) => other !== quota && other.step === quota.step)
      .flatMap(({ id }) => filled[id] ?? []);
    const chosen = (filled[quota.id] ?? []).filter((id) => !elsewhere.includes(id));
    const free = skillsFor(adventurer, quota)
      .map(({ id }) => id)
      .filter((id) => !elsewhere.includes(id) && !chosen.includes(id));
    while (chosen.length < quota.count && free.length)
      chosen.push(...free.splice(Math.floor(random() * free.length), 1));
    filled[quota.id] = chosen;
  }
  return filled;
}

/** The entry that gives a new adventurer their levels. It has one slot, so two tabs cannot both make the character. */
export function draftCreation(adventurer: Adventurer, favoured: Favoured, picks: Picks): Draft {
  const quotas = quotasOf(adventurer, favoured, "training 2" in picks);
  for (const step of STEPS) checkStep(adventurer, quotas, step, picks);
  const effects = adventurer.skills.flatMap(({ id, name, level }): Effect[] => {
    const to = levelWith(adventurer, quotas, picks, id);
    return to === level ? [] : [{ type: "level", id, name, to }];
  });
  return Edit.draft({ topic: "creation", effects });
}

/** What a new adventurer with these skills would be, for planning one before its actor exists. */
export function newAdventurer(name: string, { groups, skills }: SkillList): Adventurer {
  const marks = { gear: [], traits: [], wounds: [], scars: [], experience: [], spentTwice: [] };
  return { name, fatigue: 0, corruption: 0, groups, skills: skills.map((skill) => ({ ...skill, level: 0 })), ...marks };
}
