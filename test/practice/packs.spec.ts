import type { Source } from "../../practice/common/objects.ts";
import type { Actor, RollTable } from "../../practice/client/documents/index.ts";
import type * as globals from "../../practice/client/globals.ts";
import { expect, queueDice, test } from "../support/index.ts";
import { button, closeWindow, openSheet, sidebar } from "../support/play.ts";

declare const game: typeof globals.game;
declare const fromUuid: typeof globals.fromUuid;
declare const fromUuidSync: typeof globals.fromUuidSync;

test.describe("the compiled packs", { tag: "@faults" }, () => {
  test.use({ world: { empty: true } });

  test("entries are read-only, and drag onto a directory, a sheet and the tracker", async ({ table }) => {
    const gm = await table.join("Gamemaster");
    const window = gm.locator(".compendium-directory");
    const entry = async (pack: string, name: string) => {
      if (await window.count()) await closeWindow(window);
      await sidebar(gm, "Compendia");
      await gm.locator(`#compendium [data-pack="fail-forward.${pack}"]`).click();
      return window.locator(".directory-item", { hasText: name });
    };

    const guard = await entry("adventurers", "The Caravan Guard");
    await guard.click();
    await expect(gm.locator('.sheet input[name="name"]')).toBeDisabled();
    await closeWindow(gm.locator(".sheet"));
    await sidebar(gm, "Actors");
    await guard.dragTo(gm.locator("#actors .directory-list"));
    await expect(gm.locator("#actors .directory-item")).toContainText(["The Caravan Guard"]);

    const bow = await entry("gear", "Horn bow");
    const sheet = await openSheet(gm, "The Caravan Guard");
    await bow.dragTo(sheet);
    await gm.waitForFunction(() => game.actors.getName("The Caravan Guard")!.items.getName("Horn bow"));
    await closeWindow(sheet);

    const wolf = await entry("foes", "Grey Wolf");
    await sidebar(gm, "Combat");
    await wolf.dragTo(gm.locator("#combat"));
    await expect(gm.locator("#combat")).toContainText("Grey Wolf");

    const facts = await gm.evaluate(async () => {
      const { compendiumSource } = game.actors.getName("The Caravan Guard")!._source._stats as Source;
      const packed = (await fromUuid(String(compendiumSource))) as Actor;
      const refusal = await packed.items.getName("Spear")!.delete().catch(String);
      return [packed.pack, packed.inCompendium, Object.keys(fromUuidSync(packed.uuid)!).sort().join(), refusal];
    });
    expect(facts).toEqual([
      "fail-forward.adventurers",
      true,
      "_id,img,name,sort,type,uuid",
      expect.stringContaining("locked compendium"),
    ]);
  });

  test("a player reads the rules and draws a prompt, but sees no foes", async ({ table }) => {
    const player = await table.join("Player 1");
    await sidebar(player, "Compendia");
    await expect(player.locator("#compendium [data-pack]")).toHaveCount(11);
    await expect(player.locator('[data-pack="fail-forward.foes"]')).toHaveCount(0);
    await player.locator('[data-pack="fail-forward.rules"]').click();
    await button(player, /^Success Range rules/).click();
    const rules = player.locator(".journal-sheet");
    await button(rules, "When you fail").click();
    await rules.getByRole("link", { name: "Twists" }).click();
    await queueDice(player, [4, 20], [20, 20]);
    await button(player, "Draw a result (1d20)").click();
    await expect(player.locator("#chat .table-draw")).toHaveText("4 The light goes out.");

    const read = await player.evaluate(async () => {
      const twists = (await fromUuid("Compendium.fail-forward.prompts.RollTable.ffTwistPrompts00")) as RollTable;
      const origins = await game.packs.get("fail-forward.origins")!.getIndex({ fields: ["system.kind"] });
      const foes = await game.packs.get("fail-forward.foes")!.getDocuments().catch(String);
      return [(await twists.roll()).results[0]!.description, origins.getName("Elf")!.system, foes];
    });
    expect(read).toEqual([
      "The thing you came for starts to leave.",
      { kind: "race" },
      expect.stringContaining("permission"),
    ]);
  });
});
