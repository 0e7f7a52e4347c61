export { randomID } from "../../common/ids.ts";
export {
  deepClone,
  deleteProperty,
  expandObject,
  flattenObject,
  getProperty,
  hasProperty,
  setProperty,
} from "../../common/objects.ts";
export { Collection } from "./collection.ts";
export { diffObject, mergeObject } from "./merge.ts";
export { debounce, duplicate, escapeHTML, getType, isEmpty, isNewerVersion, isSubclass } from "./misc.ts";
