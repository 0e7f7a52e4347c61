import { findNamed } from "./names.ts";
import { refuse } from "./refusal.ts";
import { isBlankText, plainText } from "./typed-text.ts";

export const LIMITS = {
  text: 2000,
  name: 120,
  list: 200,
  entries: 50_000,
  modifier: 99,
  td: 99,
  quantity: 9_999_999,
} as const;

/** A bad value as a refusal quotes it: short, whatever it was. */
export function quote(value: unknown): string {
  const text = typeof value === "object" && value !== null && !Array.isArray(value) ? "{…}" : String(value);
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
}

/** Reads a whole number as people type or paste it, in any script. `signed` says that it began with a plus or a minus. */
export function readNumber(text: string): { value: number; signed: boolean } | undefined {
  const [, sign, digits] = /^([+-]?) ?(\d+)$/.exec(plainText(text)) ?? [];
  return digits === undefined ? undefined : { value: Number(`${sign}${digits}`) || 0, signed: !!sign };
}

/** Accepts a whole number, or one as people type it ("+1", " 3", "−2"). `field` names it in the refusal. */
export function wholeNumber(value: unknown, field: string, min: number, max: number): number {
  const typed = typeof value === "string";
  if (typed ? isBlankText(value) : value === null || value === undefined) refuse("blank", { field });
  const number = typed ? readNumber(value)?.value : value;
  if (typeof number !== "number" || !Number.isInteger(number) || number < min || number > max) {
    refuse("notWhole", { field, value: quote(value), min, max });
  }
  return number || 0;
}

/** A signed change that may be left out. */
export function signedChange(value: unknown, field: string, limit: number = LIMITS.modifier): number {
  return value === undefined ? 0 : wholeNumber(value, field, -limit, limit);
}

export function optionalText(value: unknown, field: string, max: number = LIMITS.text): string | undefined {
  if (value === undefined || value === null) return undefined;
  if (typeof value !== "string") refuse("notText", { field, value: quote(value) });
  if (value.length > max) refuse("tooLong", { field, length: value.length, max });
  return isBlankText(value) ? undefined : value.trim();
}

export function requiredText(value: unknown, field: string, max?: number): string {
  return optionalText(value, field, max) ?? refuse("blank", { field });
}

export function flag(value: unknown, field: string): boolean {
  if (value === undefined || typeof value === "boolean") return value ?? false;
  return refuse("notFlag", { field, value: quote(value) });
}

export function oneOf<const T extends string | number>(value: unknown, field: string, choices: readonly T[]): T {
  return (
    choices.find((choice) => choice === value) ??
    refuse("notOneOf", { field, value: quote(value), choices: choices.join(", ") })
  );
}

export function list<T>(value: readonly T[] | undefined, field: string): readonly T[] {
  if (value === undefined) return [];
  if (!Array.isArray(value)) refuse("notList", { field, value: quote(value) });
  if (value.length > LIMITS.list) refuse("tooMany", { field, max: LIMITS.list });
  return value;
}

export function entriesOf(values: unknown, field: string): [string, unknown][] {
  if (values === undefined) return [];
  if (typeof values !== "object" || values === null) refuse("notObject", { field, value: quote(values) });
  return Object.entries(values);
}

/** Refuses options that are not an object, so that a macro's `roll(actor, "Melee", 2)` does not quietly roll without its 2. */
export function optionsOf<Options extends object>(options: Options | undefined | null): Partial<Options> {
  if (options === undefined || options === null) return {};
  return typeof options === "object" && !Array.isArray(options)
    ? options
    : refuse("notObject", { field: "options", value: quote(options) });
}

/** Refuses any option that is not one of `names`. */
export function onlyKnown(options: unknown, names: readonly string[]): void {
  const given = Object.entries(optionsOf(options as object));
  const [unknown] = given.find(([name, value]) => value !== undefined && !names.includes(name)) ?? [];
  if (unknown !== undefined) refuse("unknownOption", { value: quote(unknown), choices: names.join(", ") });
}

/** Checks faces rolled elsewhere against the dice that were due, given by their numbers of sides. */
export function readFaces(value: unknown, sides: readonly number[]): number[] {
  if (!Array.isArray(value) || value.length !== sides.length) {
    refuse("diceCount", { count: sides.length, value: quote(value) });
  }
  return sides.map((max, index) => wholeNumber(value[index], "face", 1, max));
}

/** Finds by id or by a document that has it, else by name as it was typed. */
export function findByName<T extends { id: string; name: string }>(
  things: readonly T[],
  wanted: unknown,
): T | undefined {
  return things.find((thing) => thing.id === (Object(wanted).id ?? wanted)) ?? findNamed(things, wanted);
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}
