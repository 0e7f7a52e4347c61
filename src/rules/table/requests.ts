import type { Draft, Entry, EntryOf, Links, Place, Reference } from "../ledger/entry.ts";
import { idOf, nonceOf } from "../ledger/keys.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { allNamed } from "../names.ts";
import { refuse } from "../refusal.ts";
import { Away, Close } from "./kinds.ts";

/** An entry on the party that asks each of its members to answer once, such as a roll request or a party rest. */
export type GroupRequest = Entry & { members: Reference[] };

export function isGroupRequest(entry: Entry): entry is GroupRequest {
  return "members" in entry;
}

/** Where a member's answer goes. A request that takes several answers from one member gives each a `part`. */
export function answerLinks(request: Entry, part = "answer"): Links & Place & { topic: string } {
  return { topic: `${part}-${nonceOf(request)}`, needs: [idOf(request)] };
}

export function answerOf(member: Ledger, request: Entry, part?: string): Entry | undefined {
  return member.inSlot(member.slotFor(answerLinks(request, part).topic));
}

/** The skill that a request suggests, if exactly one of these fits. Otherwise the player picks. */
export function suggestedSkill<Skill extends { id: string; name: string }>(
  skills: readonly Skill[],
  wanted = "",
): Skill | undefined {
  const named = allNamed(skills, wanted);
  return skills.find(({ id }) => id === wanted) ?? (named.length === 1 ? named[0] : undefined);
}

export function isClosed(party: Ledger, request: Entry): boolean {
  return !party.isLive(request) || party.followUps(request).some(Close.is);
}

export function draftClose(request: Entry): Draft {
  return Close.draft({ topic: `close-${nonceOf(request)}`, of: request.key });
}

/** The entry that last marked a member away or back. */
export function latestAway(party: Ledger, uuid: string): EntryOf<typeof Away> | undefined {
  return party.all(Away).findLast(({ member }) => member.uuid === uuid);
}

export function isAway(party: Ledger, uuid: string): boolean {
  return latestAway(party, uuid)?.away ?? false;
}

/** Refuses someone who was not asked, and any answer once the request is closed. */
export function requireAsked(party: Ledger, request: GroupRequest, { uuid, name }: Reference): void {
  if (!request.members.some((member) => member.uuid === uuid)) refuse("notCalled", { name });
  if (isClosed(party, request)) refuse("callClosed");
}
