import { findActor, ledgerOf, type ActorLike, type AnyActor } from "../../data/actors.ts";
import { isBlank, isCharacter, origins, readyMade, type Character } from "../../data/characters.ts";
import { itemsOf } from "../../data/items.ts";
import { defaultSkills } from "../../../games/range/data/skill-list.ts";
import { GAMES, type GameId } from "../../platform/settings.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { LIMITS, oneOf, optionalText, optionsOf, quote, requiredText } from "../../../rules/input.ts";
import type { Adventurer } from "../../../rules/range/adventurer.ts";
import { draftCreation, type Picks } from "../../../rules/range/creation.ts";
import { refuse } from "../../../rules/refusal.ts";
import { Transaction } from "./transaction.ts";
import { takeOrigin } from "../give-item.ts";
import { findAdventurer, owned, requireGM } from "./permissions.ts";

export async function setGame(id: GameId): Promise<void> {
  requireGM();
  await game.settings.set(SYSTEM_ID, "game", oneOf(id, "game", GAMES));
}

export interface Destination {
  /** A blank character to fill in. Without it, a new actor is created. */
  actor?: ActorLike;
  /** For a GM: the id of the player who is to own a new actor. */
  player?: string;
}

function blank(wanted: ActorLike, type: string): Character {
  const actor = owned(findActor(wanted));
  const { name } = actor;
  return isCharacter(actor) && actor.type === type && isBlank(actor) ? actor : refuse("notBlank", { name });
}

/** What an earlier race and training gave. Undoing a creation leaves these, so the next one replaces them. */
function gifts(actor: AnyActor, keep: readonly string[] = []): string[] {
  return itemsOf(actor, "trait").flatMap(({ id, system }) =>
    id && system.givenBy && !keep.includes(system.givenBy) ? [id] : [],
  );
}

async function create(data: Actor.CreateData, { player }: Destination): Promise<AnyActor> {
  if (!game.user.can("ACTOR_CREATE")) refuse("mayNotCreate");
  const owner =
    game.user.isGM && player
      ? (game.users.get(player) ?? refuse("unknownPlayer", { value: quote(player) }))
      : game.user;
  const ownership = {
    default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE,
    [owner.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER,
  };
  const actor =
    (await getDocumentClass("Actor").create({ ...data, ownership })) ?? refuse("notSaved", { name: data.name });
  if (!owner.isGM && !owner.character) await owner.update({ character: actor.id });
  return actor;
}

/** What a new adventurer would be, for planning one before the actor exists. */
export function newAdventurer(name: string): Adventurer {
  const { groups, skills } = defaultSkills();
  const marks = { gear: [], traits: [], wounds: [], scars: [], experience: [], spentTwice: [] };
  return { name, fatigue: 0, corruption: 0, groups, skills: skills.map((skill) => ({ ...skill, level: 0 })), ...marks };
}

export interface Blueprint extends Destination {
  name: string;
  /** By UUID or name. */
  race: string;
  training: string;
  /** Skills go by name. */
  picks: Picks;
}

/** Makes an adventurer by the three steps of creation. Resolves to its UUID. */
export async function createAdventurer(blueprint: Blueprint): Promise<string> {
  const given = optionsOf(blueprint);
  const name = requiredText(given.name, "name", LIMITS.name);
  const known = await origins();
  const origin = (kind: "race" | "training"): Item.OfType<"origin"> =>
    known.find((item) => item.system.kind === kind && [item.uuid, item.name].includes(given[kind] ?? "")) ??
    refuse("unknownOrigin", { field: kind, value: quote(given[kind]) });
  const [race, training] = [origin("race"), origin("training")];
  const favoured = { race: race.system.group, training: training.system.group };
  const picks = optionsOf(given.picks) as Picks;
  // Checked before any actor is made, so that a refusal leaves nothing behind.
  if (!given.actor) draftCreation(newAdventurer(name), favoured, picks);
  const actor = findAdventurer(
    given.actor ? blank(given.actor, "adventurer") : await create({ name, type: "adventurer" }, given),
  );

  const transaction = new Transaction();
  const entry = transaction.add(actor, draftCreation(actor.system.now, favoured, picks), { chat: false });
  await transaction.commit(async () => {
    if (ledgerOf(actor).standing(entry) !== "live") refuse("notBlank", { name: actor.name });
    await actor.update({ name, prototypeToken: { name } });
    const outdated = gifts(actor, [race.name, training.name]);
    if (outdated.length) await actor.deleteEmbeddedDocuments("Item", outdated);
    for (const item of [race, training]) await takeOrigin(actor, item);
  });
  return actor.uuid;
}

export async function createWorldliner(options: Pick<Destination, "player"> & { name: string }): Promise<string> {
  const given = optionsOf(options);
  return (await create({ name: requiredText(given.name, "name", LIMITS.name), type: "worldliner" }, given)).uuid;
}

/** Takes a ready-made character, by UUID or name. Resolves to the actor's UUID. */
export async function takeReadyMade(wanted: string, options?: Destination & { name?: string }): Promise<string> {
  const given = optionsOf(options);
  const source =
    [...(await readyMade("adventurer")), ...(await readyMade("worldliner"))].find(
      ({ uuid, name }) => uuid === wanted || name === wanted,
    ) ?? refuse("noActor", { value: quote(wanted) });
  const { type, img, system, items, prototypeToken } = source.toObject();
  const name = optionalText(given.name, "name", LIMITS.name) ?? source.name;
  if (!given.actor)
    return (await create({ name, type, img, system, items, prototypeToken: { ...prototypeToken, name } }, given)).uuid;

  const actor = blank(given.actor, type);
  const replaced = actor.items
    .filter((item) => item.type === "skill" || item.type === "expertise")
    .map(({ id }) => id ?? "");
  // What the player has written or chosen, and the maxima that the GA has set, stay.
  const own = Object.entries(actor.system._source).filter(
    ([key, value]) => ["energy", "health", "story"].includes(key) && value,
  );
  // The whole of `system` is starting values here, and the ledger in it keeps `update` from reading them as edits.
  const starting: object = { ...system, ...Object.fromEntries(own), ledger: {} };
  await actor.update({
    name,
    img: actor.img === CONST.DEFAULT_TOKEN ? img : actor.img,
    system: starting,
    prototypeToken: { name },
  });
  await actor.deleteEmbeddedDocuments("Item", [...replaced, ...gifts(actor)]);
  await actor.createEmbeddedDocuments("Item", items);
  return actor.uuid;
}
