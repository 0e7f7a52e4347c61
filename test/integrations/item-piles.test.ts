import type * as globals from "../../practice/client/globals.ts";
import type { Hooks as HookRegistry } from "../../practice/client/hooks.ts";
import {
  api,
  callOn,
  expect,
  FIGHTER,
  lastEntry,
  MAGE,
  PARTY,
  placeTokens,
  queueDice,
  test,
  testIn,
  type Client,
} from "../support/node/index.ts";

declare const { game }: typeof globals;
declare const Hooks: typeof HookRegistry;

interface Settings {
  ACTOR_CLASS_TYPE: string;
  ITEM_SIMILARITIES: string[];
}
type Data = { _id: string; system: { quantity: number } };

const PILE = "A pile";

/** The module's API, and its transfer: it reads items with `toObject`, and writes whole ones to the actor. */
async function install(client: Client) {
  const settings = await client.evaluate(() => {
    let given: unknown;
    Object.assign(game, { itempiles: { API: { addSystemIntegration: (data: unknown) => (given = data) } } });
    Hooks.callAll("item-piles-ready");
    return given as Settings;
  });
  await client.evaluate(`getDocumentClass("Actor").create({ name: "${PILE}", type: "${settings.ACTOR_CLASS_TYPE}" })`);
  const tokens = () => client.game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  const actor = (name: string) =>
    client.game.actors.getName(name) ?? tokens().find((token) => token.actor?.uuid === name)!.actor!;
  const likeness = (data: object) =>
    String(settings.ITEM_SIMILARITIES.map((path) => path.split(".").reduce((part, key) => Object(part)[key], data)));
  const counted = (data: Data, quantity: number) => ({ ...data, system: { ...data.system, quantity } });
  const read = (name: string) => actor(name).items.map((item) => item.toObject() as Data & { name: string });

  async function transfer(from: string, to: string, name: string, count: number) {
    const moved = read(from).find((data) => data.name === name)!;
    const similar = read(to).find((data) => likeness(data) === likeness(moved));
    const left = moved.system.quantity - count;
    if (left > 0) await actor(from).updateEmbeddedDocuments("Item", [counted(moved, left)]);
    else await actor(from).deleteEmbeddedDocuments("Item", [moved._id]);
    if (similar) await actor(to).updateEmbeddedDocuments("Item", [counted(similar, similar.system.quantity + count)]);
    else await actor(to).createEmbeddedDocuments("Item", [counted(moved, count)]);
  }
  return { settings, transfer };
}

const add = (client: Client, actor: string, name: string, type: string, system: object) =>
  callOn(client, actor, "createEmbeddedDocuments", "Item", [{ name, type, system }]);

/** The quantity and wear of each of an actor's stacks of this name. */
async function stacks(client: Client, actor: string, wanted: string) {
  const all = await api<{ name: string; quantity: number; wear: number }[]>(client, "inventory", actor);
  return all.filter(({ name }) => name === wanted).map(({ quantity, wear }) => [quantity, wear]);
}

test("it learns our quantity, and which types cannot be carried", async ({ gm }) => {
  expect((await install(gm)).settings).toMatchObject({
    ITEM_QUANTITY_ATTRIBUTE: "system.quantity",
    ITEM_FILTERS: [{ path: "type", filters: "skill,origin,trait,place,expertise" }],
  });
});

test("gear keeps its wear through a pile, and does not join a fresh stack", async ({ gm }) => {
  const { transfer } = await install(gm);
  for (const actor of [FIGHTER, MAGE]) await add(gm, actor, "Pick", "gear", {});
  await api(gm, "set", FIGHTER, { wear: { Pick: 2 } });
  await transfer(FIGHTER, PILE, "Pick", 1);
  await transfer(PILE, MAGE, "Pick", 1);
  expect(await stacks(gm, FIGHTER, "Pick")).toEqual([]);
  expect(await stacks(gm, MAGE, "Pick")).toEqual([
    [1, 0],
    [1, 2],
  ]);
});

test("counts start from what the ledger left, and each change is an entry", async ({ gm, one }) => {
  const { transfer } = await install(gm);
  await add(gm, FIGHTER, "Flare", "gear", { kind: "supply", quantity: 9 });
  await api(one, "give", FIGHTER, PARTY, "Flare", { quantity: 2 });
  await transfer(FIGHTER, PILE, "Flare", 3);
  await transfer(PILE, PARTY, "Flare", 1);
  await transfer(PILE, FIGHTER, "Flare", 1);
  expect(await stacks(one, FIGHTER, "Flare")).toEqual([[5, 0]]);
  expect(await stacks(one, PARTY, "Flare")).toEqual([[3, 0]]);
  expect(gm.game.actors.getName(PILE)!.items.contents).toMatchObject([{ system: { quantity: 1 } }]);
  expect(await lastEntry(one, FIGHTER)).toMatchObject({ effects: [{ type: "quantity", to: 5 }] });
  expect(gm.game.actors.getName(FIGHTER)!.items.getName("Flare")!._source.system).toMatchObject({ quantity: 9 });
});

test("looting an unlinked token into an unlinked pile leaves their twins and their actors alone", async ({ gm }) => {
  const { transfer } = await install(gm);
  await add(gm, "Wolf", "Flare", "gear", { kind: "supply", quantity: 5 });
  const [wolf = "", twin = ""] = await placeTokens(gm, "Wolf", [{}, {}]);
  const [pile = ""] = await placeTokens(gm, PILE, [{ actorLink: false }]);
  await transfer(wolf, pile, "Flare", 2);
  await transfer(wolf, pile, "Flare", 1);
  expect(await stacks(gm, wolf, "Flare")).toEqual([[2, 0]]);
  await transfer(wolf, pile, "Flare", 2);
  await transfer(pile, FIGHTER, "Flare", 4);
  await transfer(pile, FIGHTER, "Flare", 1);
  const all = await Promise.all([wolf, twin, "Wolf", FIGHTER].map((actor) => stacks(gm, actor, "Flare")));
  expect(all).toEqual([[], [[5, 0]], [[5, 0]], [[5, 0]]]);
  expect(gm.game.actors.getName(PILE)!.items.size).toBe(0);
});

test("without it, toObject gives the starting values", async ({ gm }) => {
  await add(gm, FIGHTER, "Pick", "gear", {});
  await api(gm, "set", FIGHTER, { wear: { Pick: 2 } });
  expect(gm.game.actors.getName(FIGHTER)!.items.getName("Pick")!.toObject().system).toMatchObject({
    wear: { value: 0 },
  });
});

testIn({ game: "worldlines" })("a weapon keeps its ammunition", async ({ gm, one, two }) => {
  const { transfer } = await install(gm);
  const [from = "", to = ""] = [one, two].map(({ game }) => game.user.character!.name);
  await add(gm, from, "Flintlock", "equipment", { damage: 2, shots: 3 });
  await queueDice(one, 4);
  await api(one, "check", from, "combat", { attack: true, weapon: "Flintlock", td: 4 });
  await transfer(from, PILE, "Flintlock", 1);
  await transfer(PILE, to, "Flintlock", 1);
  expect(two.game.actors.getName(to)!.items.getName("Flintlock")!.system).toMatchObject({ shots: 3, fired: 1 });
});
