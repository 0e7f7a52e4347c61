import { LIMITS } from "../../rules/input.ts";
import { refuse } from "../../rules/refusal.ts";
import { proseExcess } from "./prose-limit.ts";
import { isRecord, storedValues, type StoredValue } from "./stored-fields.ts";

// The limits of docs/limits.md, for data that comes from Foundry's own calls or from a file.

/** A text or a list that is longer than it may be. */
export interface Excess {
  /** Where it is in the document. */
  path: string;
  /** What a refusal calls it. */
  field: string;
  length: number;
  max: number;
  isList?: boolean;
}

/** A document's data, or an update to it. */
export interface Sized {
  _id?: unknown;
  name?: unknown;
  type?: unknown;
  system?: unknown;
  items?: unknown;
}

function lengthOf(value: unknown): number {
  return typeof value === "string" || Array.isArray(value) ? value.length : 0;
}

/** What was stored past a limit may stay so, but cannot grow. */
function excess(value: unknown, before: unknown, limit: Omit<Excess, "length">): Excess[] {
  const length = lengthOf(value);
  return length > Math.max(limit.max, lengthOf(before)) ? [{ ...limit, length }] : [];
}

function limitAt({ path, value }: StoredValue): Omit<Excess, "length"> {
  if (Array.isArray(value)) return { path, field: "list", max: LIMITS.list, isList: true };
  // The texts in a list's members are names, such as a group's and its wound's.
  return /\.\d+\./.test(path) ? { path, field: "name", max: LIMITS.name } : { path, field: "text", max: LIMITS.text };
}

/** What `given` would take past a limit in a document that holds `before`, apart from its items. */
export function fieldExcesses(documentName: "Actor" | "Item", given: Sized, before: Sized = {}): Excess[] {
  const values = storedValues(documentName, given.type ?? before.type, given.system).filter(({ field }) => field);
  return [
    ...excess(given.name, before.name, { path: "name", field: "name", max: LIMITS.name }),
    ...values.flatMap((each) => {
      const { path, field, value } = each;
      const stored: unknown = foundry.utils.getProperty(before, path);
      if (!(field instanceof foundry.data.fields.HTMLField)) return excess(value, stored, limitAt(each));
      const prose = proseExcess(String(value), String(stored ?? ""));
      return prose ? [{ ...prose, path }] : [];
    }),
  ];
}

function itemsIn({ items }: Sized): Sized[] {
  return Array.isArray(items) ? items.filter(isRecord) : [];
}

/** What an actor's items would take past a limit. `given` join those that it has, unless they replace them. */
export function itemExcesses(given: Sized, before: Sized = {}, replace = false): Excess[] {
  const [items, own] = [itemsIn(given), itemsIn(before)];
  if (!items.length) return [];
  const byId = new Map(own.map((item) => [item._id, item]));
  const all = replace ? items : [...own, ...items.filter(({ _id: id }) => !byId.has(id))];
  const counts = Object.keys(CONFIG.Item.dataModels).flatMap((type) => {
    const [now, was] = [all, own].map((list) => list.filter((item) => item.type === type));
    return excess(now, was, { path: "items", field: "items", max: LIMITS.list, isList: true });
  });
  if (counts.length) return counts;
  return items.flatMap((item, index) =>
    fieldExcesses("Item", item, byId.get(item._id)).map((each) => ({ ...each, path: `items.${index}.${each.path}` })),
  );
}

export function refuseExcess([first]: readonly Excess[]): void {
  if (!first) return;
  const { field, length, max, isList } = first;
  if (isList) refuse("tooMany", { field, max });
  refuse("tooLong", { field, length, max });
}

/** Refuses a ledger that is given in bulk, if it would overfill. A command's few entries are held by `stamp`. */
function requireLedgerRoom(given: Sized, before: Sized, replace: boolean): void {
  const [added = {}, own = {}] = [given, before].map(({ system }) =>
    isRecord(system) && isRecord(system.ledger) ? system.ledger : undefined,
  );
  if (Object.values(added).filter((stored) => typeof stored === "string").length <= LIMITS.list) return;
  const count = Object.values(replace ? added : { ...own, ...added }).filter(
    (stored) => typeof stored === "string",
  ).length;
  if (count > Math.max(LIMITS.entries, Object.keys(own).length)) refuse("ledgerFull", { max: LIMITS.entries });
}

/** Refuses an actor's data, or an update to it, that would take it past a limit. */
export function requireActorLimits(given: Sized, before: Sized = {}, replace = false): void {
  refuseExcess([...fieldExcesses("Actor", given, before), ...itemExcesses(given, before, replace)]);
  requireLedgerRoom(given, before, replace);
}
