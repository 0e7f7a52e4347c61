import { clamp } from "../input.ts";
import { nonceOf } from "../ledger/keys.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { changesOf, TRAITS, type Trait } from "./kinds.ts";
import { DICE } from "./pool.ts";

export const MAX_BONUS = 20;
export const MAX_GAUGE = 9999;

/** A named skill or an Intellect specialty, with its training bonus. */
export interface Expertise {
  id: string;
  name: string;
  trait: Trait;
  bonus: number;
}

export interface Equipment {
  id: string;
  name: string;
  bonus: number;
  quantity: number;
  /** The key of the downtime entry that crafted it. */
  madeBy?: string;
}

/** Energy or health. The rules give no size for either, so without a maximum it is not tracked. */
export type Gauge = { value: number; max: number } | null;

/** With no starting value, it starts full. */
export function startingGauge({ value, max }: { value: number | null; max: number | null }): Gauge {
  return max === null ? null : { value: Math.min(value ?? max, max), max };
}

export interface WorldlinerStart {
  name: string;
  npc: boolean;
  traits: Record<Trait, number>;
  energy: Gauge;
  health: Gauge;
  skills: Expertise[];
  equipment: Equipment[];
}

export interface Condition {
  id: string;
  name: string;
  /** The key of the entry that made it. */
  from: string;
}

export interface Worldliner extends WorldlinerStart {
  statuses: Condition[];
  /** Those that are still open. */
  consequences: Condition[];
}

/** Whether the Traits use each size of die. */
export function isOneOfEach({ traits }: Pick<WorldlinerStart, "traits">): boolean {
  return DICE.every((die) => TRAITS.some((trait) => traits[trait] === die));
}

/** Whether equipment counts. A crafted item stops counting when its entry in this ledger is no longer live. */
export function stillExists({ madeBy }: Pick<Equipment, "madeBy">, ledger: Ledger): boolean {
  const entry = ledger.get(madeBy);
  return !entry || ledger.standing(entry) === "live";
}

export function replayWorldliner(start: WorldlinerStart, ledger: Ledger): Worldliner {
  const gauges = { energy: start.energy && { ...start.energy }, health: start.health && { ...start.health } };
  const skills = new Map(start.skills.map((skill) => [skill.id, { ...skill }]));
  const statuses = new Map<string, Condition>();
  const consequences = new Map<string, Condition>();
  for (const entry of ledger.landed()) {
    for (const change of changesOf(entry)) {
      switch (change.type) {
        case "energy":
        case "health": {
          const gauge = gauges[change.type];
          if (gauge) gauge.value = clamp(change.to ?? gauge.value + (change.by ?? 0), 0, gauge.max);
          break;
        }
        case "bonus": {
          const skill = skills.get(change.id);
          if (skill) skill.bonus = clamp(change.to ?? skill.bonus + (change.by ?? 0), -MAX_BONUS, MAX_BONUS);
          break;
        }
        case "status":
          statuses.set(nonceOf(entry), { id: nonceOf(entry), name: change.name, from: entry.key });
          break;
        case "consequence":
          if (change.reword && !consequences.has(change.id)) break;
          // The note of a hidden check is as hidden as the check, so the sheet lists it only once that is revealed.
          if (!entry.hide || ledger.revealOf(entry))
            consequences.set(change.id, { id: change.id, name: change.name, from: entry.key });
          break;
        case "lift":
          statuses.delete(change.id);
          break;
        case "close":
          consequences.delete(change.id);
      }
    }
  }
  const equipment = start.equipment.filter((item) => stillExists(item, ledger));
  return {
    ...start,
    ...gauges,
    equipment,
    skills: [...skills.values()],
    statuses: [...statuses.values()],
    consequences: [...consequences.values()],
  };
}
