import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import type * as globals from "../../../practice/client/globals.ts";
import { expect, test } from "../../support/index.ts";
import { api, button, callOn, FIGHTER, kinds, MAGE, notice, roll, sidebar, source, wound } from "../../support/play.ts";
import { field } from "../../support/play.ts";
import { actorMenu, actorNames, giveBlank, importFile } from "./board.ts";

declare const { game }: typeof globals;

/** Everything that a player would miss, except the name. */
async function whole(page: Page, name: string) {
  const [, ...sheet] = (await api(page, "text", name)).split("\n");
  return { sheet, state: await api(page, "state", name), history: await kinds(page, name) };
}

const PLAY = {
  async range(gm: Page) {
    await wound(gm, FIGHTER, "Melee");
    await api(gm, "choose", await roll(gm, FIGHTER, "Lore", [6, 6]), "twist", { text: "Dust" });
    await api(gm, "choose", await roll(gm, FIGHTER, "Melee", [6, 5]), "hard", { item: "Good axe" });
    await api(gm, "joinRest", FIGHTER, await api(gm, "partyRest", "short", { sheltered: true }));
  },
  async worldlines(gm: Page) {
    await api(gm, "consequence", await api(gm, "check", "Sample soldier", "Stealth", { td: 8, dice: [1] }), "Seen");
    await api(gm, "addStatus", "Sample soldier", "Pinned");
    await api(gm, "set", "Sample soldier", { energy: 1, skills: { Tactics: 3 } });
  },
};

for (const [id, hero, type] of [
  ["range", FIGHTER, "adventurer"],
  ["worldlines", "Sample soldier", "worldliner"],
] as const) {
  test.describe(id, () => {
    test.use({ world: { game: id } });

    test("a played character comes whole through a copy, a file and a compendium", async ({ table }) => {
      const gm = await table.join("Gamemaster");
      await PLAY[id](gm);
      const original = await whole(gm, hero);
      await sidebar(gm, "Actors");
      await actorMenu(gm, hero, "Duplicate");
      await expect.poll(() => actorNames(gm)).toContain(`${hero} (Copy)`);
      expect(await whole(gm, `${hero} (Copy)`)).toEqual(original);

      const [download] = await Promise.all([gm.waitForEvent("download"), actorMenu(gm, hero, "Export Data")]);
      await giveBlank(gm, "Blank", type, "Player 1");
      const saved = JSON.parse(await readFile(await download.path(), "utf8")) as object;
      await importFile(gm, "Blank", JSON.stringify({ ...saved, name: "Imported" }));
      await expect.poll(() => actorNames(gm)).toContain("Imported");
      expect(await whole(gm, "Imported")).toEqual(original);

      await sidebar(gm, "Compendia");
      await button(gm, "Create Compendium").click();
      await field(gm.locator("dialog"), "Name").fill("Shelf");
      await button(gm.locator("dialog"), "Create Compendium").click();
      await gm.waitForFunction(() => game.packs.get("world.shelf"));
      await gm.evaluate(async (hero) => {
        const [pack, actor] = [game.packs.get("world.shelf")!, game.actors.getName(hero)!];
        const packed = await pack.importDocument(actor);
        await actor.delete();
        await game.actors.importFromCompendium(pack, packed!.id!);
      }, hero);
      expect(await whole(gm, hero)).toEqual(original);
    });
  });
}

test("a file from another system or a newer format is refused by name", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await callOn(gm, FIGHTER, "update", { name: "Stranger" });
  const [before, saved] = [await source(gm, MAGE), await source(gm, "Stranger")];
  await sidebar(gm, "Actors");
  for (const [changes, reason] of [
    [{ _stats: { systemId: "dnd5e" } }, "“Stranger” was exported from the system “dnd5e”"],
    [{ system: { format: 99, ledger: {} } }, "“Stranger” is in format 99"],
  ] as const) {
    await importFile(gm, MAGE, JSON.stringify({ ...saved, ...changes }));
    await expect(notice(gm, reason)).toHaveCount(1);
    expect(await source(gm, MAGE)).toEqual(before);
  }
});
