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

export function draftJoin(adventurer: Adventurer, rest: PartyRest): Draft {
  return draftRest(adventurer, rest.length, rest, answerLinks(rest));
}

/** Brings a member's corruption from this rest to `by`. It has an entry of its own, for the GM and whoever joined. */
export function draftExposure(ledger: Ledger, rest: PartyRest, joined: Entry, by: number): Draft[] {
  const before = answerOf(ledger, rest, EXPOSURE);
  const [applied] = before ? effectsOf(before) : [];
  if ((applied && "by" in applied ? applied.by : 0) === by) return [];
  const exposure = Adjustment.draft({
    topic: answerLinks(rest, EXPOSURE).topic,
    of: joined.key,
    rider: true,
    hide: { mode: "gm", user: joined.by },
    effects: [{ type: "corruption", by }],
  });
  return [...(before ? [draftUndo(ledger, before)] : []), ...(by ? [exposure] : [])];
}
