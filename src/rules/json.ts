import * as v from "valibot";

/** What a stored string holds, or undefined if it is not JSON. */
export function parseJson(stored: unknown): unknown {
  try {
    return typeof stored === "string" ? JSON.parse(stored) : undefined;
  } catch {
    return undefined;
  }
}

/** What a stored string holds, or undefined if it is damaged. */
export function parseStored<Contents>(
  schema: v.GenericSchema<unknown, Contents>,
  stored: unknown,
): Contents | undefined {
  const result = v.safeParse(schema, parseJson(stored));
  return result.success ? result.output : undefined;
}
