import * as v from "valibot";
import { flag, list } from "../../rules/input.ts";
import { deferredOption, parseOptions, type Given } from "../../rules/options.ts";
import { refuse } from "../../rules/refusal.ts";
import { numberedName } from "../data/actor-names.ts";
import { findActor } from "../data/actors.ts";
import { findCombat, isInCombat } from "../data/combats.ts";
import type { ActorLike, AnyActor, AnyCombat, CombatLike } from "../data/types.ts";
import { makeFresh } from "./start-fresh.ts";
import { command } from "./support/command.ts";
import { requireGM } from "./support/permissions.ts";
import { share } from "./support/sharing.ts";
import { syncActor } from "./support/sync.ts";

const OPTIONS = v.object({
  /** Which of those that fell or fled earlier start fresh: all, none or these. */
  fresh: deferredOption<boolean | readonly ActorLike[]>(),
});

/** The option that marks the combatants which this system creates, so that nobody is asked about them again. */
export const OUR_COMBATANTS = "failForward";

/** Makes a combatant of each actor, and shares it if the table has no GM. */
export async function addCombatants(combat: AnyCombat, actors: readonly AnyActor[], hidden = false): Promise<void> {
  const data = actors.map(({ id, token }) =>
    token
      ? { actorId: token.actorId, tokenId: token.id, sceneId: token.parent?.id, hidden: token.hidden }
      : { actorId: id, hidden },
  );
  const options: object = { [OUR_COMBATANTS]: true };
  await combat.createEmbeddedDocuments("Combatant", data, options);
  await share(actors);
  for (const actor of actors) await syncActor(actor);
}

/** Finds the actor in the world, importing it first, under a name of its own, if it is in a compendium. */
async function inWorld(wanted: ActorLike): Promise<AnyActor> {
  const packed: unknown =
    typeof wanted === "string" && wanted.startsWith("Compendium.") ? await fromUuid(wanted) : wanted;
  if (!(packed instanceof Actor) || !packed.pack) return findActor(wanted);
  const data = game.actors.fromCompendium(packed);
  const name = numberedName(packed.name);
  const numbered = game.actors.getName(packed.name) && { name, prototypeToken: { ...data.prototypeToken, name } };
  return findActor(await getDocumentClass("Actor").create({ ...data, ...numbered }));
}

/** Adds actors to an encounter, by default the one on show, which is created if need be. Resolves to its id. */
export async function addToEncounter(
  wanted: readonly ActorLike[],
  where?: CombatLike,
  given?: Given<typeof OPTIONS>,
): Promise<string> {
  requireGM();
  const { fresh = false } = parseOptions(OPTIONS, given);
  const chosen = Array.isArray(fresh) ? fresh.map(findActor) : flag(fresh, "fresh");
  const found: AnyActor[] = [];
  // One at a time, so that each import sees the names of those before it.
  for (const each of list(wanted, "characters")) found.push(await inWorld(each));
  const actors = [...new Set(found)];
  if (!actors.length) refuse("nobodyChosen");
  const existing = where ? findCombat(where) : game.combat;
  for (const actor of actors) {
    if (actor.type === "party" || actor.type === "person") refuse("notCombatant", { name: actor.name });
    if (existing && isInCombat(existing, actor)) refuse("alreadyInFight", { name: actor.name });
  }
  const combat = findCombat(existing ?? (await getDocumentClass("Combat").create({ active: true })));
  for (const actor of actors) if (chosen === true || (chosen && chosen.includes(actor))) await makeFresh(actor);
  await addCombatants(combat, actors);
  return combat.id ?? "";
}

export const addToFight = command(addToEncounter);
