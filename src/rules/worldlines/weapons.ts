import type { Draft, Reference } from "../ledger/entry.ts";
import { idOf, slotIdOf } from "../ledger/keys.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { firstFreeTopic } from "../ledger/write.ts";
import { refuse } from "../refusal.ts";
import { tracked } from "./edits.ts";
import { ATTACK_COST, spending } from "./energy.ts";
import { Healed, Healing, ItemUse, type Change, type Check } from "./kinds.ts";
import { findCarried, type Equipment, type Worldliner } from "./worldliner.ts";

// Attacking with equipment, reloading it, and using it up.

export const RELOAD_COST = 1;
/** Starter values: the damage of a weapon that has none set, and of bare hands. */
export const USUAL_DAMAGE = { weapon: 2, hands: 1 };

export interface AttackTerms {
  target?: Reference;
  weapon?: Equipment;
  damage: number;
}

/** Whether its damage is set. Any other equipment can still be named as a weapon. */
export function isWeapon({ damage }: Equipment): boolean {
  return typeof damage === "number";
}

export function damageOf(weapon: Equipment | undefined): number {
  return weapon ? (weapon.damage ?? USUAL_DAMAGE.weapon) : USUAL_DAMAGE.hands;
}

/** What a check attacks with. Undefined if it is no attack. */
export function attackTerms(
  worldliner: Worldliner,
  options: { attack?: boolean; weapon?: string; damage?: number },
  target?: Reference,
): AttackTerms | undefined {
  const weapon = options.weapon === undefined ? undefined : findCarried(worldliner, options.weapon);
  if (!options.attack && !target && !weapon && options.damage === undefined) return undefined;
  if (weapon?.shots?.value === 0) refuse("noAmmunition", { item: weapon.name });
  return { target, weapon, damage: options.damage ?? damageOf(weapon) };
}

/** The fields of an attack's entry, with the Energy and the shot that it spends. */
export function firing(
  worldliner: Worldliner,
  { target, weapon, damage }: AttackTerms,
): Pick<Check, "attack" | "target" | "weapon" | "damage" | "changes" | "overspent"> {
  const { changes, overspent } = spending(worldliner, ATTACK_COST);
  const shot: Change | undefined = weapon?.shots
    ? { type: "shots", id: weapon.id, name: weapon.name, by: -1 }
    : undefined;
  return {
    attack: true,
    target,
    weapon: weapon?.name,
    damage: target && damage,
    overspent,
    changes: shot ? [...(changes ?? []), shot] : changes,
  };
}

/** Refills a weapon. A full one needs no entry. */
export function draftReload(worldliner: Worldliner, ledger: Ledger, wanted: unknown): Draft | undefined {
  const { id, name, shots } = findCarried(worldliner, wanted);
  if (!shots) refuse("notReloadable", { item: name });
  if (shots.value === shots.max) return undefined;
  const { changes = [], overspent } = spending(worldliner, RELOAD_COST);
  return ItemUse.draft({
    topic: firstFreeTopic(ledger, `reload-${id}`),
    item: name,
    reload: true,
    overspent,
    changes: [...changes, { type: "shots", id, name, to: shots.max }],
  });
}

/** Uses up one healing item on whoever carries it, or on the `patient`, who is offered its Health. */
export function draftHealing(
  worldliner: Worldliner,
  ledger: Ledger,
  wanted: unknown,
  patient?: { now: Worldliner; target: Reference },
): Draft {
  const { id, name, heals } = findCarried(worldliner, wanted);
  if (!heals) refuse("notHealing", { item: name });
  const healed = patient?.now ?? worldliner;
  const { value, max } = tracked(healed, "health");
  if (value === max) refuse("unhurt", { name: healed.name });
  const use = { topic: firstFreeTopic(ledger, `use-${id}`), item: name };
  const usedUp: Change = { type: "quantity", id, name, by: -1 };
  return patient
    ? Healing.draft({ ...use, target: patient.target, heals, changes: [usedUp] })
    : ItemUse.draft({ ...use, changes: [{ type: "health", by: heals }, usedUp] });
}

/** The topic of a healing on its patient. Two tabs' uses of one item share a slot, and so heal once. */
export function healedTopic(healing: Healing): string {
  return `healed-${healing.on.replaceAll(".", "-")}-${healing.slot}`;
}

export function draftHealed(healing: Healing, healer: string): Draft {
  return Healed.draft({
    topic: healedTopic(healing),
    about: idOf(healing),
    needs: [slotIdOf(healing)],
    healer,
    changes: [{ type: "health", by: healing.heals }],
  });
}
