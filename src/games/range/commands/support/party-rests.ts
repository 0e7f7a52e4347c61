import { requireNotArchived } from "../../../../core/commands/support/archived.ts";
import { Transaction } from "../../../../core/commands/support/transaction.ts";
import { actorAt, isActor, ledgerOf, partyActor } from "../../../../core/data/actors.ts";
import { findGroupRequest } from "../../../../core/data/requests.ts";
import { usuallyHidden } from "../../../../core/data/secrets.ts";
import { quote } from "../../../../rules/input.ts";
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

/** Adds the change in corruption that the GM has set for a member, if they have joined and not had it. */
export function addExposure(transaction: Transaction, actor: AdventurerActor, rest: PartyRest): void {
  const ledger = transaction.ledgers(actor);
  const joined = answerOf(ledger, rest);
  const party = partyActor();
  if (!joined || !party) return;
  const by = exposureOf(transaction.ledgers(party), rest, actor.uuid);
  for (const draft of draftExposure(ledger, rest, joined, by)) transaction.add(actor, draft);
}

/** Commits, then adds the corruption that a click which crossed with this one has left owing. */
export async function commitWithExposure(
  transaction: Transaction,
  actors: readonly AdventurerActor[],
  rest: PartyRest,
): Promise<void> {
  await transaction.commit();
  const owed = new Transaction();
  for (const actor of actors) addExposure(owed, actor, rest);
  await owed.commit();
}

/** Adds one member's part in a party rest: the rest itself, and their change in corruption. */
export async function addJoin(
  transaction: Transaction,
  actor: AdventurerActor,
  rest: PartyRest,
  keep?: readonly string[],
): Promise<void> {
  const before = answerOf(ledgerOf(actor), rest);
  if (!before && rest.length === "long") {
    // Asked first, so that a refusal leaves no first aid accepted.
    requireNotArchived(ledgerOf(actor), draftJoin(actor.system.now, rest, keep));
    await acceptFirstAid(actor);
  }
  if (!before) transaction.add(actor, { ...draftJoin(actor.system.now, rest, keep), ...usuallyHidden(actor) });
  addExposure(transaction, actor, rest);
}

export function adventurersIn({ members }: PartyRest): AdventurerActor[] {
  return members.map(({ uuid }) => actorAt(uuid)).filter((actor) => isActor(actor, "adventurer"));
}
