import type { Ledger } from "../../../rules/ledger/ledger.ts";
import { noteRead, WHOLE_LEDGER } from "../../../rules/ledger/reads.ts";
import { Replay, type AnyEffect, type ReplayRules } from "../../../rules/ledger/replay.ts";
import { parseLedger } from "../../registry.ts";
import { notePrepared } from "../ledger-changes.ts";
import { formatField, ledgerField, type IntegerField, type LedgerField } from "./fields.ts";

export type LedgerSchema = { format: IntegerField; ledger: LedgerField };

export function ledgerSchema(): LedgerSchema {
  return { format: formatField(), ledger: ledgerField() };
}

// Foundry may build an actor's model anew at any update, so what the last preparation worked out is kept by actor.
const lastLedgers = new WeakMap<object, Ledger>();
const lastReplays = new WeakMap<object, Replay>();
const replaysByLedger = new WeakMap<Ledger, Replay>();

/** The replay that an actor's numbers come from, if this is or was its ledger. */
export function preparedReplay(ledger: Ledger): Replay | undefined {
  return replaysByLedger.get(ledger);
}

/** Replays an actor's ledger while it is being prepared, going on from its last replay where it can. */
export function prepareReplay<Start, Marks, Effect extends AnyEffect>(
  { parent, parsedLedger }: { parent: object; parsedLedger: Ledger },
  rules: ReplayRules<Start, Marks, Effect>,
  start: Start,
): Replay<Start, Marks, Effect> {
  const last = lastReplays.get(parent);
  const earlier = last?.rules === rules ? (last as Replay<Start, Marks, Effect>) : undefined;
  const replay = new Replay(rules, start, parsedLedger, { earlier });
  lastReplays.set(parent, replay);
  replaysByLedger.set(parsedLedger, replay);
  return replay;
}

/** What every actor type shares: a ledger, brought up to date each time the actor is prepared. */
export abstract class LedgerModel<Schema extends LedgerSchema> extends foundry.abstract.TypeDataModel<
  Schema,
  Actor.Implementation
> {
  declare parsedLedger: Ledger;

  override prepareBaseData(this: {
    parent: { uuid: string | null };
    ledger: Readonly<Record<string, unknown>>;
    parsedLedger: Ledger;
  }): void {
    const uuid = this.parent.uuid ?? "";
    const last = lastLedgers.get(this.parent);
    this.parsedLedger = last?.uuid === uuid ? last.updated(this.ledger) : parseLedger(uuid, this.ledger);
    lastLedgers.set(this.parent, this.parsedLedger);
    if (this.parsedLedger !== last) notePrepared(uuid);
  }

  /** Returns what the replay left. Whatever reads that depends on the whole ledger, which this records. */
  protected replayed<State>(state: State): State {
    noteRead(this.parsedLedger.uuid, WHOLE_LEDGER);
    return state;
  }
}
