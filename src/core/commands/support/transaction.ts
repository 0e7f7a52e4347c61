import { wasArchived } from "../../../rules/episodes/episodes.ts";
import type { Draft, Entry } from "../../../rules/ledger/entry.ts";
import type { Ledger } from "../../../rules/ledger/ledger.ts";
import { stamp } from "../../../rules/ledger/write.ts";
import { refuse } from "../../../rules/refusal.ts";
import { ledgerOf } from "../../data/actors.ts";
import { requireKnownFormat } from "../../data/format.ts";
import { aliasOf, exposesCombatant } from "../../data/secrets.ts";
import type { AnyActor, Ledgers } from "../../data/types.ts";
import { actorTypeOf } from "../../registry.ts";
import { requireNotArchived } from "./archived.ts";
import { post } from "./chat.ts";
import type { PendingWrites, Posting } from "./pending-writes.ts";
import { owned } from "./permissions.ts";
import { syncActor } from "./sync.ts";

const INTERRUPTED = Symbol("interrupted transaction");

interface Write {
  added: Record<string, string>;
  entries: Entry[];
  /** The ledger with `added` in it, built when something asks. */
  ahead?: Ledger;
}

/** Gathers the entries of one command, then writes them: once to each actor, and only if nothing was refused. */
export class Transaction implements PendingWrites {
  readonly #writes = new Map<AnyActor, Write>();
  readonly #posts: [AnyActor, Entry, Posting][] = [];
  readonly #lastSteps: (() => Promise<void>)[] = [];

  /** The ledgers as they will be once this is committed. */
  readonly ledgers: Ledgers = (actor) => {
    const write = this.#writes.get(actor);
    return write ? (write.ahead ??= ledgerOf(actor).with(write.added)) : ledgerOf(actor);
  };

  add(actor: AnyActor, draft: Draft, { chat = !draft.rider, ...posting }: Posting = {}): Entry {
    owned(actor);
    requireKnownFormat(actor);
    requireNotArchived(this.ledgers(actor), draft);
    const writer = { user: game.user.id, now: Date.now(), nonce: foundry.utils.randomID(10) };
    const { entry, json } = stamp(this.ledgers(actor), { ...draft, alias: aliasOf(actor) }, writer);
    const { added, entries = [] } = this.#writes.get(actor) ?? {};
    this.#writes.set(actor, { added: { ...added, [entry.key]: json }, entries: [...entries, entry] });
    if (chat) this.#posts.push([actor, entry, posting]);
    return entry;
  }

  after(step: () => Promise<void>): void {
    this.#lastSteps.push(step);
  }

  /** Adds the seals that are due, then sends everything. */
  async commit(): Promise<void> {
    for (const [actor, { entries }] of this.#writes) {
      for (const seal of actorTypeOf(actor)?.seals?.(actor, this.ledgers, entries) ?? []) this.add(actor, seal);
    }

    await this.send();
  }

  /** Writes and posts whatever is still missing, so it can be called again after an interruption. */
  async send(): Promise<void> {
    try {
      await this.#writeMissing();
    } catch (error) {
      // The error carries the transaction back to the dialog, which can then finish it.
      throw Object.defineProperty(Object(error), INTERRUPTED, { value: this, configurable: true });
    }
  }

  async #writeMissing(): Promise<void> {
    for (const [actor, { added }] of this.#writes) {
      const isSaved = (): boolean =>
        Object.keys(added).every((key) => ledgerOf(actor).get(key) ?? wasArchived(ledgerOf(actor), key));
      if (!isSaved()) await actor.update({ system: { ledger: added } });
      // A module's hook can cancel an update without an error.
      if (!isSaved()) refuse("notSaved", { name: actor.name });
    }
    for (const [actor, entry, posting] of this.#posts)
      if (!exposesCombatant(actor, entry)) await post(actor, entry, posting);
    // Of two tabs that made the same click, only the one that counts updates the icons.
    for (const [actor, { entries }] of this.#writes)
      if (entries.some((entry) => ledgerOf(actor).standing(entry) !== "rival")) await syncActor(actor);
    for (const step of this.#lastSteps) await step();
  }

  /** Its entries that the server has saved, and that are live. */
  saved(): Entry[] {
    return [...this.#writes].flatMap(([actor, { entries }]) =>
      entries.filter((entry) => ledgerOf(actor).isLive(entry) || wasArchived(ledgerOf(actor), entry.key)),
    );
  }
}

/** The transaction that an error cut short, if it came from one. */
export function interruptedBy(error: unknown): Transaction | undefined {
  return Reflect.get(Object(error), INTERRUPTED);
}

/** Commits whatever `fill` adds to a new transaction, and resolves to what it returns. */
export async function transact<Result>(fill: (transaction: Transaction) => Result): Promise<Result> {
  const transaction = new Transaction();
  const result = fill(transaction);
  await transaction.commit();
  return result;
}

/** Writes one entry, in a transaction of its own. */
export function write(actor: AnyActor, draft: Draft, posting?: Posting): Promise<Entry> {
  return transact((transaction) => transaction.add(actor, draft, posting));
}
