import { requireKnownFormat } from "../data/format.ts";

/** Whether an update replaces the whole source, as an import does, and so is not a hand edit. */
export function replacesSource(changes: object, operation: { recursive?: boolean } | undefined): boolean {
  return operation?.recursive === false || foundry.utils.hasProperty(changes, "system.ledger");
}

/** A copy of an update with its dotted keys expanded, safe to take values out of. */
export function expanded(changes: object | undefined): Record<string, unknown> {
  return { ...foundry.utils.expandObject(foundry.utils.deepClone(changes ?? {})) };
}

/** Removes a value from an expanded update, with any parent that it leaves empty, and returns it. */
export function take(changes: object, path: string): unknown {
  const [name = "", ...rest] = path.split(".");
  const child: unknown = Reflect.get(changes, name);
  if (rest.length && (typeof child !== "object" || child === null)) return undefined;
  const value = rest.length ? take(Object(child), rest.join(".")) : child;
  if (!rest.length || (value !== undefined && !Object.keys(Object(child)).length))
    Reflect.deleteProperty(changes, name);
  return value;
}

/** Refuses an update to the data or items of a document that a newer version saved. */
export function guardFormat(document: { name: string }, changes: object): void {
  if ("system" in changes || "items" in changes) requireKnownFormat(document);
}
