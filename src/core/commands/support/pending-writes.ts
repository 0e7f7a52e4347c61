import type { Draft, Entry } from "../../../rules/ledger/entry.ts";
import type { AnyActor, Ledgers } from "../../data/types.ts";

export interface Posting {
  /** The name that it is posted under, if not the actor's. */
  alias?: string;
  /** Whether to post a chat message. False for an entry that only History needs. */
  chat?: boolean;
  /** The Rolls to put on its chat message, where 3D dice find them. */
  rolls?: Roll[];
  /** More text for its chat message to store, under the entry's description. */
  lines?: string[];
}

/** A transaction that is still being put together, as a game sees it. */
export interface PendingWrites {
  /** The ledgers as they will be once it is committed. */
  readonly ledgers: Ledgers;
  add(actor: AnyActor, draft: Draft, posting?: Posting): Entry;
  /** Adds a step that writes something other than an entry, such as a crafted item. It runs last, and may run again. */
  after(step: () => Promise<void>): void;
}
