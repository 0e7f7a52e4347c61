import { ledgerOf } from "../../../core/data/actors.ts";
import { nameOf } from "../../../core/data/secrets.ts";
import { line, percent, t } from "../../../core/platform/language.ts";
import type { Button } from "../../../core/views/widgets.ts";
import { setUpCheck, usualAttack } from "../../../rules/worldlines/check.ts";
import { ATTACK_COST, spending } from "../../../rules/worldlines/energy.ts";
import { Check } from "../../../rules/worldlines/kinds.ts";
import { oddsOf } from "../../../rules/worldlines/pool.ts";
import { isWeapon, RELOAD_COST } from "../../../rules/worldlines/weapons.ts";
import type { Equipment } from "../../../rules/worldlines/worldliner.ts";
import { check } from "../commands/check.ts";
import { reload } from "../commands/reload.ts";
import { refreshed } from "../commands/support/refresh.ts";
import type { WorldlinerActor } from "../data/actors.ts";
import { standingTd } from "../data/checks.ts";
import { targetsFor } from "../data/targets.ts";
import { openCheck } from "./dialogs/check-form.ts";
import { chanceText } from "./odds.ts";

// Starting an attack from the tracker or the sheet.

/** The weapon that was chosen, or else the last one used, or else the first; and the skill that it was last used with. */
function usualTerms(attacker: WorldlinerActor, chosen?: string): { skill: string; weapon?: Equipment } {
  const { now } = attacker.system;
  const carried = now.equipment.filter(({ id, quantity }) => quantity && id === (chosen ?? id));
  const last = ledgerOf(attacker)
    .all(Check)
    .findLast(({ weapon }) => carried.some(({ name }) => name === weapon));
  const skill = now.skills.find(({ name }) => name === last?.skill) ?? usualAttack(now);
  return {
    skill: skill?.id ?? "combat",
    weapon: carried.find((item) => (last ? item.name === last.weapon : isWeapon(item))),
  };
}

/** "Attack 70%", or "Reload" while the usual weapon is empty. Its value is the two UUIDs, with a space between. */
export function attackButton(attacker: WorldlinerActor, target: WorldlinerActor): Button {
  const { skill, weapon } = usualTerms(attacker);
  const button: Button = { action: "attack", value: `${attacker.uuid} ${target.uuid}`, label: "", look: "primary" };
  if (weapon?.shots?.value === 0) {
    const label = t("Loadout.reload", { count: RELOAD_COST });
    return { ...button, label, name: line(label, weapon.name) };
  }
  const { pool, difficulty } = setUpCheck(attacker.system.now, skill, { weapon: weapon?.id }, standingTd());
  const label = t("Damage.attack", { chance: chanceText(pool, difficulty) });
  const { success, partial, all } = oddsOf(pool, difficulty);
  return {
    ...button,
    label,
    // With no chance of a full success, "0%" alone would say that the attack cannot hurt.
    price: !success && partial ? t("Damage.halfChance", { chance: percent(partial / all) }) : undefined,
    name: line(label, t("Damage.aim", { weapon: weapon?.name ?? t("Damage.unarmed"), name: nameOf(target) })),
  };
}

/** Does what `attackButton` says, with no dialog. Without a target, it attacks the targeted token. */
export function startAttack(attacker: WorldlinerActor, target?: WorldlinerActor, chosen?: string): Promise<unknown> {
  const { skill, weapon } = usualTerms(attacker, chosen);
  if (!chosen && weapon?.shots?.value === 0) return reload(attacker, weapon.id);
  return check(attacker, skill, { attack: true, target, weapon: weapon?.id });
}

/** Opens the check dialog for an attack. Without a target, it suggests the first that is not down. */
export function openAttack(attacker: WorldlinerActor, target?: WorldlinerActor, chosen?: string): Promise<void> {
  const { skill, weapon } = usualTerms(attacker, chosen);
  const aim = target ?? targetsFor(attacker).find(({ system }) => !system.now.down);
  return openCheck(attacker, undefined, { attack: true, skill, target: aim?.uuid ?? "", weapon: weapon?.id ?? "" });
}

/** The Energy that `startAttack` would spend beyond what is left. */
export function energyShort(attacker: WorldlinerActor): number | undefined {
  const cost = usualTerms(attacker).weapon?.shots?.value === 0 ? RELOAD_COST : ATTACK_COST;
  return spending(refreshed(attacker), cost).overspent;
}
