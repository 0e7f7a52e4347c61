export { randomID } from "../../shared/ids.ts";
export {
  deepClone,
  deleteProperty,
  expandObject,
  flattenObject,
  getProperty,
  hasProperty,
  setProperty,
} from "../../shared/objects.ts";
export { Collection } from "./collection.ts";
export { diffObject, mergeObject } from "./merge.ts";
export { debounce, duplicate, escapeHTML, getType, isEmpty, isNewerVersion, isSubclass } from "./misc.ts";
