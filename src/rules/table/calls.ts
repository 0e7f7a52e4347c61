import type { Draft, Entry, Links, Place } from "../ledger/entry.ts";
import { idOf, nonceOf } from "../ledger/keys.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { Away, Close, Exposure, type PartyRest, type Request } from "./kinds.ts";

/** Something that the party asks of each of its members, once. */
export type Call = Request | PartyRest;

/** What a member does about a call. A rest has three parts, each with its own slot. */
export type Part = "answer" | "aid" | "exposure";

export function placeFor(call: Entry, part: Part = "answer"): Links & Place & { topic: string } {
  return { topic: `${part}-${nonceOf(call)}`, needs: [idOf(call)] };
}

export function answerOf(member: Ledger, call: Entry, part?: Part): Entry | undefined {
  return member.inSlot(member.slotFor(placeFor(call, part).topic));
}

export function isClosed(party: Ledger, call: Entry): boolean {
  return party.standing(call) !== "live" || party.followUps(call).some(Close.is);
}

export function draftClose(call: Entry): Draft {
  return Close.draft({ topic: `close-${nonceOf(call)}`, of: call.key });
}

export function isAway(party: Ledger, uuid: string): boolean {
  return party.all(Away).findLast(({ member }) => member.uuid === uuid)?.away ?? false;
}

export function exposureOf(party: Ledger, rest: Entry, uuid: string): number {
  return party.followUps(rest).findLast(Exposure.is)?.amounts[uuid] ?? 0;
}
