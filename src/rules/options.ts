import * as v from "valibot";
import { flag, LIMITS, list, oneOf, onlyKnown, optionalText, optionsOf, requiredText, wholeNumber } from "./input.ts";
import { refuse } from "./refusal.ts";

// The pieces that a command's schema is made of. Macros are untyped, so each option is checked, and refused by its name.

/** Options as a caller gives them. */
export type Given<Schema extends v.GenericSchema> = v.InferInput<Schema>;
/** Options once they are checked. */
export type Parsed<Schema extends v.GenericSchema> = v.InferOutput<Schema>;

/** A whole number, or one as it was typed. */
export type Typed = number | string;

type OptionSchema<In, Out = In> = v.OptionalSchema<v.GenericSchema<In, Out>, undefined>;
type OptionsSchema = v.GenericSchema & { entries: v.ObjectEntries };

/** Refuses an option that the schema lacks, so that a misspelt one is never ignored. */
export function parseOptions<Schema extends OptionsSchema>(schema: Schema, given: unknown): Parsed<Schema> {
  onlyKnown(given, Object.keys(schema.entries));
  return v.parse(schema, given ?? {});
}

/** As `parseOptions`, for the new values of `set`, which has its own refusal. */
export function parseValues<Schema extends OptionsSchema>(schema: Schema, given: unknown): Parsed<Schema> {
  const unknown = Object.keys(optionsOf(given as object)).find((name) => !Object.hasOwn(schema.entries, name));
  return unknown ? refuse("unknownValue", { value: unknown }) : v.parse(schema, given ?? {});
}

/** For an option that only the table can judge: a name to look up, or a number whose limit varies. */
export function deferredOption<In>(): OptionSchema<In> {
  return v.optional(v.any());
}

/** An option that `read` checks and cleans, if it is given. */
export function option<In, Out>(read: (given: In) => Out): OptionSchema<In, Out> {
  return v.optional(v.pipe(v.any(), v.transform(read)));
}

export function wholeOption(
  field: string,
  min: number,
  max: number = Number.MAX_SAFE_INTEGER,
): OptionSchema<Typed, number> {
  return option((given: Typed) => wholeNumber(given, field, min, max));
}

/** A signed change, such as a modifier. */
export function changeOption(field: string, limit: number = LIMITS.modifier): OptionSchema<Typed, number> {
  return wholeOption(field, -limit, limit);
}

/** Blank text counts as left out. */
export function textOption(field: string, max?: number): OptionSchema<string, string | undefined> {
  return option((given: string) => optionalText(given, field, max));
}

export function requiredTextOption(field: string, max?: number): v.OptionalSchema<v.GenericSchema<string>, ""> {
  return v.optional(option((given: string) => requiredText(given, field, max)).wrapped, "");
}

export function flagOption(field: string): OptionSchema<boolean> {
  return option((given: boolean) => flag(given, field));
}

/** A flag that takes any value, as an `if` would. */
export function truthyOption(): OptionSchema<boolean> {
  return option((given: boolean) => Boolean(given));
}

export function listOption<Member>(field: string): OptionSchema<readonly Member[]> {
  return option((given: readonly Member[]) => list(given, field));
}

export function choiceOption<const Choice extends string>(
  field: string,
  choices: readonly Choice[],
): OptionSchema<Choice> {
  return option((given: Choice) => oneOf(given, field, choices));
}

/** An option that holds options of its own. */
export function nestedOption<Schema extends OptionsSchema>(
  schema: Schema,
): OptionSchema<Given<Schema>, Parsed<Schema> | undefined> {
  return option((given: Given<Schema>) => (given === null ? undefined : parseOptions(schema, given)));
}
