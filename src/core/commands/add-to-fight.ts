import { list } from "../../rules/input.ts";
import { refuse } from "../../rules/refusal.ts";
import { findActor } from "../data/actors.ts";
import { findCombat, isInCombat } from "../data/combats.ts";
import type { ActorLike, AnyActor, AnyCombat, CombatLike } from "../data/types.ts";
import { actorTypeOf } from "../registry.ts";
import { command } from "./support/command.ts";
import { requireGM } from "./support/permissions.ts";
import { share } from "./support/sharing.ts";

/** Makes a combatant of each actor, and shares it if the table has no GM. */
export async function addCombatants(combat: AnyCombat, actors: readonly AnyActor[], hidden = false): Promise<void> {
  const data = actors.map(({ id, token }) =>
    token
      ? { actorId: token.actorId, tokenId: token.id, sceneId: token.parent?.id, hidden: token.hidden }
      : { actorId: id, hidden },
  );
  await combat.createEmbeddedDocuments("Combatant", data);
  await share(actors);
  for (const actor of actors) await actorTypeOf(actor)?.sync?.(actor);
}

/** Finds the actor in the world, importing it first if it is in a compendium. */
async function inWorld(wanted: ActorLike): Promise<AnyActor> {
  const packed: unknown =
    typeof wanted === "string" && wanted.startsWith("Compendium.") ? await fromUuid(wanted) : wanted;
  if (!(packed instanceof Actor) || !packed.pack) return findActor(wanted);
  return findActor(await getDocumentClass("Actor").create(game.actors.fromCompendium(packed)));
}

/** Adds actors to an encounter, by default the one on show, which is created if need be. Resolves to its id. */
export async function addToEncounter(wanted: readonly ActorLike[], where?: CombatLike): Promise<string> {
  requireGM();
  const actors = [...new Set(await Promise.all(list(wanted, "characters").map(inWorld)))];
  if (!actors.length) refuse("nobodyChosen");
  const existing = where ? findCombat(where) : game.combat;
  for (const actor of actors) {
    if (actor.type === "party") refuse("notCombatant", { name: actor.name });
    if (existing && isInCombat(existing, actor)) refuse("alreadyInFight", { name: actor.name });
  }
  const combat = findCombat(existing ?? (await getDocumentClass("Combat").create({ active: true })));
  await addCombatants(combat, actors);
  return combat.id ?? "";
}

export const addToFight = command(addToEncounter);
