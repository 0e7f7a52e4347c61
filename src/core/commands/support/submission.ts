import type { Entry } from "../../../rules/ledger/entry.ts";
import { isUserAction } from "../../../rules/ledger/history.ts";
import { entryTypeOf } from "../../registry.ts";
import { interruptedBy, type Transaction } from "./transaction.ts";

/** Whether an entry is what the user asked for, not a step before it. A command that saved only such steps can safely run again. */
function isGoal(entry: Entry): boolean {
  const { undo } = entryTypeOf(entry);
  return isUserAction(entry) && !undo?.isAcceptance && !undo?.endsEncounter && !undo?.isResolution?.(entry);
}

/** Runs a dialog's submit, so that clicking again after a dropped connection finishes the first try instead of repeating it. */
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
