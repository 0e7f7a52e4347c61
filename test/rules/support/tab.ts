import type { StoredLedger } from "../../../src/rules/ledger/contents.ts";
import type { Draft, Entry } from "../../../src/rules/ledger/entry.ts";
import { blockers, draftUndo } from "../../../src/rules/ledger/undo.ts";
import { stamp, type Writer } from "../../../src/rules/ledger/write.ts";
import { readLedger } from "../../../src/rules/read.ts";

let ticks = 0;

/** A writer with a new nonce, whose clock is ahead of every earlier one's. */
export function nextWriter(): Writer {
  ticks += 1;
  return { user: "player", now: 1_800_000_000_000 + ticks * 1000, nonce: `n${String(ticks).padStart(11, "0")}` };
}

/** One tab's view of one actor, in either game. */
export class Tab<Sheet extends object = object> {
  ledger;

  constructor(
    readonly sheet = {} as Sheet,
    readonly uuid = `Actor.${nextWriter().nonce}`,
    stored: StoredLedger = {},
  ) {
    this.ledger = readLedger(uuid, stored);
  }

  /** Another tab, which sees nothing that happens after this. */
  tab(stored = this.ledger.stored): this {
    return Reflect.construct(this.constructor, [this.sheet, this.uuid, stored]);
  }

  receive(...tabs: Tab[]) {
    for (const tab of tabs) this.ledger = this.ledger.with(tab.ledger.stored);
    return this;
  }

  write(draft: Draft | undefined, writer: Partial<Writer> = {}) {
    if (!draft) throw new Error("The rules drafted nothing.");
    const { entry, json } = stamp(this.ledger, draft, { ...nextWriter(), ...writer });
    this.ledger = this.ledger.with({ [entry.key]: json });
    return entry;
  }

  blockers(entry: Entry, ...others: Tab[]) {
    const ledgers = others.map(({ ledger }) => ledger);
    return blockers(this.ledger, entry, ledgers).map((blocker) => blocker.entry);
  }

  undo(entry: Entry) {
    return this.write(draftUndo(this.ledger, entry));
  }

  standings(...entries: Entry[]) {
    return entries.map((entry) => this.ledger.standing(entry));
  }
}
