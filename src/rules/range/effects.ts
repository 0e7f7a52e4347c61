import * as v from "valibot";
import { optionalString, trueOrAbsent, whole } from "../ledger/entry.ts";

/** A number is set `to` a value, or moved `by` one. */
const amount = { to: v.optional(whole), by: v.optional(whole) };
const id = v.string();

export const STATUSES = ["fighting", "out", "dead"] as const;
export type Status = (typeof STATUSES)[number];

// Names are stored beside ids so that History still reads once a skill, item or group is gone.
const effect = v.variant("type", [
  v.object({ type: v.picklist(["fatigue", "corruption"]), ...amount }),
  v.object({ type: v.picklist(["level", "quantity"]), id, name: v.string(), ...amount }),
  // With `stack`, wear that would break one of several takes that one away instead.
  v.object({ type: v.literal("wear"), id, name: v.string(), ...amount, stack: trueOrAbsent }),
  v.object({ type: v.literal("wound"), group: id, name: v.string() }),
  v.object({ type: v.literal("scar"), group: id, name: v.string(), text: optionalString }),
  v.object({ type: v.literal("experience"), text: optionalString }),
  v.object({ type: v.picklist(["stabilise", "reopen", "heal", "rename"]), id, name: v.string() }),
  v.object({ type: v.literal("move"), id, group: id, name: v.string() }),
  v.object({ type: v.literal("spend"), id }),
  v.object({ type: v.literal("armour"), by: whole }),
  v.object({ type: v.literal("status"), status: v.picklist(STATUSES) }),
  v.object({ type: v.literal("attitude"), fleeing: v.boolean() }),
]);

export type Effect = v.InferOutput<typeof effect>;
export const effects = v.optional(v.array(effect));

/** A change in fatigue or corruption, unless it is 0. */
export function weariness(type: "fatigue" | "corruption", by = 0): Effect[] {
  return by ? [{ type, by }] : [];
}

const NONE: readonly Effect[] = [];

export function effectsOf(entry: { kind: string; effects?: Effect[] }): readonly Effect[] {
  return entry.effects ?? NONE;
}
