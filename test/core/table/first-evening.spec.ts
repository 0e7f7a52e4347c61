import type { Page } from "@playwright/test";
import type * as globals from "../../../practice/client/globals.ts";
import { filesIn, readJson } from "../../../tools/files.ts";
import { expect, test } from "../../support/index.ts";
import { api, button, dialog, field, notice, roll, submit } from "../../support/play.ts";
import { board, openBoard, section, sheetOnShow, welcome } from "./board.ts";

declare const { game }: typeof globals;

test.use({ world: { empty: true } });

test("five clicks at most lead from an empty world to a player's choice of character", async ({ table }) => {
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
  for (const page of [gm, player])
    await page.evaluate("window.clicks = 0; addEventListener('pointerdown', () => clicks++, true)");
  await expect(welcome(player)).toContainText("You have no character yet");

  await button(welcome(gm), "Play Worldlines instead").click();
  await expect(welcome(gm)).toContainText("This world plays Worldlines");
  await button(welcome(gm), "Seat every player").click();
  await expect(welcome(gm)).toContainText("No player is waiting");
  await button(welcome(gm), "Import an adventure for tonight").click();
  await expect(gm.locator(".journal-sheet")).toContainText("One Short");
  await expect(welcome(player)).toContainText("Choose your character");
  await button(welcome(player), "Take a ready-made character").click();
  await expect(field(dialog(player), "Character").locator("option")).toHaveCount(4);
  const clicks = Number(await gm.evaluate("clicks")) + Number(await player.evaluate("clicks"));
  expect(clicks).toBeGreaterThan(3);
  expect(clicks).toBeLessThanOrEqual(5);
  await submit(player, { Character: "The Veteran" });
  await expect(field(sheetOnShow(player), "Name")).toHaveValue("The Veteran");
  await expect(welcome(player)).not.toContainText("Choose your character");
});

test("a player who joins later is told what to do, and is seated from the board", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  for (const name of ["Player 1", "Player 2"])
    await api(gm, "seatPlayers", await gm.evaluate((name) => game.users.getName(name)!.id, name));
  const late = await table.join("Player 3");
  await expect(notice(late, "You have no character yet")).toBeVisible();
  await expect(section(await openBoard(late), "waiting")).toContainText("You have no character yet");
  await expect(section(await openBoard(gm), "waiting").getByRole("listitem")).toHaveText([/character: Player 3/]);
  await button(section(gm, "waiting"), "Seat Player 3").dblclick();
  await expect(section(gm, "waiting")).not.toContainText("Player 3");
  await expect(section(late, "waiting")).toContainText("Choose your character");
  await button(board(late), "Take a ready-made character").click();
  await submit(late, { Name: "Wren" });
  await expect.poll(() => late.evaluate(() => game.user.character?.name)).toBe("Wren");
  await expect(button(board(late), "Take a ready-made character")).toHaveCount(0);

  await button(welcome(gm), "Take a ready-made character").click();
  const choice = field(dialog(gm), "Character");
  await expect(choice.locator("option", { hasText: "(in play)" })).toHaveCount(1);
  await expect(choice.locator("option:checked")).not.toContainText("in play");
});

test("every step of every tour points at something, and none writes", { tag: "@faults" }, async ({ table }) => {
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
  const walked = new Set<string>();
  const walk = async (page: Page, id: string, title: string) => {
    const { steps } = readJson<{ steps: { selector: string; restricted?: true }[] }>(`tours/${id}.json`);
    const mine = steps.filter(({ restricted }) => !restricted || page === gm);
    const writes = table.link(page).writes.length;
    await page.evaluate("ui.chat.activate()");
    await button(welcome(page), title).click();
    const box = page.locator("dialog.tour");
    for (const [index, { selector }] of mine.entries()) {
      await expect(box).toContainText(`${index + 1} / ${mine.length}`);
      await expect(box).not.toContainText("FF.");
      const target = await page.evaluateHandle("foundry.nue.Tour.activeTour.targetElement");
      const shows = (element: unknown, selector: string) => {
        const { top, bottom, width } = (element as Element).getBoundingClientRect();
        return (element as Element).matches(selector) && width > 0 && bottom > 0 && top < innerHeight;
      };
      expect(await target.evaluate(shows, selector), `${id}: ${selector}`).toBe(true);
      await page.keyboard.press("Enter");
    }
    await expect(box).toHaveCount(0);
    expect(table.link(page).writes).toHaveLength(writes);
    await page.evaluate(
      "Promise.all([...foundry.applications.instances.values()].map((app) => app.hasFrame && app.close())).then(Boolean)",
    );
    if (page === gm) walked.add(`tours/${id}.json`);
  };

  await button(welcome(player), "Your first roll").click();
  await expect(notice(player, "needs a Success Range character")).toBeVisible();
  await button(welcome(player), "A combat round").click();
  await expect(notice(player, "with an encounter in the tracker")).toBeVisible();
  await api(gm, "seatPlayers");
  await api(gm, "importAdventure");
  await expect(welcome(player)).toContainText("Choose your character");
  for (const page of [player, gm]) {
    await walk(page, "round", "A combat round");
    await walk(page, "board", "Using the board");
    await walk(page, "roll", "Your first roll");
    // The GM's turn has a failed roll to point at.
    if (page === player) await roll(player, "Player 1", "Melee", [6, 4]);
  }
  await api(gm, "setGame", "worldlines");
  await api(gm, "seatPlayers");
  await player.waitForFunction(() => game.user.character?.type === "worldliner");
  for (const page of [player, gm]) await walk(page, "check", "A Worldlines check");
  expect([...walked].sort()).toEqual(filesIn("tours"));
});

test("after a change of game, the tracker has the fight of the adventure that was imported last", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await api(gm, "importAdventure");
  await gm.evaluate("game.combats.contents[0].activate().then(Boolean)");
  await button(welcome(gm), "Play Worldlines instead").click();
  await button(welcome(gm), "Import an adventure for tonight").click();
  await expect.poll(() => gm.evaluate("game.combats.active?.id")).toBe("ffOneShort000000");
});

test("Escape closes an open menu, and not its window", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await api(gm, "setClock", { name: "Heat", size: 4 });
  const more = (await openBoard(gm)).getByLabel("More for Heat");
  await more.press("Enter");
  await expect(section(gm, "clocks").locator(".ff-menu[open]")).toHaveCount(1);
  await gm.keyboard.press("Escape");
  await expect(section(gm, "clocks").locator(".ff-menu[open]")).toHaveCount(0);
  await expect(more).toBeFocused();
});
