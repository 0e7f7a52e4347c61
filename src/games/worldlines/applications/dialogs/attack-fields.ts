import {
  noneOption,
  numberInput,
  select,
  type Cell,
  type Option,
} from "../../../../core/applications/dialogs/fields.ts";
import type { Values } from "../../../../core/applications/dialogs/values.ts";
import { actorAt, isActor } from "../../../../core/data/actors.ts";
import { nameOf } from "../../../../core/data/secrets.ts";
import { line, t } from "../../../../core/platform/language.ts";
import { compact } from "../../../../core/views/widgets.ts";
import { damageOf } from "../../../../rules/worldlines/weapons.ts";
import type { CheckCommandOptions } from "../../commands/check.ts";
import type { WorldlinerActor } from "../../data/actors.ts";
import { targetedBy, targetsFor } from "../../data/targets.ts";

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

export function attackValues(actor: WorldlinerActor): Record<string, string | undefined> {
  return { target: targetedBy(actor)?.uuid };
}

export function attackRows(actor: WorldlinerActor, values: Values): (Cell | Cell[])[] {
  if (!values.ticked("attack")) return [];
  const weapon = actor.system.now.equipment.find(({ id }) => id === values.text("weapon"));
  return [
    select("target", t("Damage.target"), [noneOption(), ...targetOptions(actor, values)]),
    [
      select("weapon", t("Damage.weapon"), [{ value: "", label: t("Damage.unarmed") }, ...weaponOptions(actor)]),
      numberInput("damage", t("Field.damage"), { placeholder: String(damageOf(weapon)) }),
    ],
  ];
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
