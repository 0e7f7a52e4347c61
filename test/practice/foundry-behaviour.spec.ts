// What Foundry does around a system that its types do not show, and that the practice table therefore imitates.
import type * as globals from "../../practice/client/globals.ts";
import type * as hooks from "../../practice/client/hooks.ts";
import { expect, queueDice, test } from "../support/index.ts";
import {
  button,
  card,
  dialog,
  FIGHTER,
  kinds,
  openSheet,
  placeTokens,
  posting,
  roll,
  showTab,
  sidebar,
  skillRow,
  submit,
} from "../support/play.ts";

declare const { game, ui, getDocumentClass }: typeof globals;
declare const { Hooks }: typeof hooks;

test("only the main mouse button presses ours, and a minimised sheet shows nothing", async ({ table }) => {
  const page = await table.join("Player 1");
  await roll(page);
  const sheet = await openSheet(page, FIGHTER, "History");
  await button(sheet, /^Undo/).click({ button: "right" });
  // Commands run in order, so this one waits for any undo.
  await roll(page);
  expect(await kinds(page, FIGHTER)).toEqual(["roll", "roll"]);

  await sheet.locator(".window-title").dblclick();
  await expect(sheet.locator(".window-content")).toHaveCSS("display", "none");
  await sheet.locator(".window-title").dblclick();
  await showTab(sheet, "Skills");
  await expect(button(sheet, "Melee")).toBeVisible();
});

test("a card keeps Tab and Space from Foundry's keybindings, and no other key", async ({ table }) => {
  const page = await table.join("Player 1");
  const id = await roll(page);
  const options = card(page, id).locator(".ff-options button");
  await options.first().press("Tab");
  await expect(options.nth(1)).toBeFocused();
  await button(card(page, id), /^Push hard/).press("Space");
  await expect(card(page, id)).toHaveAttribute("data-outcome", "push");
  await card(page, id).press("b");
  await expect(page.locator(".ff-board")).toBeVisible();
});

test("a hotbar macro is given no event, and still rolls at once with Shift", { tag: "@faults" }, async ({ table }) => {
  const page = await table.join("Player 1");
  const slot = page.locator('#hotbar [data-slot="1"]');
  const sheet = await openSheet(page, FIGHTER);
  // At its full height the sheet covers the hotbar.
  await page.evaluate(`void game.actors.getName("${FIGHTER}").sheet.setPosition({ top: 0, height: 500 })`);
  await skillRow(sheet, "Melee").dragTo(slot, { sourcePosition: { x: 4, y: 4 } });
  await queueDice(page, 3, 4);
  const id = await posting(page, () => button(slot, /Melee/).click({ modifiers: ["Shift"] }));
  await expect(card(page, id)).toHaveAttribute("data-outcome", "success");
  await expect(dialog(page)).toHaveCount(0);
});

test("an encounter out of view moves on, tells modules as core does, and records no token's path", async ({
  table,
}) => {
  const gm = await table.join("Gamemaster");
  const [hero] = await placeTokens(gm, FIGHTER, [{ actorLink: true }]);
  await sidebar(gm, "Combat");
  const heard = await gm.evaluate(async (uuid) => {
    const heard: unknown[] = [];
    Hooks.on("combatRound", (...args: unknown[]) => void heard.push(JSON.parse(JSON.stringify(args.slice(1)))));
    const other = (await getDocumentClass("Combat").create({}))!;
    await Object(game.system).api.addToFight([uuid], other.id);
    await other.startCombat();
    await other.nextRound();
    await Object(ui.combat).render();
    return [game.combat === other, heard];
  }, hero);
  expect(heard).toEqual([
    false,
    [
      [
        { round: 2, turn: null },
        { advanceTime: 0, worldTime: { delta: 0 }, direction: 1 },
      ],
    ],
  ]);

  const path = await gm.evaluate(async () => {
    const token = game.scenes.current!.tokens.contents[0]!;
    await game.combat!.combatants.getName(token.name!)!.update({ tokenId: token.id, sceneId: token.parent!.id });
    await game.combat!.startCombat();
    return { inCombat: token.inCombat, recorded: token._shouldRecordMovementHistory() };
  });
  expect(path).toEqual({ inCombat: true, recorded: false });
});

test("a detached board draws new cards, and opens its dialogs beside it", async ({ table, generation }) => {
  test.skip(generation === 13, "Only v14 detaches windows.");
  const page = await table.join("Player 1");
  await openSheet(page, "The party");
  const [detached] = await Promise.all([
    page.waitForEvent("popup"),
    page.evaluate(`void game.actors.getName("The party").sheet.render({ window: { detached: true } })`),
  ]);
  const id = await roll(page);
  await button(detached.locator(".ff-board"), /^Twist/).click();
  await submit(detached, { "What interrupted you?": "A rockfall" });
  await expect(card(page, id)).toHaveAttribute("data-outcome", "twist");
  await button(card(page, id), "Write what happened").click();
  await expect(dialog(page)).toBeVisible();
});
