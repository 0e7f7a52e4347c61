import { findActor, isActor, type ActorLike, type AnyActor, type FoeActor } from "../../../../core/data/actors.ts";
import { findCombat, isHiddenIn, isInCombat, type AnyCombat, type CombatLike } from "../../../../core/data/combats.ts";
import { readRound } from "../../data/rounds.ts";
import { flag, list, oneOf, optionsOf, quote, requiredText } from "../../../../rules/input.ts";
import type { Reference } from "../../../../rules/ledger/entry.ts";
import { Threat } from "../../../../rules/range/combat/kinds.ts";
import { readHarm, type HarmInput } from "../../../../rules/range/combat/threats.ts";
import { STATUSES, type Effect, type Status } from "../../../../rules/range/effects.ts";
import { Edit } from "../../../../rules/range/kinds.ts";
import { refuse } from "../../../../rules/refusal.ts";
import { write } from "../../../../core/commands/support/transaction.ts";
import { hiddenByGM } from "../../../../core/commands/support/party.ts";
import { owned, requireGM } from "../../../../core/commands/support/permissions.ts";
import { share } from "../../../../core/commands/set-gmless.ts";
import { markFoe } from "../support/token-status.ts";
import { fightToRun } from "../support/fights.ts";

function findFoe(wanted: ActorLike): FoeActor {
  const actor = findActor(wanted);
  const { name } = actor;
  return isActor(actor, "foe") ? actor : refuse("notFoe", { name });
}

async function enlist(combat: AnyCombat, actors: readonly AnyActor[], hidden = false): Promise<void> {
  const data = actors.map(({ id, token }) =>
    token
      ? { actorId: token.actorId, tokenId: token.id, sceneId: token.parent?.id, hidden: token.hidden }
      : { actorId: id, hidden },
  );
  await combat.createEmbeddedDocuments("Combatant", data);
  await share(actors);
  for (const actor of actors) await markFoe(actor);
}

/** An actor from a compendium is imported first. */
async function inWorld(wanted: ActorLike): Promise<AnyActor> {
  const packed: unknown =
    typeof wanted === "string" && wanted.startsWith("Compendium.") ? await fromUuid(wanted) : wanted;
  if (!(packed instanceof Actor) || !packed.pack) return findActor(wanted);
  return findActor(await getDocumentClass("Actor").create(game.actors.fromCompendium(packed)));
}

/** Adds actors to an encounter, by default the one on show, which is created if need be. Resolves to its id. */
export async function addToFight(wanted: readonly ActorLike[], where?: CombatLike): Promise<string> {
  requireGM();
  const actors = [...new Set(await Promise.all(list(wanted, "characters").map(inWorld)))];
  if (!actors.length) refuse("nobodyChosen");
  const existing = where ? findCombat(where) : game.combat;
  for (const actor of actors) {
    if (actor.type === "party") refuse("notCombatant", { name: actor.name });
    if (existing && isInCombat(existing, actor)) refuse("alreadyInFight", { name: actor.name });
  }
  const combat = findCombat(existing ?? (await getDocumentClass("Combat").create({ active: true })));
  await enlist(combat, actors);
  return combat.id ?? "";
}

/** Copies a foe as a new actor, fresh and numbered, into the same encounter. */
export async function addAnother(where: CombatLike, wanted: ActorLike): Promise<void> {
  requireGM();
  const combat = findCombat(where);
  const foe = findFoe(wanted);
  const data = foe.toObject();
  const stem = data.name.replace(/ \d+$/, "");
  let count = 2;
  while (game.actors.getName(`${stem} ${count}`)) count++;
  const name = `${stem} ${count}`;
  const fresh = {
    ...data,
    _id: null,
    name,
    system: { ...data.system, ledger: {} },
    prototypeToken: { ...data.prototypeToken, name },
  };
  const copy = await getDocumentClass("Actor").create(fresh);
  if (copy) await enlist(combat, [copy], isHiddenIn(combat, foe));
}

export interface ThreatRequest extends HarmInput {
  /** The threat to rewrite; without it, a new one. */
  id?: string;
  /** What happens if nobody stops it. */
  text: string;
  foes?: readonly ActorLike[];
  victims?: readonly ActorLike[];
}

/** Resolves to the threat's id. */
export async function setThreat(where: CombatLike, options: ThreatRequest): Promise<string> {
  const { fight, party } = await fightToRun(where);
  const request = optionsOf(options);
  const combatants = (wanted: readonly ActorLike[] | undefined, field: string): Reference[] =>
    list(wanted, field)
      .map(findActor)
      .map((actor) =>
        isInCombat(fight.combat, actor)
          ? { uuid: actor.uuid, name: actor.name }
          : refuse("notInFight", { name: actor.name }),
      );
  const known = fight.party.about(fight.id).some((entry) => Threat.is(entry) && entry.id === request.id);
  if (request.id !== undefined && !known) refuse("unknownThreat", { value: quote(request.id) });
  const id = request.id ?? foundry.utils.randomID(8);
  const text = requiredText(request.text, "threat");
  const [foes, victims] = [combatants(request.foes, "foes"), combatants(request.victims, "characters")];
  await write(
    party,
    Threat.draft({
      about: fight.id,
      id,
      since: fight.acting,
      text,
      foes,
      victims,
      harm: readHarm(request),
      ...hiddenByGM(),
    }),
    { chat: false },
  );
  return id;
}

export async function removeThreat(where: CombatLike, id: string): Promise<void> {
  const { fight, party } = await fightToRun(where);
  const threat = readRound(fight, fight.acting).threats.find((each) => each.id === id);
  if (!threat) return;
  const removal = {
    about: fight.id,
    id,
    since: fight.acting,
    text: threat.text,
    foes: [],
    victims: [],
    removed: true as const,
  };
  await write(party, Threat.draft({ ...removal, ...hiddenByGM() }), { chat: false });
}

/** Sets a foe's status or attitude by hand. */
export async function setFoe(wanted: ActorLike, options: { status?: Status; fleeing?: boolean }): Promise<void> {
  const actor = owned(findFoe(wanted));
  const { now } = actor.system;
  const { status = now.status, fleeing = now.fleeing } = optionsOf(options);
  const effects: Effect[] = [];
  if (oneOf(status, "status", STATUSES) !== now.status) effects.push({ type: "status", status });
  if (flag(fleeing, "attitude") !== now.fleeing) effects.push({ type: "attitude", fleeing });
  if (effects.length) await write(actor, Edit.draft({ effects }), { chat: false });
}
