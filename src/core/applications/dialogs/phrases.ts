import type { Button } from "../../views/widgets.ts";
import type { Field, Passage } from "./fields.ts";

/** Puts controls inside sentences. Each goes into its slot as a marker, so a translation may place it anywhere. */
export class Phrases {
  // Random, so that no name or text of a user's can pass for one.
  readonly #marker = foundry.utils.randomID();
  readonly #controls: (Field | Button)[] = [];

  /** What to give a sentence's slot for this select or button. */
  slot(control: Field | Button): string {
    return `${this.#marker}${this.#controls.push(control) - 1}${this.#marker}`;
  }

  /** A finished text, split into its words and its controls. */
  parts(text: string): Passage["parts"] {
    return text.split(this.#marker).map((part, index) => (index % 2 ? (this.#controls[Number(part)] ?? "") : part));
  }
}
