import { list } from "../../../rules/input.ts";
import type { Links, Place, Reference } from "../../../rules/ledger/entry.ts";
import { refuse } from "../../../rules/refusal.ts";
import { answerLinks, answerOf, requireAsked, type GroupRequest } from "../../../rules/table/requests.ts";
import { findActor, ledgerOf, partyLedger } from "../../data/actors.ts";
import { isCharacter, presentMembers } from "../../data/characters.ts";
import { referenceTo } from "../../data/secrets.ts";
import type { ActorLike, AnyActor } from "../../data/types.ts";

/** Those named, or else everyone who is not away. */
export function requestMembers(wanted: readonly ActorLike[] | undefined): Reference[] {
  const actors = wanted ? [...new Set(list(wanted, "characters").map(findActor))] : presentMembers();
  if (!actors.length) refuse("nobodyChosen");
  return actors.map((actor: AnyActor) => {
    const member = referenceTo(actor);
    return isCharacter(actor) ? member : refuse("notCharacter", member);
  });
}

/** The slot of an actor's answer to a request. It refuses a second answer. */
export function answerPlace(actor: AnyActor, request: GroupRequest, part?: string): Links & Place {
  requireAsked(partyLedger(), request, actor);
  if (answerOf(ledgerOf(actor), request, part)) refuse("alreadyAnswered", { name: actor.name });
  return answerLinks(request, part);
}
