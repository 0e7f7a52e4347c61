import type { Draft, Entry, Links, Place } from "../ledger/entry.ts";
import { idOf, nonceOf } from "../ledger/keys.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { Away, Close, Exposure, type PartyRest, type RollRequest } from "./kinds.ts";

/** Something that the party asks of each of its members, once. */
export type GroupRequest = RollRequest | PartyRest;

/** What a member does about a call. A rest has three parts, each with its own slot. */
export type AnswerPart = "answer" | "aid" | "exposure";

export function answerLinks(request: Entry, part: AnswerPart = "answer"): Links & Place & { topic: string } {
  return { topic: `${part}-${nonceOf(request)}`, needs: [idOf(request)] };
}

export function answerOf(member: Ledger, request: Entry, part?: AnswerPart): Entry | undefined {
  return member.inSlot(member.slotFor(answerLinks(request, part).topic));
}

export function isClosed(party: Ledger, request: Entry): boolean {
  return party.standing(request) !== "live" || party.followUps(request).some(Close.is);
}

export function draftClose(request: Entry): Draft {
  return Close.draft({ topic: `close-${nonceOf(request)}`, of: request.key });
}

export function isAway(party: Ledger, uuid: string): boolean {
  return party.all(Away).findLast(({ member }) => member.uuid === uuid)?.away ?? false;
}

export function exposureOf(party: Ledger, rest: Entry, uuid: string): number {
  return party.followUps(rest).findLast(Exposure.is)?.amounts[uuid] ?? 0;
}
