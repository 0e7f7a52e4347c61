import { expect, queueDice, testIn, type Client } from "../../support/node/index.ts";
import type * as documents from "../../../practice/client/documents/index.ts";
import type * as globals from "../../../practice/client/globals.ts";
import type { Hooks as HookRegistry } from "../../../practice/client/hooks.ts";

declare const { game, CONFIG, foundry, fromUuidSync }: typeof globals;
declare const { Actor, ChatMessage, Combat, Scene }: typeof documents;
declare const Hooks: typeof HookRegistry;

const test = testIn({ empty: true });

/** An adventurer that Player 1 owns. */
function createHero(gm: Client): Promise<string> {
  return gm.evaluate(async () => {
    const ownership = { [game.users.getName("Player 1")!.id]: 3 };
    return (await Actor.create({ name: "Hero", type: "adventurer", ownership }))!.id;
  });
}

const flags = (client: Client, id: string) => client.evaluate((id) => game.actors.get(id)?.flags.world, id);
const setFlag = (client: Client, id: string, key: string) =>
  client.evaluate(async ([id, key]) => void (await game.actors.get(id)!.setFlag("world", key!, 1)), [id, key]);

test("merges objects, runs pre hooks on the writer only, and enforces ownership", async ({ table }) => {
  table.allowErrors(/lacks permission/);
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
  const id = await createHero(gm);
  await expect.poll(() => player.evaluate((id) => game.actors.get(id)?.isOwner, id)).toBe(true);
  for (const client of [gm, player]) {
    await client.evaluate(() => {
      for (const hook of ["preUpdateActor", "updateActor"]) Hooks.on(hook, () => (document.title += `|${hook}`));
      document.title = "";
    });
  }
  await player.evaluate(async (id) => {
    const actor = game.actors.get(id)!;
    await actor.update({ "flags.world": { list: [1, 2], kept: 1, gone: 1 } });
    await actor.update({ "flags.world.list": [3] });
    await actor.update({ "flags.world.kept": 1 });
    await actor.unsetFlag("world", "gone");
  }, id);
  await expect.poll(() => flags(gm, id)).toEqual({ list: [3], kept: 1 });
  expect(await gm.evaluate("document.title")).toBe("|updateActor".repeat(3));
  expect((await player.evaluate<string>("document.title")).match(/preUpdateActor/g)).toHaveLength(4);

  const refusals = await player.evaluate(async (id) => {
    const actor = game.actors.get(id)!;
    const attempts = [actor.update({ "ownership.default": 3 }), actor.delete(), Combat.create({})];
    return (await Promise.allSettled(attempts)).map((result) =>
      "reason" in result ? String(result.reason) : "allowed",
    );
  }, id);
  for (const refusal of refusals) expect(refusal).toContain("lacks permission");
});

test("has only its own generation's names", async ({ table }) => {
  const { generation } = table;
  const gm = await table.join("Gamemaster");
  const names = await gm.evaluate(() => ({
    13: ["applyRollMode" in ChatMessage, "rollModes" in CONFIG.Dice, game.settings.settings.has("core.rollMode")],
    14: ["applyMode" in ChatMessage, "_del" in globalThis, game.settings.settings.has("core.messageMode")],
    retired: ["mergeObject", "renderTemplate", "Dialog", "ActorSheet", "$"].filter((name) => name in globalThis),
  }));
  expect(names).toEqual({ 13: Array(3).fill(generation === 13), 14: Array(3).fill(generation === 14), retired: [] });
  await expect(gm.evaluate(() => game.settings.get("world", "nothing"))).rejects.toThrow("not a registered");
  const foreign = generation === 13 ? { messageMode: "gm" } : { rollMode: "gmroll" };
  await expect(gm.evaluate((options) => ChatMessage.create({ content: "x" }, options), foreign)).rejects.toThrow(
    "has no option",
  );
});

test("rolls queued dice, and hides a blind roll from its author", async ({ table }) => {
  const { generation } = table;
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
  await queueDice(player, [3, 8], [7, 8], 2);
  const id = await player.evaluate(
    async (options) => {
      const message = await CONFIG.Dice.rolls[0]!.create("2d8kh + 1d6 - 1").toMessage({}, options);
      return String(message!._id);
    },
    generation === 13 ? { rollMode: "blindroll" } : { messageMode: "blind" },
  );
  const seen = (client: Client) =>
    client.evaluate((id) => [game.messages.get(id)?.rolls[0]?.total, game.messages.get(id)?.isContentVisible], id);
  await expect.poll(() => seen(gm)).toEqual([8, true]);
  expect(await seen(player)).toEqual([8, false]);
});

