import type { Transaction } from "../../../../core/commands/support/transaction.ts";
import { actorAt, isActor, ledgerOf, partyLedger } from "../../../../core/data/actors.ts";
import { findGroupRequest } from "../../../../core/data/requests.ts";
import { quote } from "../../../../rules/input.ts";
import type { Entry } from "../../../../rules/ledger/entry.ts";
import { PartyRest } from "../../../../rules/range/party-kinds.ts";
import { draftExposure, draftJoin, exposureOf } from "../../../../rules/range/party-rest.ts";
import { refuse } from "../../../../rules/refusal.ts";
import { answerOf } from "../../../../rules/table/requests.ts";
import type { AdventurerActor } from "../../data/actors.ts";
import { acceptFirstAid } from "../accept.ts";

export function findRest(id: string): PartyRest {
  const request = findGroupRequest(id);
  return PartyRest.is(request) ? request : refuse("unknownCall", { value: quote(id) });
}

/** Adds the change in corruption that a party rest gives one member. */
export function addExposure(
  transaction: Transaction,
  actor: AdventurerActor,
  rest: PartyRest,
  joined: Entry,
  by: number,
): void {
  for (const draft of draftExposure(transaction.ledgers(actor), rest, joined, by)) transaction.add(actor, draft);
}

/** Adds one member's part in a party rest: the rest itself, and their change in corruption. */
export async function addJoin(transaction: Transaction, actor: AdventurerActor, rest: PartyRest): Promise<void> {
  const before = answerOf(ledgerOf(actor), rest);
  if (!before && rest.length === "long") await acceptFirstAid(actor);
  const joined = before ?? transaction.add(actor, draftJoin(actor.system.now, rest));
  addExposure(transaction, actor, rest, joined, exposureOf(partyLedger(), rest, actor.uuid));
}

export function adventurersIn({ members }: PartyRest): AdventurerActor[] {
  return members.map(({ uuid }) => actorAt(uuid)).filter((actor) => isActor(actor, "adventurer"));
}
