import type { Page } from "@playwright/test";
import type * as documents from "../../practice/client/documents/index.ts";
import type * as globals from "../../practice/client/globals.ts";
import type { Hooks as HookRegistry } from "../../practice/client/hooks.ts";
import { expect, queueDice, ready, test } from "../support/index.ts";

declare const { game, CONFIG, foundry, fromUuidSync }: typeof globals;
declare const { Actor, ChatMessage, Combat, Macro, Scene }: typeof documents;
declare const Hooks: typeof HookRegistry;

test.use({ world: { empty: true } });

/** An adventurer that Player 1 owns. */
function createHero(gm: Page): Promise<string> {
  return gm.evaluate(async () => {
    const ownership = { [game.users.getName("Player 1")!.id]: 3 };
    return (await Actor.create({ name: "Hero", type: "adventurer", ownership }))!.id;
  });
}

const flags = (page: Page, id: string) => page.evaluate((id) => game.actors.get(id)?.flags.world, id);
const setFlag = (page: Page, id: string, key: string) =>
  page.evaluate(async ([id, key]) => void (await game.actors.get(id)!.setFlag("world", key!, 1)), [id, key]);

test(
  "merges objects, runs pre hooks on the writer only, and enforces ownership",
  { tag: "@v13" },
  async ({ table }) => {
    table.allowErrors(/lacks permission/);
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
    const id = await createHero(gm);
    await expect.poll(() => player.evaluate((id) => game.actors.get(id)?.isOwner, id)).toBe(true);
    for (const page of [gm, player]) {
      await page.evaluate(() => {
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
    expect(await gm.title()).toBe("|updateActor".repeat(3));
    expect((await player.title()).match(/preUpdateActor/g)).toHaveLength(4);

    const refusals = await player.evaluate(async (id) => {
      const actor = game.actors.get(id)!;
      const attempts = [actor.update({ "ownership.default": 3 }), actor.delete(), Combat.create({})];
      return (await Promise.allSettled(attempts)).map((result) =>
        "reason" in result ? String(result.reason) : "allowed",
      );
    }, id);
    for (const refusal of refusals) expect(refusal).toContain("lacks permission");
  },
);

test("has only its own generation's names", { tag: "@v13" }, async ({ table, generation }) => {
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

test("rolls queued dice, and hides a blind roll from its author", { tag: "@v13" }, async ({ table, generation }) => {
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
  await queueDice(player, [3, 8], [7, 8], 2);
  const id = await player.evaluate(
    async (options) => {
      const message = await CONFIG.Dice.rolls[0]!.create("2d8kh + 1d6 - 1").toMessage({}, options);
      return String(message!._id);
    },
    generation === 13 ? { rollMode: "blindroll" } : { messageMode: "blind" },
  );
  const seen = (page: Page) =>
    page.evaluate((id) => [game.messages.get(id)?.rolls[0]?.total, game.messages.get(id)?.isContentVisible], id);
  await expect.poll(() => seen(gm)).toEqual([8, true]);
  expect(await seen(player)).toEqual([8, false]);
});

test("keeps an unlinked token's changes in its delta", { tag: "@v13" }, async ({ table }) => {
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
    await second!.createEmbeddedDocuments("ActiveEffect", [{ name: "Marked", statuses: ["marked"] }]);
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
  const expected = ["Renamed,Rope,Lamp,Map", "Renamed,Rope,Lamp,Map", "Second,Frayed rope,Map,marked"];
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
  for (const page of [gm, player]) {
    await page.evaluate((id) => {
      const _onStartRound = ({ round }: { round: number }) => (document.title = `Round ${round}`);
      Object.assign(game.combats.get(id)!, { _onStartRound });
    }, id);
  }
  await player.evaluate(async (id) => void (await game.combats.get(id)!.update({ round: 2, turn: null })), id);
  await expect(gm).toHaveTitle("Round 2");
  expect(await player.title()).not.toBe("Round 2");
});

test("lets a player keep a macro and a setting of their own", async ({ table }) => {
  table.allowErrors(/lacks permission/);
  const player = await table.join("Player 1");
  const results = await player.evaluate(async () => {
    const macro = await Macro.create({ name: "Double", type: "script", command: "return n * 2" });
    await game.user.assignHotbarMacro(macro!, 3);
    const changes: unknown[] = [];
    game.settings.register("world", "mine", {
      scope: "user",
      type: Number,
      default: 0,
      onChange: (n) => changes.push(n),
    });
    game.settings.register("world", "ours", { scope: "world", type: Number, default: 0 });
    for (const value of ["4", 4, 5]) await game.settings.set("world", "mine", value);
    const refusal = await game.settings.set("world", "ours", 1).catch(String);
    return [await game.macros.get(game.user.hotbar[3])!.execute({ n: 21 }), changes, refusal];
  });
  expect(results).toEqual([42, [4, 5], expect.stringContaining("lacks permission")]);
});

test("gives each tab of one browser its own user", { tag: "@faults" }, async ({ table }) => {
  const first = await table.join("Player 1");
  const second = await table.openTab(first, "Player 2");
  const third = await table.openTab(first);
  await table.reload(first);
  const names = await Promise.all([first, second, third].map((page) => page.evaluate(() => game.user.name)));
  expect(names).toEqual(["Player 1", "Player 2", "Player 2"]);
});

test(
  "lets a stale tab write, and catches it up after a killed server returns",
  { tag: "@faults" },
  async ({ table }) => {
    const gm = await table.join("Gamemaster");
    const id = await createHero(gm);
    const stale = await table.join("Player 1");
    table.link(stale).dropBroadcasts = true;
    await setFlag(gm, id, "missed");
    await gm.evaluate(
      async (id) => void (await game.actors.get(id)!.createEmbeddedDocuments("Item", [{ name: "Rope", type: "gear" }])),
      id,
    );
    await setFlag(stale, id, "own");
    expect(await flags(stale, id)).toEqual({ own: 1 });
    expect(table.link(stale).writes).toHaveLength(1);

    await table.restart();
    for (const page of [gm, stale]) expect(await flags(page, id)).toEqual({ missed: 1, own: 1 });
    expect(await stale.evaluate((id) => game.actors.get(id)!.items.getName("Rope")?.type, id)).toBe("gear");
  },
);

test("rejects a write whose connection is cut, whether or not it was saved", { tag: "@faults" }, async ({ table }) => {
  table.allowErrors(/connection to the server was lost/);
  const gm = await table.join("Gamemaster");
  const id = await createHero(gm);
  table.link(gm).latency = 50;
  for (const when of ["before", "after"] as const) {
    void table.link(gm).cutAtWrite(2, when);
    await setFlag(gm, id, `first-${when}`);
    await expect(setFlag(gm, id, when)).rejects.toThrow("connection to the server was lost");
    await ready(gm);
  }
  expect(await flags(gm, id)).toEqual({ "first-before": 1, "first-after": 1, after: 1 });
});
