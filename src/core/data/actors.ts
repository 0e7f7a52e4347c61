import { quote } from "../../rules/input.ts";
import type { Ledger } from "../../rules/ledger/ledger.ts";
import { refuse } from "../../rules/refusal.ts";
import { isTemporary, selfCheck, TEMPORARY_PARTY } from "../platform/self-check.ts";
import { allGames, parseLedger } from "../registry.ts";
import { actorNamed } from "./actor-names.ts";
import { LedgerModel } from "./models/ledger-model.ts";
import { PARTY_ID } from "./models/party.ts";
import type { ActorLike, AnyActor, Ledgers } from "./types.ts";

export function isActor<Type extends Actor.SubType>(
  actor: AnyActor | null | undefined,
  type: Type,
): actor is Actor.OfType<Type> {
  return actor?.type === type;
}

export function ledgerOf(actor: AnyActor): Ledger {
  const system: unknown = actor.system;
  // A module may add an actor type of its own.
  return system instanceof LedgerModel ? system.parsedLedger : parseLedger(actor.uuid, {});
}

export function actorAt(uuid: string | undefined): AnyActor | undefined {
  if (!uuid || !/^(Actor|Scene)\./.test(uuid)) return undefined;
  const found: unknown = fromUuidSync(uuid, { strict: false });
  // A token that has since been linked resolves to a different actor.
  return found instanceof Actor && found.uuid === uuid ? found : undefined;
}

export function findActor(wanted: ActorLike | null | undefined): AnyActor {
  if (wanted instanceof Actor)
    return wanted.pack ? wanted : (actorAt(wanted.uuid) ?? refuse("noActor", { value: wanted.name }));
  const found =
    typeof wanted === "string" ? (actorAt(wanted) ?? game.actors.get(wanted) ?? actorNamed(wanted)) : wanted?.actor;
  return found instanceof Actor ? found : refuse("noActor", { value: quote(wanted) });
}

/** Every actor of a type in the world, unlinked tokens' own included. */
export function actorsOf<Type extends Actor.SubType>(type: Type): Actor.OfType<Type>[] {
  const found: (AnyActor | null)[] = [...game.actors.contents];
  for (const scene of game.scenes) {
    for (const token of scene.tokens) {
      if (!token.actorLink && game.actors.get(token.actorId ?? "")?.type === type) found.push(token.actor);
    }
  }
  return found.filter((actor) => isActor(actor, type)).filter(({ uuid }) => isTemporary(uuid) === !!selfCheck.game);
}

export function partyActor(): AnyActor | undefined {
  return game.actors.get(selfCheck.game ? TEMPORARY_PARTY : PARTY_ID);
}

/** The party's ledger. It is empty until a GM has visited the world. */
export function partyLedger(): Ledger {
  const party = partyActor();
  return party ? ledgerOf(party) : parseLedger("", {});
}

export function ledgerAt(uuid: string): Ledger | undefined {
  const actor = actorAt(uuid);
  return actor && ledgerOf(actor);
}

/** Every actor that has a ledger. */
export function allActors(): AnyActor[] {
  const types = allGames().flatMap(({ actors }) => Object.keys(actors) as Actor.SubType[]);
  return [...types, "person" as const, "party" as const].flatMap((type): AnyActor[] => actorsOf(type));
}

/** Every actor's ledger as it is, but this one in place of its actor's. It may be an archived one. */
export function ledgersWith(ledger: Ledger): Ledgers {
  return (actor) => (actor.uuid === ledger.uuid ? ledger : ledgerOf(actor));
}
