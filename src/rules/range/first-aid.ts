import type { Draft } from "../ledger/entry.ts";
import type { Action } from "./action.ts";
import { activeWounds, type Adventurer, type Wound } from "./adventurer.ts";
import { Treatment } from "./kinds.ts";

/** The wound that a first aid roll would stabilise, while it still needs it. */
export function woundToTreat(action: Action, patient: Adventurer): Wound | undefined {
  return activeWounds(patient).find(({ id }) => id === action.roll.wound);
}

export function draftTreatment(healer: string, { id, name }: Wound): Draft {
  return Treatment.draft({ healer, effects: [{ type: "stabilise", id, name }] });
}
