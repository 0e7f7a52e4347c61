import { findActor, ledgerOf, partyLedger, type ActorLike, type AnyActor } from "../../data/actors.ts";
import { findCall } from "../../data/calls.ts";
import { isCharacter, members } from "../../data/characters.ts";
import { change, flag, LIMITS, list, optionalText, optionsOf, requiredText } from "../../rules/input.ts";
import type { Links, Place, Reference } from "../../rules/ledger/entry.ts";
import { idOf } from "../../rules/ledger/keys.ts";
import { refuse } from "../../rules/refusal.ts";
import { answerOf, draftClose, isAway, isClosed, placeFor, type Call, type Part } from "../../rules/table/calls.ts";
import { Away, PartyRest, Request } from "../../rules/table/kinds.ts";
import { optionalDifficulty, type DifficultyInput } from "../../rules/worldlines/difficulty.ts";
import { write } from "../click.ts";
import { byGM, findParty } from "../party.ts";
import { owned, requireGM } from "../permissions.ts";

/** Those named, or else everyone who is not away. */
export function called(wanted: readonly ActorLike[] | undefined): Reference[] {
  const actors = wanted
    ? [...new Set(list(wanted, "characters").map(findActor))]
    : members().filter(({ uuid }) => !isAway(partyLedger(), uuid));
  if (!actors.length) refuse("nobodyChosen");
  return actors.map((actor: AnyActor) => {
    const { uuid, name } = actor;
    return isCharacter(actor) ? { uuid, name } : refuse("notCharacter", { name });
  });
}

export interface RequestOptions extends DifficultyInput {
  members?: readonly ActorLike[];
  skill?: string;
  modifier?: number | string;
}

/** Posts the failure that will happen. Resolves to the request's id. */
export async function request(failure: string, options?: RequestOptions): Promise<string> {
  requireGM();
  const given = optionsOf(options);
  const draft = Request.draft({
    text: requiredText(failure, "failureText"),
    members: called(given.members),
    skill: optionalText(given.skill, "skill", LIMITS.name),
    modifier: change(given.modifier, "modifier") || undefined,
    difficulty: optionalDifficulty(given),
    gm: true,
  });
  return idOf(await write(await findParty(), draft));
}

export function requireMember(call: Call, actor: AnyActor): void {
  if (!call.members.some(({ uuid }) => uuid === actor.uuid)) refuse("notCalled", { name: actor.name });
  if (isClosed(partyLedger(), call)) refuse("callClosed");
}

/** The slot of a roll that answers a request, or of the first aid that goes with a party rest. */
export function answerPlace(actor: AnyActor, id: string): Links & Place {
  const call = findCall(id);
  const part: Part = PartyRest.is(call) ? "aid" : "answer";
  requireMember(call, actor);
  return answerOf(ledgerOf(actor), call, part) ? refuse("alreadyAnswered", { name: actor.name }) : placeFor(call, part);
}

/** A GM closes any call, and a player one that they made. */
export async function close(id: string): Promise<void> {
  const call = findCall(id);
  if (call.by !== game.user.id) requireGM();
  if (!isClosed(partyLedger(), call))
    await write(await findParty(), { ...draftClose(call), ...byGM() }, { chat: false });
}

/** Rounds and requests do not wait for a character who is away. */
export async function setAway(wanted: ActorLike, value = true): Promise<void> {
  const { uuid, name } = owned(findActor(wanted));
  const away = flag(value, "away");
  if (isAway(partyLedger(), uuid) !== away)
    await write(await findParty(), Away.draft({ member: { uuid, name }, away }));
}
