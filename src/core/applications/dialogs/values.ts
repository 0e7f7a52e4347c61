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

  text(name: string): string {
    return String(this.#values.get(name) ?? "");
  }

  /** A field's value, or undefined when it is blank. */
  optional(name: string): string | undefined {
    return this.text(name).trim() || undefined;
  }

  ticked(name: string): boolean {
    return this.#values.get(name) === true;
  }
}
