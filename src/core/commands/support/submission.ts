import type { Entry } from "../../../rules/ledger/entry.ts";
import { isUserAction } from "../../../rules/ledger/history.ts";
import { entryTypeOf } from "../../registry.ts";
import { interruptedBy, type Transaction } from "./transaction.ts";

/** What the user asked for, and no step on the way to it. A command that has only taken steps can safely run again. */
function isGoal(entry: Entry): boolean {
  const { undo } = entryTypeOf(entry);
  return isUserAction(entry) && !undo?.isAcceptance && !undo?.endsEncounter && !undo?.isResolution?.(entry);
}

/** One dialog's submit button, however often it is clicked. When a connection drops, the user cannot tell what was saved. */
export class Submission {
  readonly #interrupted = new Set<Transaction>();

  /** Finishes an earlier try that was saved in part, with its own dice. If there is none, it calls `submit`. */
  async run(submit: () => Promise<unknown>): Promise<unknown> {
    const begun = [...this.#interrupted].find((transaction) => transaction.saved().some(isGoal));
    try {
      return await (begun ? begun.send() : submit());
    } catch (error) {
      const transaction = interruptedBy(error);
      if (transaction) this.#interrupted.add(transaction);
      throw error;
    }
  }
}
