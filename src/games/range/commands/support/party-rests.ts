import {
  actorAt,
  findActor,
  isActor,
  ledgerOf,
  partyLedger,
  type ActorLike,
  type AdventurerActor,
} from "../../../../core/data/actors.ts";
import { findGroupRequest } from "../../../../core/data/requests.ts";
import { signedChange, flag, oneOf, optionalText, optionsOf, entriesOf, quote } from "../../../../rules/input.ts";
import type { Entry } from "../../../../rules/ledger/entry.ts";
import { idOf } from "../../../../rules/ledger/keys.ts";
import { draftUndo } from "../../../../rules/ledger/undo.ts";
import { effectsOf } from "../../../../rules/range/effects.ts";
import { Adjustment } from "../../../../rules/range/kinds.ts";
import { MAX_WEARINESS } from "../../../../rules/range/odds.ts";
import { draftRest } from "../../../../rules/range/recovery.ts";
import { refuse } from "../../../../rules/refusal.ts";
import { answerOf, exposureOf, isAway, isClosed, answerLinks } from "../../../../rules/table/requests.ts";
import { Exposure, PartyRest } from "../../../../rules/table/kinds.ts";
import { Transaction, write } from "../../../../core/commands/support/transaction.ts";
import { byGM, findParty } from "../../../../core/commands/support/party.ts";
import { findAdventurer, ownedAdventurer, requireGM } from "../../../../core/commands/support/permissions.ts";
import { acceptFirstAid } from "./offers.ts";
import { requestMembers, requireMember } from "../../../../core/commands/request.ts";

function findRest(id: string): PartyRest {
  const call = findGroupRequest(id);
  return PartyRest.is(call) ? call : refuse("unknownCall", { value: quote(id) });
}

/** Anyone may call one. Resolves to its id. */
export async function partyRest(
  length: "short" | "long",
  options?: { sheltered?: boolean; members?: readonly ActorLike[]; text?: string },
): Promise<string> {
  const { sheltered, members, text } = optionsOf(options);
  const resting = requestMembers(members).filter(({ uuid }) => findAdventurer(uuid));
  const fields = {
    length: oneOf(length, "rest", ["short", "long"]),
    sheltered: flag(sheltered, "sheltered") || undefined,
  };
  return idOf(
    await write(
      await findParty(),
      PartyRest.draft({ ...fields, members: resting, text: optionalText(text, "text"), ...byGM() }),
    ),
  );
}

/** Corruption goes in an entry of its own, which only the GM and whoever joined can read. */
function addExposure(
  transaction: Transaction,
  actor: AdventurerActor,
  rest: PartyRest,
  joined: Entry,
  by: number,
): void {
  const before = answerOf(transaction.ledgers(actor), rest, "exposure");
  const [applied] = before ? effectsOf(before) : [];
  if ((applied && "by" in applied ? applied.by : 0) === by) return;
  if (before) transaction.add(actor, draftUndo(transaction.ledgers(actor), before));
  const hide = { mode: "gm" as const, user: joined.by };
  if (by)
    transaction.add(
      actor,
      Adjustment.draft({
        topic: answerLinks(rest, "exposure").topic,
        of: joined.key,
        rider: true,
        hide,
        effects: [{ type: "corruption", by }],
      }),
    );
}

async function addJoin(transaction: Transaction, actor: AdventurerActor, rest: PartyRest): Promise<void> {
  const before = answerOf(ledgerOf(actor), rest);
  if (!before && rest.length === "long") await acceptFirstAid(actor);
  const joined = before ?? transaction.add(actor, draftRest(actor.system.now, rest.length, rest, answerLinks(rest)));
  addExposure(transaction, actor, rest, joined, exposureOf(partyLedger(), rest, actor.uuid));
}

function adventurersIn({ members }: PartyRest): AdventurerActor[] {
  return members.map(({ uuid }) => actorAt(uuid)).filter((actor) => isActor(actor, "adventurer"));
}

export async function joinRest(wanted: ActorLike, id: string): Promise<void> {
  const actor = ownedAdventurer(wanted);
  const rest = findRest(id);
  if (answerOf(ledgerOf(actor), rest)) return;
  requireMember(rest, actor);
  const transaction = new Transaction();
  await addJoin(transaction, actor, rest);
  await transaction.commit();
}

export async function restAll(id: string): Promise<void> {
  requireGM();
  const rest = findRest(id);
  if (isClosed(partyLedger(), rest)) refuse("callClosed");
  const transaction = new Transaction();
  for (const actor of adventurersIn(rest))
    if (!isAway(partyLedger(), actor.uuid)) await addJoin(transaction, actor, rest);
  await transaction.commit();
}

/** Sets a long rest's change in corruption for each character, also for those who have joined already. */
export async function setExposure(id: string, changes: Record<string, number | string>): Promise<void> {
  requireGM();
  const rest = findRest(id);
  if (rest.length === "short") refuse("shortCorruption");
  const amounts = Object.fromEntries(rest.members.map(({ uuid }) => [uuid, exposureOf(partyLedger(), rest, uuid)]));
  for (const [wanted, by] of entriesOf(changes, "corruption")) {
    const actor = findActor(wanted);
    if (!(actor.uuid in amounts)) refuse("notCalled", { name: actor.name });
    amounts[actor.uuid] = signedChange(by, "corruption", MAX_WEARINESS);
  }
  const transaction = new Transaction();
  transaction.add(
    await findParty(),
    Exposure.draft({ of: rest.key, rider: true, hide: { mode: "gm", user: game.user.id }, amounts }),
  );
  for (const actor of adventurersIn(rest)) {
    const joined = answerOf(ledgerOf(actor), rest);
    if (joined) addExposure(transaction, actor, rest, joined, amounts[actor.uuid] ?? 0);
  }
  await transaction.commit();
}
