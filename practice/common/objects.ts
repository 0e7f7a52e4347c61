/** Plain data, as it is stored and sent. */
export type Source = Record<string, unknown>;

export function isPlainObject(value: unknown): value is Source {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

/** Keys that would reach a prototype if they were assigned. */
export function isUnsafeKey(key: string): boolean {
  return key === "__proto__" || key === "constructor" || key === "prototype";
}

/** Copies plain objects, arrays and dates. Class instances are returned as they are. */
export function deepClone<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (value instanceof Date) return new Date(value) as T;
  if (!isPlainObject(value)) return value;
  const copy: Source = {};
  for (const key of Object.keys(value)) if (key !== "__proto__") copy[key] = deepClone(value[key]);
  return copy as T;
}

export function deepEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, i) => deepEqual(item, b[i]));
  if (!isPlainObject(a) || !isPlainObject(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => key in b && deepEqual(a[key], b[key]));
}

export function getProperty(object: object, path: string): unknown {
  if (path in object) return (object as Source)[path];
  let value: unknown = object;
  for (const key of path.split(".")) {
    if (typeof value !== "object" || value === null) return undefined;
    value = (value as Source)[key];
  }
  return value;
}

export function hasProperty(object: object, path: string): boolean {
  return getProperty(object, path) !== undefined;
}

/** Returns whether the value changed. */
export function setProperty(object: object, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.some(isUnsafeKey)) return false;
  const last = keys.pop() ?? path;
  let target = object as Source;
  for (const key of keys) {
    if (typeof target[key] !== "object" || target[key] === null) target[key] = {};
    target = target[key] as Source;
  }
  if (last in target && target[last] === value) return false;
  target[last] = value;
  return true;
}

export function deleteProperty(object: object, path: string): boolean {
  const dot = path.lastIndexOf(".");
  const owner = dot < 0 ? object : getProperty(object, path.slice(0, dot));
  const key = path.slice(dot + 1);
  if (typeof owner !== "object" || owner === null || !Object.hasOwn(owner, key)) return false;
  return Reflect.deleteProperty(owner, key);
}

function expandValue(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(expandValue);
  return isPlainObject(value) ? expandObject(value) : value;
}

/** Returns a copy in which every dotted key, at any depth, has become nested objects. */
export function expandObject(object: object): Source {
  const expanded: Source = {};
  for (const [key, value] of Object.entries(object)) {
    if (key.includes(".")) setProperty(expanded, key, expandValue(value));
    else if (!isUnsafeKey(key)) expanded[key] = expandValue(value);
  }
  return expanded;
}

export function flattenObject(object: object, prefix = ""): Source {
  const flat: Source = {};
  for (const [key, value] of Object.entries(object)) {
    if (isPlainObject(value) && Object.keys(value).length)
      Object.assign(flat, flattenObject(value, `${prefix}${key}.`));
    else flat[prefix + key] = value;
  }
  return flat;
}

/** The records of an embedded collection, or none if the value is not a list. */
export function recordsIn(value: unknown): Source[] {
  return Array.isArray(value) ? (value as Source[]) : [];
}
