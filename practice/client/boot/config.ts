import { DOCUMENT_NAMES } from "../../common/document-types.ts";
import { Roll } from "../dice/roll.ts";
import { ActiveEffectTypeDataModel } from "../documents/effect-fields.ts";
import * as documents from "../documents/index.ts";
import { MODES } from "../documents/message-modes.ts";
import { generation } from "../generation.ts";
import { CONFIG, game } from "../globals.ts";
import type { StatusEffect } from "../types.ts";

/** v14 keys the statuses by id, and still lets them be used as an array. */
function keyedById(list: StatusEffect[]): StatusEffect[] {
  const isId = (key: string | symbol): key is string => typeof key === "string" && !(key in list) && !/^\d+$/.test(key);
  return new Proxy(list, {
    get: (target, key) => (isId(key) ? target.find(({ id }) => id === key) : (Reflect.get(target, key) as unknown)),
    deleteProperty(target, key) {
      if (!isId(key)) return Reflect.deleteProperty(target, key);
      const index = target.findIndex(({ id }) => id === key);
      if (index >= 0) target.splice(index, 1);
      return true;
    },
    set(target, key, value: StatusEffect) {
      if (!isId(key)) return Reflect.set(target, key, value);
      const index = target.findIndex(({ id }) => id === key);
      return Reflect.set(target, index < 0 ? target.length : index, value);
    },
  });
}

export function installConfig(): void {
  for (const name of DOCUMENT_NAMES) {
    const documentClass = Object.values(documents).find(({ documentName }) => documentName === name);
    const typeLabels = Object.fromEntries(
      (game.documentTypes[name] ?? []).map((type) => [type, `TYPES.${name}.${type}`]),
    );
    Object.assign(CONFIG, { [name]: { documentClass, dataModels: {}, typeLabels, typeIcons: {}, sheetClasses: {} } });
  }
  if (generation === 14) CONFIG.ActiveEffect.dataModels.base = ActiveEffectTypeDataModel;
  CONFIG.Actor.trackableAttributes = {};
  CONFIG.Dice = { rolls: [Roll], randomUniform: Math.random };
  if (generation === 13) CONFIG.Dice.rollModes = MODES;
  else CONFIG.ChatMessage.modes = MODES;

  const statuses = [
    { id: "dead", name: "EFFECT.StatusDead", img: "icons/svg/skull.svg" },
    { id: "unconscious", name: "EFFECT.StatusUnconscious", img: "icons/svg/unconscious.svg" },
    { id: "burning", name: "EFFECT.StatusBurning", img: "icons/svg/fire.svg" },
  ];
  if (generation === 13) CONFIG.statusEffects = statuses;
  else Object.defineProperty(CONFIG, "statusEffects", { value: keyedById(statuses), enumerable: true });
  CONFIG.specialStatusEffects = { DEFEATED: "dead" };
  CONFIG.sounds = { dice: "sounds/dice.wav" };
  CONFIG.ui = {};
}
