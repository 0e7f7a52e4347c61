import type { Locator, Page } from "@playwright/test";
import { section, sheetOnShow } from "../../core/table/board.ts";
import { expect, queueDice, test } from "../../support/index.ts";
import { button, closeWindow, enter, field, fromMenu, sidebar } from "../../support/play.ts";
import { ready, type Table } from "../../support/table.ts";
import {
  attackOn,
  combatant,
  currentPhase,
  die,
  ENGINEER,
  ENVOY,
  expectPhase,
  mode,
  openTracker,
  SOLDIER,
  WORLDLINES,
} from "./support.ts";

test.use(WORLDLINES);

const BOSS = "The Last Harbourmaster";

/** Gives each user's page, with its tracker open. By post, whoever was online before leaves first. */
function seats(table: Table, byPost: boolean) {
  const pages = new Map<string, Page>();
  let online: Page | undefined;
  return async (user: string) => {
    if (byPost) await online?.goto("about:blank");
    const known = pages.get(user);
    const page = (online = known ?? (await table.join(user)));
    pages.set(user, page);
    if (known && !byPost) return page;
    if (known) await page.goto(`${table.url}/game`).then(() => ready(page));
    await openTracker(page);
    return page;
  };
}

const tracker = (page: Page) => page.locator("#combat");

/** Leaves the soldier and the engineer in the sample encounter, against the boss from the compendium, cut down to suit two. */
async function prepare(gm: Page) {
  for (const name of [ENVOY, "Raider captain", "Raider"]) {
    await fromMenu(tracker(gm), `Remove ${name} from the fight`);
    await expect(combatant(tracker(gm), name)).toHaveCount(0);
  }
  await sidebar(gm, "Compendia");
  await gm.locator('#compendium [data-pack="fail-forward.opponents"]').click();
  const pack = gm.locator(".compendium-directory");
  await sidebar(gm, "Combat");
  await pack.locator(".directory-item", { hasText: BOSS }).dragTo(tracker(gm));
  await closeWindow(pack);
  await button(tracker(gm), BOSS).click();
  await enter(field(sheetOnShow(gm), "Maximum Health"), "30");
  await expect(combatant(tracker(gm), BOSS)).toContainText("Health 30 of 30");
  await closeWindow(sheetOnShow(gm));
}

/** Plays three rounds, and resolves to the number of clicks from the momentum roll to the summary. */
async function fight(table: Table, byPost: boolean) {
  const turnOf = seats(table, byPost);
  let clicks = 0;
  const press = (target: Locator) => (clicks++, target.click());
  /** Presses a button, and waits until it has done its work, so that its user can leave. */
  const use = async (target: Locator) => {
    await press(target);
    await expect(target.page().locator('[aria-busy="true"]')).toHaveCount(0);
  };
  const attackTwice = async (page: Page, name: string, dice: ReturnType<typeof die>, pending: number) => {
    await queueDice(page, ...dice);
    for (const energy of [2, 0]) {
      await use(attackOn(tracker(page), BOSS));
      await expect(combatant(tracker(page), name)).toContainText(`Energy ${energy} of 4`);
    }
    await expect(combatant(tracker(page), BOSS)).toContainText(`${pending} damage pending`);
    await expect(combatant(tracker(page), BOSS)).not.toContainText("Health");
  };

  let gm = await turnOf("Gamemaster");
  await prepare(gm);
  for (const round of [1, 2, 3]) {
    const one = await turnOf("Player 1");
    if (round === 1) {
      await queueDice(one, [9, 10], [3, 4], [5, 10]);
      await use(button(tracker(one), "Roll for momentum"));
      await expect(mode(one)).toHaveText("Combat Encounter");
    }
    await expectPhase(tracker(one), round, "Active team");
    await attackTwice(one, SOLDIER, die(10, 7, 9), 8);
    await use(button(tracker(one), `End turn: ${SOLDIER}`));

    const two = await turnOf("Player 2");
    await expect(combatant(tracker(two), SOLDIER)).toContainText("Done");
    await attackTwice(two, ENGINEER, die(4, 4, 4), 10);
    if (byPost) await press(mode(two));
    const controls = byPost ? section(two, "waiting") : tracker(two);
    await use(button(controls, `End turn: ${ENGINEER}`));
    await use(button(controls, "Next: Opposition"));

    gm = await turnOf("Gamemaster");
    await expect(currentPhase(tracker(gm))).toHaveText("Opposition");
    await use(button(combatant(tracker(gm), BOSS), /^Apply 10/));
    await expect(combatant(tracker(gm), BOSS)).toContainText(`Health ${30 - round * 10} of 30`);
    if (round === 3) break;
    await queueDice(gm, ...die(10, 8));
    await use(attackOn(tracker(gm), SOLDIER));
    await expect(combatant(tracker(gm), SOLDIER)).toContainText(`Health ${10 - round * 4} of 10`);
    for (const phase of ["Refresh", "Statuses", "Party"]) await use(button(tracker(gm), `Next: ${phase}`));
  }
  await expect(combatant(tracker(gm), BOSS)).toContainText("Down");
  await press(button(tracker(gm), "End the fight"));
  await press(button(gm.locator("dialog"), "Yes"));
  await expect(tracker(gm)).toContainText("There is no fight at the moment.");

  const reader = await turnOf("Player 1");
  await expect(mode(reader)).toHaveText("Narrative Scene");
  await sidebar(reader, "Chat");
  const summary = reader.locator('#chat [data-card="fightSummary"]');
  await expect(summary).toContainText("The fight is over after 3 rounds");
  await expect(summary.getByRole("listitem")).toHaveText([
    `${SOLDIER} · Took 8 damage · Standing`,
    `${ENGINEER} · Standing`,
    `${BOSS} · Took 30 damage · Down`,
    ...["Arc projector", "Line harpoon", "Hull wrench"].map((loot) => new RegExp(`${loot} × 1 · ${BOSS}\\s+Take…`)),
  ]);
  return clicks;
}

test("a GA and two players beat a boss, all online", async ({ table }) => {
  test.slow();
  expect(await fight(table, false)).toBe(35);
});

test("a GA and two players beat a boss, with one of them online at a time", async ({ table }) => {
  test.slow();
  // The second player also opens the board in each round.
  expect(await fight(table, true)).toBe(38);
});
