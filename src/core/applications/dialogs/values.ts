import { readNumber } from "../../../rules/input.ts";
import { isBlankText } from "../../../rules/typed-text.ts";

/** What the user has entered so far, by field name. */
export class Values {
  /** The fields that the user has changed. */
  readonly touched = new Set<string>();
  readonly #values: Map<string, string | boolean>;

  constructor(initial: Record<string, string | boolean | number | undefined> = {}) {
    const given = Object.entries(initial).filter(([, value]) => value !== undefined);
    this.#values = new Map(given.map(([name, value]) => [name, typeof value === "boolean" ? value : String(value)]));
  }

  get(name: string): string | boolean | undefined {
    return this.#values.get(name);
  }

  set(name: string, value: string | boolean): void {
    this.#values.set(name, value);
  }

  /** Sets the fields that the user has left alone. */
  suggest(values: Record<string, string | boolean>): void {
    for (const [name, value] of Object.entries(values)) if (!this.touched.has(name)) this.#values.set(name, value);
  }

  /** Those of some terms whose fields the user has changed, or all of them for something new. */
  changed<Terms extends object>(terms: Terms, isNew: boolean): Partial<Terms> {
    return Object(Object.fromEntries(Object.entries(terms).filter(([field]) => isNew || this.touched.has(field))));
  }

  text(name: string): string {
    return String(this.#values.get(name) ?? "");
  }

  /** A field's value, or undefined when it is blank. */
  optional(name: string): string | undefined {
    return isBlankText(this.text(name)) ? undefined : this.text(name).trim();
  }

  /** A modifier or a change as it was typed, for a command to check. A cleared box is 0. */
  amount(name: string): string {
    return this.optional(name) ?? "0";
  }

  /** The number in a field, if it holds one. */
  number(name: string): number | undefined {
    return readNumber(this.text(name))?.value;
  }

  /** What is chosen in a select. A choice that is no longer on offer is cleared. */
  choice(name: string, offered: readonly { value: string }[]): string | undefined {
    if (!offered.some(({ value }) => value === this.text(name))) this.#values.delete(name);
    return this.optional(name);
  }

  /** What is chosen in a select of fixed choices. */
  oneOf<Choice extends string>(name: string, choices: readonly Choice[]): Choice | undefined {
    return choices.find((choice) => choice === this.text(name));
  }

  ticked(name: string): boolean {
    return this.#values.get(name) === true;
  }
}
