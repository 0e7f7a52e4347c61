import { isAcceptance } from "../../../games/range/data/offers.ts";
import type { Entry } from "../../../rules/ledger/entry.ts";
import { isUserAction } from "../../../rules/ledger/history.ts";
import { Aftermath } from "../../../rules/range/combat/kinds.ts";
import { isResolution } from "../../../rules/range/combat/release.ts";
import type { Transaction } from "./transaction.ts";
import { receipts } from "./command.ts";

/** What was asked for, and no step on the way. A command that has only taken steps can safely run again. */
function isGoal(entry: Entry): boolean {
  return isUserAction(entry) && !isAcceptance(entry) && !isResolution(entry) && !Aftermath.is(entry);
}

/** One dialog's button, however often it is pressed. When a connection drops, the user cannot tell what was saved. */
export class Submission {
  readonly #clicks: Transaction[] = [];

  /** Finishes an earlier press that was saved in part, with its own dice, or else runs `submit`, which calls a command. */
  async press(submit: () => Promise<unknown>): Promise<unknown> {
    const begun = this.#clicks.find((transaction) => transaction.saved().some(isGoal));
    if (begun) return begun.send();
    receipts.calling = this.#clicks;
    try {
      return submit();
    } finally {
      receipts.calling = undefined;
    }
  }
}
