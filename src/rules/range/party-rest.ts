import type { Draft, Entry } from "../ledger/entry.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { draftUndo } from "../ledger/undo.ts";
import { answerLinks, answerOf } from "../table/requests.ts";
import type { Adventurer } from "./adventurer.ts";
import { effectsOf } from "./effects.ts";
import { Adjustment } from "./kinds.ts";
import { Exposure, type PartyRest } from "./party-kinds.ts";
import { draftRest } from "./recovery.ts";

// A party rest takes three answers from each member: the rest itself, first aid, and the GM's change in corruption.

export const AID = "aid";
const EXPOSURE = "exposure";

/** The change in corruption that the GM has set for one member. */
export function exposureOf(party: Ledger, rest: Entry, uuid: string): number {
  return party.followUps(rest).findLast(Exposure.is)?.amounts[uuid] ?? 0;
}

export function draftJoin(adventurer: Adventurer, rest: PartyRest, keep?: readonly string[]): Draft {
  return draftRest(adventurer, rest.length, { ...rest, keep }, answerLinks(rest));
}

/** The change in corruption that a member has had from this rest. */
function exposureTaken(ledger: Ledger, rest: Entry): number {
  const taken = answerOf(ledger, rest, EXPOSURE);
  const [effect] = taken ? effectsOf(taken) : [];
  return (effect && "by" in effect && effect.by) || 0;
}

/** Whether a member has joined, but has not had what the GM set. That happens when neither tab heard of the other's click. */
export function owesExposure(party: Ledger, rest: Entry, member: Ledger | undefined): boolean {
  return !!member && !!answerOf(member, rest) && exposureTaken(member, rest) !== exposureOf(party, rest, member.uuid);
}

/** Brings a member's corruption from this rest to `by`. It has an entry of its own, for the GM and whoever joined. */
export function draftExposure(ledger: Ledger, rest: PartyRest, joined: Entry, by: number): Draft[] {
  if (exposureTaken(ledger, rest) === by) return [];
  const before = answerOf(ledger, rest, EXPOSURE);
  const exposure = Adjustment.draft({
    topic: answerLinks(rest, EXPOSURE).topic,
    of: joined.key,
    rider: true,
    hide: { mode: "gm", user: joined.by },
    effects: [{ type: "corruption", by }],
  });
  return [...(before ? [draftUndo(ledger, before)] : []), ...(by ? [exposure] : [])];
}
