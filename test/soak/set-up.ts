// What the GM does between stretches of play.
import type * as globals from "../../practice/client/globals.ts";
import type { Source } from "../../practice/common/objects.ts";
import type { GameName } from "../../practice/common/protocol.ts";
import { api, placeTokens } from "../support/macros.ts";
import type { Scriptable } from "../support/scriptable.ts";
import { PLAYERS, type Tabs } from "./tabs.ts";

declare const { game, getDocumentClass }: typeof globals;

export const PARTY_UUID = "Actor.failForwardParty";

async function createActor(tabs: Tabs, data: Source) {
  const uuid = await tabs.gm.evaluate(async (data) => (await getDocumentClass("Actor").create(data))!.uuid, data);
  await tabs.heard(`fromUuidSync("${uuid}")`);
  return uuid;
}

/** Replaces the encounter and everyone in it with a new character for each player. Resolves to their UUIDs. */
export async function recast(tabs: Tabs, name: GameName, data: Source) {
  const users = await tabs.gm.evaluate(async (players) => {
    const actors = game.actors.filter(({ type }) => type !== "party");
    for (const old of [...game.combats, ...game.scenes, ...actors]) await old.delete();
    return players.map((player) => game.users.getName(player)!.id!);
  }, PLAYERS);
  await api(tabs.gm, "setGame", name);
  const cast: string[] = [];
  for (const [seat, user] of users.entries())
    cast.push(await createActor(tabs, { ...data, name: PLAYERS[seat], ownership: { default: 2, [user]: 3 } }));
  return cast;
}

/** Two of the GM's actors, and two unlinked tokens of a third. Resolves to the four UUIDs. */
export async function createOpponents(tabs: Tabs, data: Source) {
  const actors = [
    await createActor(tabs, { ...data, name: "Chief" }),
    await createActor(tabs, { ...data, name: "Guard" }),
  ];
  await createActor(tabs, { ...data, name: "Raider" });
  const tokens = await placeTokens(tabs.gm, "Raider", [{ actorLink: false }, { actorLink: false }]);
  await tabs.heard(`fromUuidSync("${tokens.at(-1)}")`);
  return [...actors, ...tokens];
}

export async function startFight(tabs: Tabs, actors: string[]) {
  const id = await api(tabs.gm, "addToFight", actors);
  await tabs.gm.evaluate(async (id) => void (await Object(game.combats.get(id)).startCombat()), id);
  await tabs.heard(`game.combats.get("${id}")?.round`);
  return id;
}

export async function clearChat(gm: Scriptable) {
  await gm
    .evaluate(async () => {
      await getDocumentClass("ChatMessage").deleteDocuments(game.messages.map(({ id }) => id!));
    })
    .catch((error: Error) => /connection to the server|does not exist/.test(error.message) || Promise.reject(error));
}
