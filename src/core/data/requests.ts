import { quote } from "../../rules/input.ts";
import { PartyRest } from "../../rules/range/party-kinds.ts";
import { refuse } from "../../rules/refusal.ts";
import { RollRequest } from "../../rules/table/kinds.ts";
import { answerOf, isAway, isClosed, type GroupRequest } from "../../rules/table/requests.ts";
import { actorAt, findEntry, ledgerOf, partyLedger, type AnyActor } from "./actors.ts";

export function findGroupRequest(id: unknown): GroupRequest {
  const { entry } = findEntry(id);
  return RollRequest.is(entry) || PartyRest.is(entry) ? entry : refuse("unknownCall", { value: quote(id) });
}

/** The members that a call still waits for. It skips those who are away. */
export function awaitedMembers(request: GroupRequest): AnyActor[] {
  const party = partyLedger();
  if (isClosed(party, request)) return [];
  return request.members
    .flatMap(({ uuid }) => actorAt(uuid) ?? [])
    .filter((actor) => !answerOf(ledgerOf(actor), request) && !isAway(party, actor.uuid));
}

export function openCalls(): GroupRequest[] {
  const party = partyLedger();
  return [...party.all(RollRequest), ...party.all(PartyRest)].filter(
    (request) => party.owns(request) && awaitedMembers(request).length,
  );
}
