import type { Page } from "@playwright/test";
import type * as globals from "../../../practice/client/globals.ts";
import {
  act,
  aftermath,
  counters,
  endFight,
  expectRound,
  HIT,
  joinFight,
  openResolve,
} from "../../games/range/combat/fight.ts";
import { row, summaries, tracker, TROLL, WOLF } from "../../games/range/combat/fight.ts";
import { expect, test } from "../../support/index.ts";
import { api, button, callOn, closeWindow, dialog, expectState, FIGHTER, grant, MAGE } from "../../support/play.ts";
import { holdBroadcasts, openSheet, SCOUT, showTab, sidebar, source, submit } from "../../support/play.ts";
import { importFile, item } from "./board.ts";

declare const { game }: typeof globals;

const ownership = (page: Page) => page.evaluate(() => game.actors.map((actor) => actor.toObject().ownership));

async function setGmless(gm: Page, on: boolean) {
  await sidebar(gm, "Settings");
  await button(gm, "Configure Settings").click();
  await button(gm.locator("#settings-config"), /Set up/).click();
  await expect(dialog(gm)).toContainText("every player becomes an owner of every character and foe in an encounter");
  await submit(gm, { "GM-less table": on });
  await closeWindow(gm.locator("#settings-config"));
}

test("players run a whole fight with no GM, and ownership comes back", { tag: "@faults" }, async ({ table }) => {
  test.slow();
  let gm = await table.join("Gamemaster");
  await grant(gm, WOLF, "Player 2", 1);
  await grant(gm, MAGE, "Player 1", 0);
  const before = await ownership(gm);
  await setGmless(gm, true);
  expect(await ownership(gm)).not.toEqual(before);
  await gm.close();

  const [first, second] = [await joinFight(table, "Player 1"), await joinFight(table, "Player 2")];
  await expect(api(first, "addAnother", await first.evaluate(() => game.combat!.id), WOLF)).rejects.toThrow(
    "Only a GM",
  );
  await button(tracker(second), "Start the fight").click();
  await expectRound(first, 1);
  await expect(button(tracker(first), "Act…")).toHaveCount(1);
  await button(tracker(first), "Write a threat").click();
  await submit(first, { "What happens if nobody stops it?": "The ice cracks.", [SCOUT]: true, Fatigue: "2" });
  await act(first, FIGHTER, HIT, { "Foe to attack": TROLL });
  await act(second, MAGE, HIT, { Skill: "Magic", "Foe to attack": WOLF });
  await expect(tracker(first)).toContainText("2 of 3 have acted");

  for (const page of [first, second]) await openResolve(page);
  await expect(dialog(first)).toContainText("“The ice cracks”");
  for (const shown of [tracker(first), dialog(first)]) await expect(shown).not.toContainText(/armour/i);
  const catchUp = holdBroadcasts(table, first, second);
  await Promise.all([submit(first), submit(second)]);
  await catchUp();
  for (const page of [first, second]) {
    await expect(summaries(page).filter({ visible: true })).toHaveCount(1);
    await sidebar(page, "Combat");
    await expectRound(page, 2);
    expect(await counters(page)).toEqual({ round: 2, turn: null });
  }
  await expectState(first, SCOUT, { fatigue: 4 });
  await expectState(first, TROLL, { status: "fighting", armour: 0 });
  await expect(row(first, WOLF)).toContainText("Out, alive");

  await act(first, FIGHTER, HIT, { "Foe to attack": TROLL });
  await expect(tracker(second)).toContainText("1 of 3 have acted");
  await endFight(second);
  await sidebar(first, "Chat");
  await button(item(aftermath(first), TROLL), "Kill").click();
  await button(item(aftermath(first), WOLF), "Spare").click();
  await expectState(second, TROLL, { status: "dead" });
  await expect(aftermath(second)).toContainText("Wolf is spared");

  gm = await table.join("Gamemaster");
  await setGmless(gm, false);
  expect(await ownership(gm)).toEqual(before);
  await expect(api(first, "setFoe", WOLF, { status: "dead" })).rejects.toThrow("You do not own Wolf.");
});

test("sharing keeps secrets, and an import does not lose the old ownership", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const story = '<p>A scholar.</p><section class="secret" id="secret-1"><p>And a spy.</p></section>';
  await callOn(gm, MAGE, "update", { system: { story } });
  const [before, file] = [await ownership(gm), JSON.stringify(await source(gm, SCOUT))];
  await api(gm, "setGmless", true);

  const player = await table.join("Player 1");
  const sheet = await openSheet(player, MAGE);
  await showTab(sheet, "Story");
  await expect(sheet).toContainText("A scholar.");
  await expect.soft(sheet.getByText("And a spy.")).toBeHidden();
  await expect(await openSheet(player, TROLL)).not.toContainText("Get the mules");

  await sidebar(gm, "Actors");
  await importFile(gm, SCOUT, file.replace("Halfling", "Gnome"));
  await expect.poll(() => source(gm, SCOUT)).toMatchObject({ system: { race: "Gnome" } });
  await api(gm, "setGmless", false);
  expect(await ownership(gm)).toEqual(before);
});
