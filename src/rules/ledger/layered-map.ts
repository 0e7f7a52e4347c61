/** How many changes a copy carries before they are merged into the layer that copies share. */
const MOST_CHANGES = 256;

/** A map that is cheap to copy however large it is, because copies share all but their latest changes. */
export class LayeredMap<Value> {
  #shared: ReadonlyMap<string, Value> = new Map();
  #own = new Map<string, Value>();

  get(key: string): Value | undefined {
    return this.#own.get(key) ?? this.#shared.get(key);
  }

  set(key: string, value: Value): void {
    this.#own.set(key, value);
  }

  toMap(): Map<string, Value> {
    return new Map([...this.#shared, ...this.#own]);
  }

  copy(): LayeredMap<Value> {
    if (this.#own.size > MOST_CHANGES) {
      this.#shared = this.#shared.size ? this.toMap() : this.#own;
      this.#own = new Map();
    }
    const copy = new LayeredMap<Value>();
    copy.#shared = this.#shared;
    copy.#own = new Map(this.#own);
    return copy;
  }
}
