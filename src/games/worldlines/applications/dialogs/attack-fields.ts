import { noneOption, type Option } from "../../../../core/applications/dialogs/fields.ts";
import type { Values } from "../../../../core/applications/dialogs/values.ts";
import { actorAt, isActor } from "../../../../core/data/actors.ts";
import { nameOf } from "../../../../core/data/secrets.ts";
import { line, t } from "../../../../core/platform/language.ts";
import { compact } from "../../../../core/views/widgets.ts";
import { ATTACK_COST, spending } from "../../../../rules/worldlines/energy.ts";
import { damageOf } from "../../../../rules/worldlines/weapons.ts";
import type { CheckCommandOptions } from "../../commands/check.ts";
import type { WorldlinerActor } from "../../data/actors.ts";
import { refreshed } from "../../commands/support/refresh.ts";
import { targetsFor } from "../../data/targets.ts";

// The check dialog's fields for an attack: its target, its weapon and its damage.

function targetOptions(actor: WorldlinerActor, values: Values): Option[] {
  const chosen = actorAt(values.text("target"));
  return [...new Set(compact(...targetsFor(actor), isActor(chosen, "worldliner") && chosen))].map((target) => ({
    value: target.uuid,
    label: line(nameOf(target), target.system.now.down && t("Damage.down")),
  }));
}

function weaponOptions({ system }: WorldlinerActor): Option[] {
  return system.now.equipment
    .filter(({ quantity, heals }) => quantity && !heals)
    .map(({ id, name }) => ({ value: id, label: name }));
}

/** What the partial `ff-check` draws for an attack. */
interface AttackFacts {
  targets: Option[];
  weapons: Option[];
  /** The chosen weapon's own. */
  damage: number;
  overspent?: number;
}

export function attackFacts(actor: WorldlinerActor, values: Values): AttackFacts {
  const weapon = actor.system.now.equipment.find(({ id }) => id === values.text("weapon"));
  return {
    targets: [noneOption(), ...targetOptions(actor, values)],
    weapons: [{ value: "", label: t("Damage.unarmed") }, ...weaponOptions(actor)],
    damage: damageOf(weapon),
    overspent: spending(refreshed(actor), ATTACK_COST).overspent,
  };
}

export function attackOptions(actor: WorldlinerActor, values: Values): CheckCommandOptions {
  if (!values.ticked("attack")) return {};
  return {
    attack: true,
    target: values.choice("target", targetOptions(actor, values)) ?? null,
    weapon: values.choice("weapon", weaponOptions(actor)),
    damage: values.optional("damage"),
  };
}
