import type { Page } from "@playwright/test";
import type { RollTable } from "../../practice/client/documents/index.ts";
import type * as globals from "../../practice/client/globals.ts";
import type { Hooks as HookRegistry } from "../../practice/client/hooks.ts";
import type { keybindings } from "../../practice/client/ui/keybindings.ts";
import type { textEditorConfig } from "../../practice/client/ui/ux/text-editor.ts";
import { expect, queueDice, test } from "../support/index.ts";
import { button, chat, closeWindow, enter, field, notice, sidebar } from "../support/play.ts";

declare const game: typeof globals.game & { keybindings: typeof keybindings };
declare const CONFIG: typeof globals.CONFIG & { TextEditor: typeof textEditorConfig };
declare const fromUuid: typeof globals.fromUuid;
declare const getDocumentClass: typeof globals.getDocumentClass;
declare const Hooks: typeof HookRegistry;

const row = (page: Page, within: string, name: string) => page.locator(`${within} .directory-item`, { hasText: name });

async function choose(page: Page, within: string, name: string, entry: string) {
  await row(page, within, name).click({ button: "right" });
  await page.getByRole("menuitem", { name: entry, exact: true }).click();
}

test.describe("the practice table's library", { tag: "@faults" }, () => {
  test.use({ world: { empty: true } });

  test("an actor goes into a world compendium and comes back, across a restart", async ({ table }) => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
    const original = await gm.evaluate(async () => {
      const data = { name: "Hero", type: "adventurer", system: { race: "Giant" } };
      return (await getDocumentClass("Actor").create(data))!.toObject();
    });
    await sidebar(gm, "Compendia");
    await button(gm, "Create Compendium").click();
    await field(gm.locator("dialog"), "Name").fill("Old Friends");
    await button(gm.locator("dialog"), "Create Compendium").click();
    await row(gm, "#compendium", "Old Friends").click();
    await sidebar(gm, "Actors");
    table.link(player).dropBroadcasts = true;
    await row(gm, "#actors", "Hero").dragTo(gm.locator(".compendium-directory .directory-list"));
    await expect(row(gm, ".compendium-directory", "Hero")).toBeVisible();
    const uuid = await gm.evaluate(async () => {
      await game.actors.getName("Hero")!.delete();
      const packed = (await game.packs.get("world.old-friends")!.getDocuments({ name: "Hero" }))[0]!;
      await packed.update({ name: "Veteran" });
      await packed.getEmbeddedCollection("Item").getName("Melee")!.update({ name: "Brawling" });
      return packed.uuid;
    });
    expect(uuid).toMatch(/^Compendium\.world\.old-friends\.Actor\.\w{16}$/);

    table.link(player).restore();
    await table.restart();
    await expect.poll(() => player.evaluate(async (uuid) => (await fromUuid(uuid))?.name, uuid)).toBe("Veteran");
    table.allowErrors(/lacks permission/);
    await expect(player.evaluate(async (uuid) => void (await (await fromUuid(uuid))!.delete()), uuid)).rejects.toThrow(
      "lacks permission",
    );

    await table.reload(gm);
    await gm.evaluate(() => game.packs.get("world.old-friends")!.render(true));
    await choose(gm, ".compendium-directory", "Veteran", "Import");
    await expect(row(gm, "#actors", "Veteran")).toBeAttached();
    const items = (original.items as { _id: string; name: string }[]).map(({ _id, name }) => {
      return { _id, name: name === "Melee" ? "Brawling" : name };
    });
    expect(await gm.evaluate(() => game.actors.getName("Veteran")!.toObject())).toMatchObject({
      system: original.system,
      items,
      _stats: { compendiumSource: uuid },
    });
  });

  test("a journal is written and enriched, and a table is drawn from", async ({ table }) => {
    const gm = await table.join("Gamemaster");
    await gm.evaluate(() => {
      CONFIG.TextEditor.enrichers.push({
        id: "knock",
        pattern: /\[\[knock]]/g,
        enricher: () => Object.assign(document.createElement("button"), { type: "button", textContent: "Knock" }),
        onRender: (element) => element.addEventListener("click", () => (document.title = "Who is there?")),
      });
    });
    await sidebar(gm, "Journal");
    await button(gm, "Create Journal Entry").click();
    await field(gm.locator("dialog"), "Name").fill("Diary");
    await button(gm.locator("dialog"), "Create Journal Entry").click();
    const sheet = gm.locator(".journal-sheet");
    await button(sheet, "Add Page").click();
    await enter(field(sheet, "Page name"), "The door");
    await expect(button(sheet, "The door")).toBeVisible();
    await sheet.locator("prose-mirror").hover();
    await button(sheet, "Edit text").click();
    await gm.keyboard.type("Go on: [[knock]]");
    await button(sheet, "Save text").click();
    await button(sheet, "Knock").click();
    await expect(gm).toHaveTitle("Who is there?");
    await closeWindow(sheet);

    await gm.evaluate(async () => {
      const results = ["Rain", "Sun"].map((description, index) => ({ description, range: [index + 1, index + 1] }));
      await getDocumentClass("RollTable").create({ name: "Weather", replacement: false, results });
    });
    await sidebar(gm, "Tables");
    await row(gm, "#tables", "Weather").click();
    await queueDice(gm, [2, 2], [2, 2], [1, 2]);
    await button(gm, "Draw a result (1d2)").click();
    await expect(gm.locator(".roll-table-sheet .drawn")).toHaveText("2 Sun");
    await sidebar(gm, "Chat");
    await expect(chat(gm)).toContainText(["Sun"]);
    const quiet = await gm.evaluate(async () => {
      const weather = game.tables.getName("Weather") as RollTable;
      const draws = [await weather.draw({ displayChat: false }), await weather.roll()];
      return [
        ...draws.map(({ results }) => results.map(({ description }) => description)),
        game.messages.filter(({ type }) => type !== "entry").length,
      ];
    });
    expect(quiet).toEqual([["Rain"], [], 1]);
  });

  test("a supplied language is used, a key binding fires, and a refused import says why", async ({ table }) => {
    const gm = await table.join("Gamemaster");
    await gm.evaluate(async () => {
      localStorage.setItem("practice.languages", JSON.stringify({ "en-XA": { "SIDEBAR.Tabs.actors": "Åctørs" } }));
      await game.settings.set("core", "language", "en-XA");
      await getDocumentClass("Actor").create({ name: "Hero", type: "adventurer" });
    });
    await gm.addInitScript(() => {
      // A module's moment: after `Hooks` exists, and before `init`.
      Object.defineProperty(globalThis, "Hooks", {
        configurable: true,
        set(value: typeof Hooks) {
          Object.defineProperty(globalThis, "Hooks", { value });
          const editable = [{ key: "KeyJ", modifiers: ["Shift"] }];
          const onDown = () => (document.title = "Pressed");
          Hooks.once("init", () => game.keybindings.register("test", "press", { name: "Press", editable, onDown }));
        },
      });
    });
    await table.reload(gm);
    await gm.keyboard.press("Shift+J");
    await expect(gm).toHaveTitle("Pressed");

    await sidebar(gm, "Åctørs");
    await gm.evaluate(() => {
      game.actors.getName("Hero")!.importFromJSON = () => Promise.reject(new Error("That is a <b>teapot</b>."));
    });
    table.allowErrors(/teapot/);
    await choose(gm, "#actors", "Hero", "Import Data");
    await field(gm, "Source Data").setInputFiles({ name: "a.json", mimeType: "text/json", buffer: Buffer.from("{}") });
    await button(gm.locator("dialog"), "Import").click();
    await expect(notice(gm, "That is a <b>teapot</b>.")).toBeVisible();
  });
});
