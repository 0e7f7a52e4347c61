import { findActor, ledgerOf, partyLedger, type ActorLike, type AnyActor } from "../data/actors.ts";
import { findGroupRequest } from "../data/requests.ts";
import { isCharacter, partyMembers } from "../data/characters.ts";
import { signedChange, flag, LIMITS, list, optionalText, optionsOf, requiredText } from "../../rules/input.ts";
import type { Links, Place, Reference } from "../../rules/ledger/entry.ts";
import { idOf } from "../../rules/ledger/keys.ts";
import { refuse } from "../../rules/refusal.ts";
import {
  answerOf,
  draftClose,
  isAway,
  isClosed,
  answerLinks,
  type GroupRequest,
  type AnswerPart,
} from "../../rules/table/requests.ts";
import { Away, PartyRest, RollRequest } from "../../rules/table/kinds.ts";
import { optionalDifficulty, type DifficultyInput } from "../../rules/worldlines/difficulty.ts";
import { write } from "./support/transaction.ts";
import { byGM, findParty } from "./support/party.ts";
import { owned, requireGM } from "./support/permissions.ts";

/** Those named, or else everyone who is not away. */
export function requestMembers(wanted: readonly ActorLike[] | undefined): Reference[] {
  const actors = wanted
    ? [...new Set(list(wanted, "characters").map(findActor))]
    : partyMembers().filter(({ uuid }) => !isAway(partyLedger(), uuid));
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
  const draft = RollRequest.draft({
    text: requiredText(failure, "failureText"),
    members: requestMembers(given.members),
    skill: optionalText(given.skill, "skill", LIMITS.name),
    modifier: signedChange(given.modifier, "modifier") || undefined,
    difficulty: optionalDifficulty(given),
    gm: true,
  });
  return idOf(await write(await findParty(), draft));
}

export function requireMember(request: GroupRequest, actor: AnyActor): void {
  if (!request.members.some(({ uuid }) => uuid === actor.uuid)) refuse("notCalled", { name: actor.name });
  if (isClosed(partyLedger(), request)) refuse("callClosed");
}

/** The slot of a roll that answers a request, or of the first aid that goes with a party rest. */
export function answerPlace(actor: AnyActor, id: string): Links & Place {
  const request = findGroupRequest(id);
  const part: AnswerPart = PartyRest.is(request) ? "aid" : "answer";
  requireMember(request, actor);
  return answerOf(ledgerOf(actor), request, part)
    ? refuse("alreadyAnswered", { name: actor.name })
    : answerLinks(request, part);
}

/** A GM closes any call, and a player one that they made. */
export async function close(id: string): Promise<void> {
  const request = findGroupRequest(id);
  if (request.by !== game.user.id) requireGM();
  if (!isClosed(partyLedger(), request))
    await write(await findParty(), { ...draftClose(request), ...byGM() }, { chat: false });
}

/** Rounds and requests do not wait for a character who is away. */
export async function setAway(wanted: ActorLike, value = true): Promise<void> {
  const { uuid, name } = owned(findActor(wanted));
  const away = flag(value, "away");
  if (isAway(partyLedger(), uuid) !== away)
    await write(await findParty(), Away.draft({ member: { uuid, name }, away }));
}
