import type { Source } from "../../practice/common/objects.ts";
import { parseLedger } from "./stored.ts";

/** Which checkpoint counted each entry. One that a checkpoint did not see lands after it, whatever its time. */
export class Checkpoints {
  readonly #countedIn = new Map<string, number>();

  /** Reads an update to a ledger. Every try at one checkpoint is the same, so it need not have been saved yet. */
  note(change: Source) {
    const checkpoint = parseLedger(change).find(({ kind }) => kind === "checkpoint");
    if (!checkpoint) return;
    for (const key of Object.keys({ ...change, ...checkpoint.counted })) {
      const id = `${checkpoint.on}#${key.replace("-=", "")}`;
      this.#countedIn.set(id, Math.min(this.#countedIn.get(id) ?? Infinity, checkpoint.number!));
    }
  }

  /** For the entries of an actor with this ledger, by id: the number of the checkpoint that counted it, or else the next. */
  turns(ledger: Source) {
    const next = Math.max(0, ...parseLedger(ledger).map(({ counted, number }) => (counted ? number! : 0))) + 1;
    return (id: string) => Math.min(this.#countedIn.get(id) ?? next, next);
  }
}
