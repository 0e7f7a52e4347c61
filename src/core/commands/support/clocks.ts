import * as v from "valibot";
import { wholeNumber } from "../../../rules/input.ts";
import type { Draft, Entry } from "../../../rules/ledger/entry.ts";
import { deferredOption, option, parseOptions, type Typed } from "../../../rules/options.ts";
import { refuse } from "../../../rules/refusal.ts";
import { draftCausedTick, MAX_SEGMENTS, type Clock } from "../../../rules/table/clocks.ts";
import { partyActor } from "../../data/actors.ts";
import { findClock, hasTicked } from "../../data/clocks.ts";
import { labelled } from "../../data/descriptions.ts";
import { isHiddenCombatant, isPublic, nameOf } from "../../data/secrets.ts";
import type { AnyActor } from "../../data/types.ts";
import { byGM } from "./party.ts";
import type { PendingWrites } from "./pending-writes.ts";
import { transact } from "./transaction.ts";

/** A clock to tick, and by how much. */
export interface Ticking {
  clock: Clock;
  steps: number;
}

/** A clock's id or name, to tick it once; or that and a number of ticks. */
export type WantedTick = string | { id: string; by?: Typed };

const TICK = v.object({ id: deferredOption<string>(), by: deferredOption<Typed>() });

export function readTicking(wanted: WantedTick): Ticking {
  const { id, by = 1 } = typeof wanted === "object" ? parseOptions(TICK, wanted) : { id: wanted };
  return { clock: findClock(id), steps: wholeNumber(by, "ticks", -MAX_SEGMENTS, MAX_SEGMENTS) || refuse("noChange") };
}

/** The option `clock` of a command that can tick one. */
export const CLOCK_OPTION = option((wanted: WantedTick | null) => (wanted === null ? undefined : readTicking(wanted)));

/** Adds an entry about a clock to the party. That of a secret one is for GMs alone, and is not posted. */
export function addClockEntry(writes: PendingWrites, draft: Draft, secret: boolean | undefined, chat = !secret): void {
  // A player can tick a secret clock by resolving a round, and the `user` of a hidden entry sees it.
  const hide = secret ? { mode: "gm" as const, user: game.user.isGM ? game.user.id : "" } : undefined;
  writes.add(partyActor() ?? refuse("noParty"), { ...draft, ...byGM(), hide }, { chat });
}

/** Writes an entry about a clock, in a transaction of its own. */
export function writeClockEntry(draft: Draft, secret: boolean | undefined): Promise<void> {
  return transact((writes) => addClockEntry(writes, draft, secret));
}

/** Adds the tick that an entry causes, unless that entry has had one. */
export type CausedTick = (writes: PendingWrites, cause: Entry) => void;

/** The tick for an entry on this actor, if one is wanted. `what` names the entry, such as "Twist". */
export function causedTick(ticking: Ticking | undefined, actor: AnyActor, what: string): CausedTick {
  return (writes, cause) => {
    const party = partyActor();
    if (!ticking || !party || hasTicked(cause)) return;
    const isKnown = isPublic(writes.ledgers(actor), cause) && !isHiddenCombatant(actor);
    const draft = draftCausedTick(
      ticking.clock,
      ticking.steps,
      cause,
      isKnown ? labelled(nameOf(actor), what) : undefined,
    );
    addClockEntry(writes, draft, ticking.clock.secret);
  };
}

/** For a repeated command, whose first call may have been cut off between its entry and its tick. */
export async function finishTick(tick: CausedTick, cause: Entry): Promise<void> {
  await transact((transaction) => tick(transaction, cause));
}
