import { expect, test } from "../../support/index.ts";
import {
  api,
  button,
  card,
  chat,
  closeWindow,
  expectState,
  holdBroadcasts,
  kinds,
  openSheet,
  showTab,
  submit,
} from "../../support/play.ts";
import {
  attackOn,
  check,
  checkFrom,
  die,
  downtimeCard,
  energy,
  ENGINEER,
  ENVOY,
  expectPhase,
  lend,
  mode,
  moveTo,
  openTracker,
  SOLDIER,
  undoInHistory,
  useBoard,
  useCard,
  verdict,
  WORLDLINES,
  startFight,
} from "./support.ts";

test.use(WORLDLINES);

test("an augmented check with a consequence, a downtime and an undo", async ({ table }) => {
  const [gm, one, two] = [await table.join("Gamemaster"), await table.join("Player 1"), await table.join("Player 2")];
  const everyoneSees = async (name: string) => {
    for (const page of [gm, one, two]) await expect(mode(page)).toHaveText(name);
  };
  await everyoneSees("Narrative Scene");

  const sheet = await openSheet(one, SOLDIER);
  const id = await checkFrom(sheet, "Stealth", die(8, 2), { Difficulty: "Difficult, TD 8(5)" });
  await expect(verdict(two, id)).toHaveText("3 · Harsh success");
  await lend(two, id, die(8, 5));
  await expect(verdict(one, id)).toHaveText("6 · Partial success");
  await expect(card(one, id).locator(".ff-die")).toHaveText([/2\s+dropped/, "5"]);
  await useCard(one, id, "Consequence…", { "What does it cost, or complicate?": "A sentry saw us" });
  await expect(card(gm, id)).toContainText("Consequence: A sentry saw us");
  await showTab(sheet, "Story");
  await expect(sheet.locator('[data-marks="consequences"]')).toContainText("A sentry saw us");
  await closeWindow(sheet);

  await useBoard(gm, "Open a Downtime Phase", { "Where, and for how long?": "A week in port" });
  await everyoneSees("Downtime Phase");
  await button(downtimeCard(one), `Downtime for ${SOLDIER}`).click();
  await submit(one, { Activity: "Dealing with a consequence", "What happens?": "Bribes the sentry" });
  await button(downtimeCard(two), `Downtime for ${ENGINEER}`).click();
  await submit(two, { Activity: "Training", "Skill trained": "Physics" });
  await expectState(gm, SOLDIER, { consequences: [] });
  await expectState(gm, ENGINEER, { skills: { Physics: 1 } });
  await button(downtimeCard(gm), "Close the Downtime Phase").click();
  await everyoneSees("Narrative Scene");
  await expect(downtimeCard(one)).toContainText(/downtime is over/);
  await expect(downtimeCard(one).locator("li")).toContainText([/Physics bonus \+1/]);
  await expect(downtimeCard(one).locator("li")).toContainText([/Closed: A sentry saw us/]);

  await undoInHistory(one, SOLDIER, "Dealing with a consequence");
  await expectState(two, SOLDIER, { consequences: ["A sentry saw us"] });
  await expect(chat(two).last()).toContainText("Undone: Dealing with a consequence");
});

test("two augmenters at once, with no GA online, leave one lent die @faults", async ({ table }) => {
  const [one, two, three] = [await table.join("Player 1"), await table.join("Player 2"), await table.join("Player 3")];
  const id = await check(one, 2);
  for (const page of [two, three]) await expect(button(card(page, id), "Augment")).toBeVisible();
  const catchUp = holdBroadcasts(table, two, three);
  await lend(two, id, die(8, 4));
  await lend(three, id, die(6, 6));
  await catchUp();
  for (const page of [one, two, three]) {
    await expect(verdict(page, id)).toHaveText("4 · Partial success");
    await expect(card(page, id).locator(".ff-helper")).toContainText([
      `${ENGINEER} lends`,
      `${ENVOY} offered a die too`,
    ]);
    await expect(button(card(page, id), "Augment")).toHaveCount(0);
  }
  await button(card(two, id), `Undo the help of ${ENGINEER}`).click();
  await expect(verdict(one, id)).toHaveText("6 · Success");
});

test("double clicks, and a stale tab's repeats, count once @faults", async ({ table }) => {
  const page = await table.join("Player 1");
  const stale = await table.openTab(page);
  await startFight(page);
  const id = await check(page, 2);
  await expect(verdict(stale, id)).toBeVisible();
  const catchUp = holdBroadcasts(table, stale);
  table.link(page).latency = 100;
  for (const tab of [page, stale]) {
    await useCard(tab, id, "Amend the roll");
    await useCard(tab, id, "Consequence…", { "What does it cost, or complicate?": "Lost the trail" });
  }
  const [tracker, behind] = [await openTracker(page), await openTracker(stale)];
  await attackOn(tracker, "Raider").dblclick();
  await expectState(page, SOLDIER, energy(2));
  await button(tracker, "Next: Opposition").dblclick();
  await expectPhase(tracker, 1, "Reactive team");
  await moveTo(behind, "Opposition");
  await catchUp();
  await expectPhase(await openTracker(stale), 1, "Reactive team");
  expect(await api(stale, "action", id)).toEqual({ outcome: "harsh", total: 3 });
  expect(await kinds(stale, SOLDIER)).toEqual(["check", "bonusAmend", "consequence", "check"]);
});
