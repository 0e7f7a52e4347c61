import { DOCUMENT_NAMES } from "../../common/document-types.ts";
import { Roll } from "../dice/roll.ts";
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
  CONFIG.Actor.trackableAttributes = {};
  CONFIG.Dice = { rolls: [Roll], randomUniform: Math.random };
  if (generation === 13) CONFIG.Dice.rollModes = MODES;
  else CONFIG.ChatMessage.modes = MODES;

  const statuses = [
    { id: "dead", name: "EFFECT.StatusDead", img: "icons/svg/skull.svg" },
    { id: "unconscious", name: "EFFECT.StatusUnconscious", img: "icons/svg/unconscious.svg" },
  ];
  CONFIG.statusEffects = generation === 13 ? statuses : keyedById(statuses);
  CONFIG.specialStatusEffects = { DEFEATED: "dead" };
  CONFIG.sounds = { dice: "sounds/dice.wav" };
  CONFIG.ui = {};
}
