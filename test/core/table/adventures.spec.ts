import type { Locator, Page } from "@playwright/test";
import { aftermath, endFight, expectRound, resolve, row, tracker } from "../../games/range/combat/fight.ts";
import { attackOn, combatant } from "../../games/worldlines/support.ts";
import { expect, queueDice, test, type Table } from "../../support/index.ts";
import { button, card, closeWindow, dialog, field, posting, sidebar, submit } from "../../support/play.ts";
import { board, openBoard, sheetOnShow, welcome } from "./board.ts";

test.use({ world: { empty: true } });

const journal = (gm: Page) => gm.locator(".sheet", { has: gm.locator(".journal-body") });

/** The GM deals out two ready-made characters and imports the adventure, and then the players join. */
async function begin(table: Table, gm: Page, characters: string[]) {
  for (const [index, character] of characters.entries()) {
    await button(welcome(gm), "Take a ready-made character").click();
    await submit(gm, { Character: character, "Played by": `Player ${index + 1}` });
    await closeWindow(sheetOnShow(gm));
  }
  await button(welcome(gm), "Import an adventure for tonight").dblclick();
  await expect(journal(gm)).toContainText("What is really going on");
  const players = [await table.join("Player 1"), await table.join("Player 2")] as const;
  await sidebar(players[0], "Combat");
  await expect(tracker(players[0]).locator(".ff-combatant")).toHaveCount(0);
  await sidebar(players[0], "Chat");
  return players;
}

/** Sends the request that a scene links to, and resolves to its id. */
async function ask(gm: Page, scene: string, link: string) {
  await button(journal(gm), scene).click();
  await button(journal(gm), new RegExp(link)).click();
  await expect(field(dialog(gm), "What happens if nobody succeeds?")).toHaveValue(/\w/);
  return posting(gm, () => submit(gm));
}

function answer(player: Page, request: string) {
  return posting(player, () => button(card(player, request), /^Roll for/).click({ modifiers: ["Shift"] }));
}

async function bringIn(gm: Page, ...players: Page[]) {
  await closeWindow(journal(gm));
  for (const page of [gm, ...players]) await sidebar(page, "Combat");
  await button(tracker(gm), "Bring the party into the fight").click();
  await expect(button(tracker(gm), "Bring the party into the fight")).toHaveCount(0);
  await expect(tracker(players[0]!).locator(".ff-combatant")).toHaveCount(5);
}

async function loot(ending: Locator, item: string) {
  await button(ending, new RegExp(`^Take.*${item}`)).click();
  await posting(ending.page(), () => submit(ending.page()));
}

async function recap(player: Page) {
  await openBoard(player);
  await button(board(player), "Recap").click();
  return dialog(player);
}

test("a GM and two players play The Wrong Bell from import to recap", async ({ table }) => {
  test.slow();
  const gm = await table.join("Gamemaster");
  const [guard, trapper] = await begin(table, gm, ["The Caravan Guard", "The Trapper"]);

  const request = await ask(gm, "1. The empty tower", "Read the tracks");
  const failures: Locator[] = [];
  for (const player of [guard, trapper]) {
    await queueDice(player, 6, 5);
    failures.push(card(player, await answer(player, request)));
  }
  for (const failure of failures) await button(failure, /^Beyond your reach/).click();
  await expect(card(gm, request)).toContainText(/It has come true.*You set out by ear/s);

  await bringIn(gm, guard, trapper);
  await button(tracker(gm), "Write the round…").click();
  await submit(gm);
  const [master, first, second] = ["The Sledge Master", "Drowned Carrier 1", "Drowned Carrier 2"];
  const rounds = [[first, first], [master, master], [master, second], [second]];
  for (const [index, targets] of rounds.entries()) {
    for (const [at, target] of targets.entries()) {
      const player = at ? trapper : guard;
      await expectRound(player, index + 1);
      await queueDice(player, 2, 4);
      await button(row(player, target), /^Attack/).click();
      await expect(tracker(gm).getByRole("status")).toHaveText(`${at + 1} of 2 have acted`);
    }
    await (targets.length > 1 ? resolve(gm) : endFight(gm));
  }

  await sidebar(guard, "Chat");
  await loot(aftermath(guard), "Drowned man's lantern");
  await expect(await recap(trapper)).toContainText(
    /You set out by ear.*The Sledge Master.*takes Drowned man's lantern/s,
  );
  // The bell went unanswered in the first round.
  await expect(board(trapper).locator(".ff-clocks")).toContainText(/The sledges draw near.*1 of 6/s);
});

test("a GA and two players play One Short from import to recap", async ({ table }) => {
  test.slow();
  const gm = await table.join("Gamemaster");
  await button(welcome(gm), "Play Worldlines instead").click();
  await expect(welcome(gm)).toContainText("This world plays Worldlines");
  const [veteran, pathfinder] = await begin(table, gm, ["The Veteran", "The Pathfinder"]);

  const request = await ask(gm, "3. The pump house", "Make the pump run itself");
  await queueDice(pathfinder, [6, 6]);
  await answer(pathfinder, request);
  await expect(card(gm, request)).toContainText(/Averted.*The pump seizes/s);

  await bringIn(gm, veteran, pathfinder);
  // From here on, every die shows its highest face.
  await veteran.evaluate("CONFIG.Dice.randomUniform = () => 0.001");
  await pathfinder.evaluate("CONFIG.Dice.randomUniform = () => 0.001");
  await button(tracker(veteran), "Roll for momentum").click();
  for (const player of [veteran, veteran, pathfinder])
    await posting(player, () => attackOn(tracker(player), "Porter 1").click());
  await button(combatant(tracker(gm), "Porter 1"), /^Apply 11/).click();
  await expect(combatant(tracker(gm), "Porter 1")).toContainText("Down");
  await button(tracker(gm), "End the fight").click();
  await button(gm.locator("dialog"), "Yes").click();
  await sidebar(veteran, "Chat");
  await loot(veteran.locator('#chat [data-card="fightSummary"]'), "Shock baton");
  await expect(await recap(pathfinder)).toContainText(
    /The needle is climbing.*Porter 1.*The Veteran takes Shock baton/s,
  );
});
