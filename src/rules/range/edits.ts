import { entriesOf, LIMITS, oneOf, optionalText, requiredText, wholeNumber } from "../input.ts";
import type { Draft } from "../ledger/entry.ts";
import { refuse } from "../refusal.ts";
import type { Adventurer } from "./adventurer.ts";
import type { Effect } from "./effects.ts";
import { findGroup, findItem, findSkill } from "./find.ts";
import { Adjustment, Edit } from "./kinds.ts";
import { MAX_LEVEL, MAX_WEARINESS, MIN_LEVEL } from "./odds.ts";
import { healing } from "./recovery.ts";

const WEARINESS = ["fatigue", "corruption"] as const;

/** New values, as numbers or as typed. Skills and gear go by id or name. */
export interface HandEdit {
  fatigue?: unknown;
  corruption?: unknown;
  skills?: Record<string, unknown>;
  wear?: Record<string, unknown>;
  quantities?: Record<string, unknown>;
}

/** The entry for a hand edit. Only what differs from the replay becomes an effect; with nothing to change there is no entry. */
export function draftEdit(adventurer: Adventurer, edit: HandEdit): Draft | undefined {
  const effects: Effect[] = [];
  for (const type of WEARINESS) {
    if (edit[type] === undefined) continue;
    const to = wholeNumber(edit[type], type, 0, MAX_WEARINESS);
    if (to !== adventurer[type]) effects.push({ type, to });
  }
  for (const [wanted, value] of entriesOf(edit.skills, "skills")) {
    const { id, name, level } = findSkill(adventurer, wanted);
    const to = wholeNumber(value, "level", MIN_LEVEL, MAX_LEVEL);
    if (to !== level) effects.push({ type: "level", id, name, to });
  }
  for (const [wanted, value] of entriesOf(edit.wear, "wear")) {
    const { id, name, wear, maxWear } = findItem(adventurer, adventurer.gear, wanted);
    const to = wholeNumber(value, "wear", 0, maxWear);
    if (to !== wear) effects.push({ type: "wear", id, name, to });
  }
  for (const [wanted, value] of entriesOf(edit.quantities, "quantity")) {
    const { id, name, quantity } = findItem(adventurer, adventurer.gear, wanted);
    const to = wholeNumber(value, "quantity", 0, LIMITS.quantity);
    if (to !== quantity) effects.push({ type: "quantity", id, name, to });
  }
  return effects.length ? Edit.draft({ effects }) : undefined;
}

/** A relative edit, as a token bar makes. Two of them from two tabs both count. */
export function draftNudge(wanted: unknown, amount: unknown): Draft | undefined {
  const type = oneOf(wanted, "bar", WEARINESS);
  const by = wholeNumber(amount, type, -MAX_WEARINESS, MAX_WEARINESS);
  return by ? Edit.draft({ effects: [{ type, by }] }) : undefined;
}

export interface MarkEdit {
  name?: string;
  /** Moves a wound. */
  group?: string;
  /** Takes a wound's stabilisation away. */
  reopen?: boolean;
}

/** Renames a wound, a scar or an experience; moves or reopens a wound. */
export function draftMarkEdit(adventurer: Adventurer, id: unknown, edit: MarkEdit): Draft | undefined {
  const wound = adventurer.wounds.find((mark) => mark.id === id);
  const mark = wound ?? [...adventurer.scars, ...adventurer.experience].find((other) => other.id === id);
  if (!mark) refuse("unknownMark", { name: adventurer.name });
  const effects: Effect[] = [];
  const text = edit.name === undefined || edit.name === mark.name ? mark.name : undefined;
  const name = text ?? (wound ? requiredText(edit.name, "name", LIMITS.name) : (optionalText(edit.name, "text") ?? ""));
  if (name !== mark.name) effects.push({ type: "rename", id: mark.id, name });
  if (wound && edit.group !== undefined && edit.group !== wound.group) {
    const group = findGroup(adventurer, edit.group);
    effects.push({ type: "move", id: wound.id, group: group.id, name: group.name });
  }
  const reopen = edit.reopen && wound?.stabilised !== undefined;
  if (reopen) effects.push({ type: "reopen", id: mark.id, name });
  return effects.length ? Edit.draft({ effects, gm: reopen || undefined }) : undefined;
}

/** Signed changes. Wounds that are given need a `group`; those taken away are the newest, in that group if named. */
export interface AdjustmentOptions {
  fatigue?: number;
  corruption?: number;
  experience?: number;
  wounds?: number;
  group?: string;
  reason?: string;
}

export function adjustmentEffects(
  adventurer: Adventurer,
  options: AdjustmentOptions,
): { effects: Effect[]; needs: string[] } {
  const effects: Effect[] = [];
  const needs: string[] = [];
  for (const type of WEARINESS) {
    const by = options[type];
    if (by) effects.push({ type, by });
  }
  const { experience = 0, wounds = 0, reason } = options;
  for (let given = 0; given < experience; given++) effects.push({ type: "experience", text: reason });
  for (const { id, from } of adventurer.experience.slice(0, Math.max(0, -experience))) {
    effects.push({ type: "spend", id });
    needs.push(from);
  }

  if (wounds > 0) {
    const group = findGroup(adventurer, requiredText(options.group, "group"));
    for (let given = 0; given < wounds; given++) effects.push({ type: "wound", group: group.id, name: group.wound });
  } else if (wounds < 0) {
    const group = options.group ? findGroup(adventurer, options.group).id : undefined;
    const healed = healing(adventurer.wounds.filter((wound) => !group || wound.group === group).slice(wounds));
    effects.push(...healed.effects);
    needs.push(...healed.needs);
  }
  return { effects, needs };
}

export function draftAdjustment(adventurer: Adventurer, options: AdjustmentOptions): Draft | undefined {
  const changes = adjustmentEffects(adventurer, options);

  return changes.effects.length ? Adjustment.draft({ ...changes, text: options.reason, gm: true }) : undefined;
}
