import { quote } from "../../rules/input.ts";
import type { Entry } from "../../rules/ledger/entry.ts";
import { splitId } from "../../rules/ledger/keys.ts";
import type { Ledger } from "../../rules/ledger/ledger.ts";
import { canSee } from "../../rules/ledger/visibility.ts";
import { readLedger } from "../../rules/read.ts";
import { refuse } from "../../rules/refusal.ts";
import { LedgerModel } from "./models/ledger-model.ts";
import { PARTY_ID } from "./models/party.ts";

export type AnyActor = Actor.Implementation;

/** How a macro may name an actor: itself, its token or combatant, or its UUID, id or name. */
export type ActorLike = AnyActor | { actor: AnyActor | null } | string;

/** Where ledgers are read from. A click in progress supplies its own, with its entries already in. */
export type Ledgers = (actor: AnyActor) => Ledger;

export function isActor<Type extends Actor.SubType>(
  actor: AnyActor | null | undefined,
  type: Type,
): actor is Actor.OfType<Type> {
  return actor?.type === type;
}

export function ledgerOf(actor: AnyActor): Ledger {
  const system: unknown = actor.system;
  // A module may add an actor type of its own.
  return system instanceof LedgerModel ? system.parsedLedger : readLedger(actor.uuid, {});
}

export function actorAt(uuid: string | undefined): AnyActor | undefined {
  if (!uuid || !/^(Actor|Scene)\./.test(uuid)) return undefined;
  const found: unknown = fromUuidSync(uuid, { strict: false });
  // A token that has since been linked answers with another actor.
  return found instanceof Actor && found.uuid === uuid ? found : undefined;
}

export function findActor(wanted: ActorLike | null | undefined): AnyActor {
  if (wanted instanceof Actor)
    return wanted.pack ? wanted : (actorAt(wanted.uuid) ?? refuse("noActor", { value: wanted.name }));
  const found =
    typeof wanted === "string"
      ? (actorAt(wanted) ?? game.actors.get(wanted) ?? game.actors.getName(wanted))
      : wanted?.actor;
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
  return found.filter((actor) => isActor(actor, type));
}

/** Unlinked tokens of one actor are told apart by their own names. */
export function nameOf(actor: AnyActor): string {
  return actor.token?.name ?? actor.name;
}

export function partyActor(): AnyActor | undefined {
  return game.actors.get(PARTY_ID);
}

/** Empty until a GM has visited the world. */
export function partyLedger(): Ledger {
  const party = partyActor();
  return party ? ledgerOf(party) : readLedger("", {});
}

export interface Located<Found extends Entry = Entry> {
  actor: AnyActor;
  ledger: Ledger;
  entry: Found;
}

export function locate(id: unknown, ledgers: Ledgers = ledgerOf): Located | undefined {
  if (typeof id !== "string") return undefined;
  const { on, key } = splitId(id);
  const actor = actorAt(on);
  const ledger = actor && ledgers(actor);
  const entry = ledger?.get(key);
  return actor && ledger && entry && { actor, ledger, entry };
}

/** An entry's id on this actor, which differs from its own when it was inherited. */
export function idOn(ledger: Ledger, entry: Entry): string {
  return `${ledger.uuid}#${entry.key}`;
}

export function isVisible(ledger: Ledger, entry: Entry): boolean {
  if (canSee(ledger, entry, { id: game.user.id, isGM: game.user.isGM })) return true;
  // An answer to a hidden roll on another actor comes into the open with that roll.
  const answered = locate(ledger.root(entry).about);
  return !!answered?.ledger.revealOf(answered.entry);
}

export function findEntry(id: unknown): Located {
  const found = locate(id) ?? refuse("unknownAction", { value: quote(id) });
  return isVisible(found.ledger, found.entry) ? found : refuse("hidden");
}
