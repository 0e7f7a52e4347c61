import * as v from "valibot";
import { wholeNumber } from "../../../rules/input.ts";
import type { Draft, Entry } from "../../../rules/ledger/entry.ts";
import { deferredOption, option, parseOptions, type Typed } from "../../../rules/options.ts";
import { refuse } from "../../../rules/refusal.ts";
import { causedSlot, draftCausedTick, MAX_SEGMENTS, type Clock } from "../../../rules/table/clocks.ts";
import { partyActor } from "../../data/actors.ts";
import { findClock } from "../../data/clocks.ts";
import { labelled } from "../../data/descriptions.ts";
import { isHiddenCombatant, isPublic, nameOf } from "../../data/secrets.ts";
import type { AnyActor } from "../../data/types.ts";
import { byGM } from "./party.ts";
import type { PendingWrites } from "./pending-writes.ts";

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
export function addClockEntry(writes: PendingWrites, draft: Draft, secret: boolean | undefined): void {
  const hide = secret ? { mode: "gm" as const, user: game.user.id } : undefined;
  writes.add(partyActor() ?? refuse("noParty"), { ...draft, ...byGM(), hide }, { chat: !secret });
}

/** Adds the tick that an entry causes, unless it has had one. `what` names the cause, such as "Twist". */
export function addCausedTick(
  writes: PendingWrites,
  ticking: Ticking | undefined,
  { actor, entry }: { actor: AnyActor; entry: Entry },
  what: string,
): void {
  const party = partyActor();
  if (!ticking || !party) return;
  const [ledger, slot] = [writes.ledgers(party), causedSlot(entry)];
  if (ledger.inSlot(slot) || ledger.isDead(slot)) return;
  const isKnown = isPublic(writes.ledgers(actor), entry) && !isHiddenCombatant(actor);
  const reason = isKnown ? labelled(nameOf(actor), what) : undefined;
  addClockEntry(writes, draftCausedTick(ticking.clock, ticking.steps, entry, reason), ticking.clock.secret);
}
