import { isPlainObject, type Source } from "./objects.ts";

const TAG = "__$OPERATOR$__";

/** v14's way to delete a key. v13 writes `-=key`. */
export class ForcedDeletion {
  toJSON(): Source {
    return { [TAG]: "ForcedDeletion" };
  }
}

/** v14's way to replace an object instead of merging into it. v13 writes `==key`. */
export class ForcedReplacement {
  constructor(readonly value: unknown) {}

  static create(value: unknown): ForcedReplacement {
    return new ForcedReplacement(value);
  }

  toJSON(): Source {
    return { [TAG]: "ForcedReplacement", value: this.value };
  }
}

/** Restores, in place, the operators of an update that went through JSON. */
export function reviveOperators(changes: Source): Source {
  for (const [key, value] of Object.entries(changes)) {
    if (Array.isArray(value)) value.filter(isPlainObject).forEach(reviveOperators);
    else if (!isPlainObject(value)) continue;
    else if (value[TAG] === "ForcedDeletion") changes[key] = new ForcedDeletion();
    else if (value[TAG] === "ForcedReplacement") changes[key] = new ForcedReplacement(value.value);
    else reviveOperators(value);
  }
  return changes;
}

export interface Edit {
  kind: "merge" | "replace" | "delete";
  key: string;
  value: unknown;
}

/** Reads one key of an update, in either generation's spelling. */
export function readEdit(key: string, value: unknown): Edit {
  if (value instanceof ForcedDeletion) return { kind: "delete", key, value: undefined };
  if (value instanceof ForcedReplacement) return { kind: "replace", key, value: value.value };
  if (key.startsWith("-=")) return { kind: "delete", key: key.slice(2), value: undefined };
  if (key.startsWith("==")) return { kind: "replace", key: key.slice(2), value };
  return { kind: "merge", key, value };
}

/** Throws if an update deletes or replaces in the other generation's spelling. */
export function assertSpelling(changes: Source, generation: number): void {
  for (const [key, value] of Object.entries(changes)) {
    const prefixed = key.startsWith("-=") || key.startsWith("==");
    if (prefixed && generation >= 14) throw new Error(`"${key}" is deprecated in v14: use _del or _replace.`);
    if (key.startsWith("-=") && value !== null) throw new Error(`The value of "${key}" must be null.`);
    if (generation < 14 && (value instanceof ForcedDeletion || value instanceof ForcedReplacement)) {
      throw new Error(`"${key}" uses an operator that v13 does not have.`);
    }
    if (isPlainObject(value)) assertSpelling(value, generation);
  }
}
