type Predicate<V> = (value: V, index: number) => unknown;

/** A map that iterates over its values and has an array's search methods. */
export class Collection<V> {
  readonly #entries: Map<string, V>;

  constructor(entries: Iterable<readonly [string, V]> = []) {
    this.#entries = new Map(entries);
  }

  get size(): number {
    return this.#entries.size;
  }

  get contents(): V[] {
    return [...this.#entries.values()];
  }

  get(key: string | null | undefined, { strict = false } = {}): V | undefined {
    const value = key == null ? undefined : this.#entries.get(key);
    if (strict && value === undefined) throw new Error(`The key ${key} does not exist in the collection.`);
    return value;
  }

  getName(name: string, { strict = false } = {}): V | undefined {
    const value = this.find((entry) => (entry as { name?: unknown }).name === name);
    if (strict && value === undefined) throw new Error(`Nothing in the collection is called "${name}".`);
    return value;
  }

  has(key: string): boolean {
    return this.#entries.has(key);
  }

  set(key: string, value: V): this {
    this.#entries.set(key, value);
    return this;
  }

  delete(key: string): boolean {
    return this.#entries.delete(key);
  }

  clear(): void {
    this.#entries.clear();
  }

  keys(): IterableIterator<string> {
    return this.#entries.keys();
  }

  values(): IterableIterator<V> {
    return this.#entries.values();
  }

  entries(): IterableIterator<[string, V]> {
    return this.#entries.entries();
  }

  [Symbol.iterator](): IterableIterator<V> {
    return this.#entries.values();
  }

  find(predicate: Predicate<V>): V | undefined {
    return this.contents.find(predicate);
  }

  filter(predicate: Predicate<V>): V[] {
    return this.contents.filter(predicate);
  }

  some(predicate: Predicate<V>): boolean {
    return this.contents.some(predicate);
  }

  map<T>(transform: (value: V, index: number) => T): T[] {
    return this.contents.map(transform);
  }

  reduce<T>(reducer: (total: T, value: V, index: number) => T, initial: T): T {
    return this.contents.reduce(reducer, initial);
  }

  forEach(callback: (value: V) => void): void {
    for (const value of this) callback(value);
  }

  toJSON(): V[] {
    return this.contents;
  }
}