test("keeps an unlinked token's changes in its delta", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const id = await createHero(gm);
  const uuids = await gm.evaluate(async (id) => {
    const base = game.actors.get(id)!;
    const [rope, lamp] = await base.createEmbeddedDocuments(
      "Item",
      ["Rope", "Lamp"].map((name) => ({ name, type: "gear" })),
    );
    const token = await base.getTokenDocument({ actorLink: false });
    const scene = (await Scene.create({ name: "Woods", tokens: [token, token] }))!;
    const [first, second] = scene.tokens.map(({ actor }) => actor!);
    await second!.update({ name: "Second" });
    await second!.items.get(rope!.id)!.update({ name: "Frayed rope" });
    await second!.items.get(lamp!.id)!.delete();
    await second!.toggleStatusEffect("dead");
    await base.update({ name: "Renamed" });
    await base.createEmbeddedDocuments("Item", [{ name: "Map", type: "gear" }]);
    if (fromUuidSync(second!.uuid) !== second) throw new Error("The synthetic actor was replaced.");
    await (await Combat.create({ active: true }))!.startCombat();
    await foundry.documents.TokenDocument.createCombatants(scene.tokens.contents);
    return [base.uuid, first!.uuid, second!.uuid];
  }, id);
  const describe = () =>
    gm.evaluate((uuids) => {
      const actors = uuids.map((uuid) => fromUuidSync(uuid) as documents.Actor);
      return actors.map(({ name, itemTypes, statuses }) =>
        [name, ...itemTypes.gear!.map((item) => item.name), ...statuses].join(),
      );
    }, uuids);
  const expected = ["Renamed,Rope,Lamp,Map", "Renamed,Rope,Lamp,Map", "Second,Frayed rope,Map,dead"];
  expect(uuids[2]).toMatch(/^Scene\.\w+\.Token\.\w+\.Actor\.\w+$/);
  expect(await describe()).toEqual(expected);
  await table.reload(gm);
  expect(await describe()).toEqual(expected);

  await gm.evaluate(async (uuid) => void (await (fromUuidSync(uuid) as documents.Actor).parent!.delete()), uuids[1]);
  expect(await gm.evaluate(() => game.combat!.combatants.map(({ actor }) => actor?.name))).toEqual(["Second"]);
});

test("imports over a document without keeping anything but its id and owners", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const id = await createHero(gm);
  const imported = await gm.evaluate(async (id) => {
    const actor = game.actors.get(id)!;
    const copy = (await actor.clone({ name: "Copy", "flags.world.own": 1 }, { save: true }))!;
    await copy.createEmbeddedDocuments("Item", [{ name: "Rope", type: "gear" }]);
    await copy.importFromJSON(JSON.stringify(actor.toCompendium()));
    return [copy.id !== id, copy.name, copy.flags.world, copy.itemTypes.gear!.length, copy.hasPlayerOwner];
  }, id);
  expect(imported).toEqual([true, "Hero", undefined, 0, true]);
});

test("runs round events on the GM's client only, whoever moves the round", async ({ table }) => {
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
  const id = await gm.evaluate(async () => (await Combat.create({ round: 1 }))!.id);
  await expect.poll(() => player.evaluate((id) => game.combats.has(id), id)).toBe(true);
  for (const client of [gm, player]) {
    await client.evaluate((id) => {
      const _onStartRound = ({ round }: { round: number }) => (document.title = `Round ${round}`);
      Object.assign(game.combats.get(id)!, { _onStartRound });
    }, id);
  }
  await player.evaluate(async (id) => void (await game.combats.get(id)!.update({ round: 2, turn: null })), id);
  await expect.poll(() => gm.evaluate("document.title")).toBe("Round 2");
  expect(await player.evaluate("document.title")).not.toBe("Round 2");
});

test("rejects a write whose connection is cut, whether or not it was saved", async ({ table }) => {
  table.allowErrors(/connection to the server was lost/);
  const gm = await table.join("Gamemaster");
  const id = await createHero(gm);
  table.link(gm).latency = 50;
  for (const when of ["before", "after"] as const) {
    void table.link(gm).cutAtWrite(2, when);
    await setFlag(gm, id, `first-${when}`);
    await expect(setFlag(gm, id, when)).rejects.toThrow("connection to the server was lost");
    await gm.ready();
  }
  expect(await flags(gm, id)).toEqual({ "first-before": 1, "first-after": 1, after: 1 });
});
