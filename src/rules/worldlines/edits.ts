import { entriesOf, findByName, LIMITS, oneOf, quote, requiredText, wholeNumber } from "../input.ts";
import type { Draft } from "../ledger/entry.ts";
import { sameName } from "../names.ts";
import { refuse } from "../refusal.ts";
import { GAUGES, WorldlinerEdit, type Change } from "./kinds.ts";
import { MAX_BONUS, MAX_GAUGE, type Expertise, type Gauge, type Worldliner } from "./worldliner.ts";

export interface WorldlinerValues {
  energy?: unknown;
  health?: unknown;
  /** Training bonuses, by id or name. */
  skills?: Record<string, unknown>;
  /** Equipment, by id or name. */
  quantities?: Record<string, unknown>;
}

export function findExpertise(worldliner: Worldliner, wanted: unknown): Expertise {
  return (
    findByName(worldliner.skills, wanted) ?? refuse("unknownSkill", { name: worldliner.name, skill: quote(wanted) })
  );
}

export function tracked(worldliner: Worldliner, field: (typeof GAUGES)[number]): NonNullable<Gauge> {
  return worldliner[field] ?? refuse("untracked", { name: worldliner.name, field });
}

export function draftWorldlinerEdit(worldliner: Worldliner, values: WorldlinerValues): Draft | undefined {
  const changes: Change[] = [];
  for (const type of GAUGES.filter((gauge) => values[gauge] !== undefined)) {
    const { value, max } = tracked(worldliner, type);
    const to = wholeNumber(values[type], type, 0, max);
    if (to !== value) changes.push({ type, to });
  }
  for (const [wanted, value] of entriesOf(values.skills, "skills")) {
    const { id, name, bonus } = findExpertise(worldliner, wanted);
    const to = wholeNumber(value, "bonus", -MAX_BONUS, MAX_BONUS);
    if (to !== bonus) changes.push({ type: "bonus", id, name, to });
  }
  for (const [wanted, value] of entriesOf(values.quantities, "quantity")) {
    const { id, name, quantity } =
      findByName(worldliner.equipment, wanted) ?? refuse("unknownItem", { name: worldliner.name, item: quote(wanted) });
    const to = wholeNumber(value, "quantity", 0, LIMITS.quantity);
    if (to !== quantity) changes.push({ type: "quantity", id, name, to });
  }
  return changes.length ? WorldlinerEdit.draft({ changes }) : undefined;
}

export function draftGaugeNudge(worldliner: Worldliner, wanted: unknown, amount: unknown): Draft | undefined {
  const type = oneOf(wanted, "bar", GAUGES);
  const by = wholeNumber(amount, type, -MAX_GAUGE, MAX_GAUGE);
  return tracked(worldliner, type) && by ? WorldlinerEdit.draft({ changes: [{ type, by }] }) : undefined;
}

/** The value that a gauge keeps when its maximum changes. A full one stays full. */
export function resizedValue(gauge: Gauge, max: number): number | undefined {
  return gauge ? (gauge.value === gauge.max ? max : Math.min(gauge.value, max)) : undefined;
}

export function draftStatus(worldliner: Worldliner, words: unknown): Draft | undefined {
  const name = requiredText(words, "status", LIMITS.name);
  return worldliner.statuses.some((status) => sameName(status.name, name))
    ? undefined
    : WorldlinerEdit.draft({ changes: [{ type: "status", name }] });
}

/** The entry that ends a status. */
export function draftLift(worldliner: Worldliner, wanted: unknown): Draft {
  const { id, name, from } =
    findByName(worldliner.statuses, wanted) ?? refuse("unknownStatus", { name: worldliner.name, value: quote(wanted) });
  return WorldlinerEdit.draft({ topic: `lift-${id}`, needs: [from], changes: [{ type: "lift", id, name }] });
}
