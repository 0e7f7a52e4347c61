import { quote } from "../rules/input.ts";
import { refuse } from "../rules/refusal.ts";
import { answerOf, isAway, isClosed, type Call } from "../rules/table/calls.ts";
import { PartyRest, Request } from "../rules/table/kinds.ts";
import { actorAt, findEntry, ledgerOf, partyLedger, type AnyActor } from "./actors.ts";

export function findCall(id: unknown): Call {
  const { entry } = findEntry(id);
  return Request.is(entry) || PartyRest.is(entry) ? entry : refuse("unknownCall", { value: quote(id) });
}

/** The members that a call still waits for. It skips those who are away. */
export function awaitedBy(call: Call): AnyActor[] {
  const party = partyLedger();
  if (isClosed(party, call)) return [];
  return call.members
    .flatMap(({ uuid }) => actorAt(uuid) ?? [])
    .filter((actor) => !answerOf(ledgerOf(actor), call) && !isAway(party, actor.uuid));
}

export function openCalls(): Call[] {
  const party = partyLedger();
  return [...party.all(Request), ...party.all(PartyRest)].filter((call) => party.owns(call) && awaitedBy(call).length);
}
