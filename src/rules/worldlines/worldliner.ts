import { findByName, quote } from "../input.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { refuse } from "../refusal.ts";
import type { ActiveEffects } from "../table/effect-bonuses.ts";
import { TRAITS, type Trait } from "./kinds.ts";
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
  /** Set for a weapon. */
  damage?: number | null;
  /** Its ammunition, if it uses any. */
  shots?: Gauge;
  /** The Health that using one up restores. */
  heals?: number;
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
  /** At 0 Health. */
  down: boolean;
  statuses: Condition[];
  /** Those that are still open. */
  consequences: Condition[];
  activeEffects?: ActiveEffects;
}

/** Finds equipment of which at least one is left, by id or name. */
export function findCarried({ name, equipment }: Worldliner, wanted: unknown): Equipment {
  const carried = equipment.filter(({ quantity }) => quantity > 0);
  return findByName(carried, wanted) ?? refuse("unknownItem", { name, item: quote(wanted) });
}

/** Whether the Traits use each size of die. */
export function isOneOfEach({ traits }: Pick<WorldlinerStart, "traits">): boolean {
  return DICE.every((die) => TRAITS.some((trait) => traits[trait] === die));
}

/** Whether equipment counts. A crafted item stops counting when its entry in this ledger is no longer live. */
export function stillExists({ madeBy }: Pick<Equipment, "madeBy">, ledger: Ledger): boolean {
  const entry = ledger.get(madeBy);
  return !entry || ledger.isLive(entry);
}
