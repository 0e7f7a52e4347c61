import type { Page } from "@playwright/test";
import type * as documents from "../../practice/client/documents/index.ts";
import type * as globals from "../../practice/client/globals.ts";
import type { Hooks as HookRegistry } from "../../practice/client/hooks.ts";
import { expect, test } from "../support/index.ts";

declare const { game }: typeof globals;
declare const { Actor, Macro }: typeof documents;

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
