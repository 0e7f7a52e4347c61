import { isAcceptance } from "../../../games/range/data/offers.ts";
import type { Entry } from "../../../rules/ledger/entry.ts";
import { isUserAction } from "../../../rules/ledger/history.ts";
import { Aftermath } from "../../../rules/range/combat/kinds.ts";
import { isResolution } from "../../../rules/range/combat/release.ts";
import { interruptedBy, type Transaction } from "./transaction.ts";

/** What was asked for, and no step on the way. A command that has only taken steps can safely run again. */
function isGoal(entry: Entry): boolean {
  return isUserAction(entry) && !isAcceptance(entry) && !isResolution(entry) && !Aftermath.is(entry);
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
