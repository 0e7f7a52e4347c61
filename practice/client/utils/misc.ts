import { isPlainObject } from "../../common/objects.ts";

export function duplicate<T>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T;
}

export function getType(value: unknown): string {
  if (value === null) return "null";
  if (typeof value !== "object") return typeof value;
  if (isPlainObject(value)) return "Object";
  const known = [Array, Set, Map, Promise, Error].find((cls) => value instanceof cls);
  return known?.name ?? (value instanceof HTMLElement ? "HTMLElement" : "Unknown");
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (Array.isArray(value)) return !value.length;
  if (value instanceof Set || value instanceof Map) return !value.size;
  return isPlainObject(value) && !Object.keys(value).length;
}

export function isSubclass(cls: unknown, parent: object): boolean {
  return typeof cls === "function" && (cls === parent || Object.prototype.isPrototypeOf.call(parent, cls));
}

export function isNewerVersion(a: string | number, b: string | number): boolean {
  return String(a).localeCompare(String(b), "en", { numeric: true }) > 0;
}

export function debounce<Args extends unknown[]>(
  callback: (...args: Args) => unknown,
  delay: number,
): (...args: Args) => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return (...args) => {
    clearTimeout(timer);
    timer = setTimeout(() => callback(...args), delay);
  };
}

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export function escapeHTML(value: unknown): string {
  return String(value).replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}
