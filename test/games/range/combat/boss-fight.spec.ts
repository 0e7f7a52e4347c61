import type { Page } from "@playwright/test";
import { expect, queueDice, test, type Table } from "../../../support/index.ts";
import { button, card, chips, dialog, field, FIGHTER, fromMenu, MAGE, posting } from "../../../support/play.ts";
import { SCOUT, sidebar, state, submit } from "../../../support/play.ts";
import { aftermath, CRITICAL, endFight, expectRound, HIT, NEAR, resolve, roundCards, row, SLED } from "./fight.ts";
import { STORY, STRAGGLER, summaries, tracker, TROLL, WOLF } from "./fight.ts";

const MULE = "Drags a mule into the dark.";

/** Plays the sample fight with no macro, and counts the clicks. `byPost` closes each user's page before the next opens. */
async function fightTheTroll(table: Table, byPost: boolean) {
  const pages = new Map<string, Page>();
  const clicks: Record<string, number> = {};
  let step = "";

  async function turnOf(user: string) {
    for (const page of byPost ? pages.values() : []) await page.close();
    if (byPost) pages.clear();
    const open = pages.get(user);
    if (open) return open;
    const page = await table.join(user, { direct: true });
    if (byPost) await expect.poll(() => page.evaluate("game.users.filter(({ active }) => active).length")).toBe(1);
    await page.exposeFunction("countClick", () => (clicks[step] = (clicks[step] ?? 0) + 1));
    // Going between the sidebar's tabs is not counted.
    await page.evaluate(
      `addEventListener("click", ({ target }) => target.closest("[role=tab]") || countClick(), true)`,
    );
    pages.set(user, page);
    return page;
  }

  async function stop(page: Page, threat: string, label: string, dice: number[]) {
    await queueDice(page, ...dice);
    const listed = roundCards(page).last().getByRole("listitem").filter({ hasText: threat });
    return posting(page, () => button(listed, new RegExp(`^Stop it: ${label}`)).click());
  }

  let gm = await turnOf("Gamemaster");
  step = "set up";
  await sidebar(gm, "Combat");
  await fromMenu(gm, `Remove ${SCOUT} from the fight`);
  await expect(row(gm, SCOUT)).toHaveCount(0);
  step = "post round 1";
  await button(tracker(gm), "Write the round…").click();
  await submit(gm, { [STORY]: "The troll wades through the drift." });
  await expectRound(gm, 1);

  let fighter = await turnOf("Player 1");
  await expect(roundCards(fighter)).toContainText(
    new RegExp(`wades through.*${SLED}\\s*Troll · to ${FIGHTER} · Fatigue`, "s"),
  );
  step = "act from the card";
  const swing = await stop(fighter, SLED, "Melee 67%", NEAR);
  step = "push and help";
  await button(card(fighter, swing), /^Push hard/).click();
  await expect(card(fighter, swing)).toContainText("Pending: Fatigue +1");

  let mage = await turnOf("Player 2");
  await expect(roundCards(mage)).toContainText(/1 of 2 have acted.*Stopped by Sample fighter/s);
  await sidebar(mage, "Combat");
  await button(row(mage, FIGHTER), "Help: your +1 saves this").click();
  await expect(chips(row(mage, FIGHTER))).toHaveText(["Saved by help"]);

  gm = await turnOf("Gamemaster");
  await sidebar(gm, "Combat");
  await expect(tracker(gm).getByRole("status")).toHaveText("2 of 2 have acted");
  step = "resolve";
  await resolve(gm);
  // The help made it an actual success, so the push costs nothing and the troll gives up its armour.
  expect(await Promise.all([FIGHTER, MAGE, TROLL].map((name) => state(gm, name)))).toMatchObject([
    { fatigue: 4 },
    { fatigue: 2 },
    { armour: 0, status: "fighting" },
  ]);
  step = "post round 2, with another threat";
  await button(tracker(gm), "Write the round…").click();
  await button(dialog(gm), `Remove the threat: ${SLED}`).click();
  await button(dialog(gm), new RegExp(`^${MULE}`)).click();
  await expect(field(dialog(gm), "Wounds").last()).toHaveValue("1");
  await submit(gm, { [STORY]: "It turns on the mules." });

  fighter = await turnOf("Player 1");
  await sidebar(fighter, "Combat");
  await expect(row(fighter, TROLL)).toContainText(`${MULE} to ${FIGHTER} · 1 wound (Physical)`);
  step = "act from the tracker";
  await queueDice(fighter, ...HIT);
  await button(row(fighter, WOLF), /^Attack: Melee 67%/).click();
  await expect(row(fighter, WOLF)).toContainText(new RegExp(`${STRAGGLER}.*Stopped by ${FIGHTER}`, "s"));

  mage = await turnOf("Player 2");
  await sidebar(mage, "Chat");
  await expect(roundCards(mage)).toHaveCount(2);
  step = "act and kill";
  const bolt = await stop(mage, MULE, "Magic 67%", CRITICAL);
  await button(card(mage, bolt), "Take the kill: Troll").click();
  await expect(card(mage, bolt)).toContainText("Going for the kill.");

  gm = await turnOf("Gamemaster");
  await sidebar(gm, "Combat");
  await expect(tracker(gm).getByRole("status")).toHaveText("2 of 2 have acted");
  step = "end and spare";
  await endFight(gm);

  fighter = await turnOf("Player 1");
  await sidebar(fighter, "Chat");
  await button(aftermath(fighter), "Spare").click();
  await expect(aftermath(fighter)).toContainText("Wolf is spared");
  await expect(summaries(fighter)).toHaveCount(2);
  expect(await Promise.all([FIGHTER, MAGE, TROLL, WOLF].map((name) => state(fighter, name)))).toMatchObject([
    { fatigue: 4, wounds: [] },
    { fatigue: 2, experience: 1 },
    { status: "dead" },
    { status: "out" },
  ]);
  return clicks;
}

for (const [how, byPost] of Object.entries({ live: false, "with one of them online at a time": true })) {
  test(`a GM and two players beat a boss by clicking alone, ${how}`, async ({ table }) => {
    test.slow();
    expect(await fightTheTroll(table, byPost)).toEqual({
      "set up": 2,
      "post round 1": 2,
      "act from the card": 1,
      "push and help": 2,
      resolve: 2,
      "post round 2, with another threat": 4,
      "act from the tracker": 1,
      "act and kill": 2,
      "end and spare": 3,
    });
  });
}
