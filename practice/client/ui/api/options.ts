import { isPlainObject } from "../../../common/objects.ts";
import type { Data } from "../dom.ts";

/** Merges application options in place: objects merge key by key, and arrays are joined. */
export function mergeOptions(target: Data, source: Data): Data {
  for (const [key, value] of Object.entries(source)) {
    const current = target[key];
    if (Array.isArray(value)) target[key] = [...(Array.isArray(current) ? current : []), ...value];
    else if (isPlainObject(value)) target[key] = mergeOptions(isPlainObject(current) ? current : {}, value);
    else target[key] = value;
  }
  return target;
}
