import type * as globals from "../../../practice/client/globals.ts";
import { expect, test } from "../../support/index.ts";
import {
  api,
  button,
  callOn,
  card,
  chips,
  dialog,
  enter,
  expectState,
  field,
  kinds,
  notice,
  openSheet,
  placeTokens,
  roll,
  sidebar,
  source,
  submit,
} from "../../support/play.ts";
import {
  check,
  combatant,
  energy,
  expectPhase,
  mode,
  moveTo,
  openTracker,
  SOLDIER,
  startFight,
  undoInHistory,
  verdict,
  WORLDLINES,
} from "./support.ts";

declare const { getDocumentClass }: typeof globals;

test.use(WORLDLINES);

test(
  "the GA sets the maxima; Energy, health and statuses are edited and undone",
  { tag: "@v13" },
  async ({ table }) => {
    const [gm, page] = [await table.join("Gamemaster"), await table.join("Player 1")];
    const [theirs, sheet] = [await openSheet(gm, SOLDIER), await openSheet(page, SOLDIER)];
    expect(await source(gm, SOLDIER)).toMatchObject({
      prototypeToken: { actorLink: true, bar1: { attribute: "energy" }, bar2: { attribute: "health" } },
    });
    await expect(field(sheet, "Maximum Health")).toHaveCount(0);
    await expect(callOn(page, SOLDIER, "update", { "system.health.max": 99 })).rejects.toThrow("Only the GA");
    await enter(field(theirs, "Maximum Health"), "12");
    await expect(field(sheet, "Health")).toHaveValue("12");
    await enter(field(sheet, "Health"), "13");
    await expect(notice(page, "0 to 12")).toBeVisible();
    await enter(field(sheet, "Health"), "9");
    await callOn(page, SOLDIER, "modifyTokenAttribute", "health", -2, true);
    await callOn(page, SOLDIER, "modifyTokenAttribute", "energy", 1, false);
    await expectState(gm, SOLDIER, { health: { value: 7, max: 12 }, ...energy(1) });

    await enter(field(theirs, "Maximum Energy"), "");
    await expect(sheet.locator('[data-meter="energy"]')).toContainText("not tracked");
    await expect(api(page, "set", SOLDIER, { energy: 2 })).rejects.toThrow("Energy is not tracked");
    await expect(chips(card(page, await check(page, 5, { attack: true })))).toHaveText(["Attack"]);

    await button(sheet, "Add a status").click();
    await submit(page, { Status: "Pinned" });
    await button(theirs, "End the status Pinned").click();
    await expect(button(sheet, "End the status Pinned")).toHaveCount(0);
    await undoInHistory(page, SOLDIER, "Edited by hand · Pinned ends");
    await undoInHistory(page, SOLDIER, "Edited by hand · Health −2");
    await expectState(gm, SOLDIER, { statuses: ["Pinned"], health: { value: 9 } });
  },
);

test("an NPC needs a name and one die, and each of its tokens keeps its own numbers", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const tracker = await openTracker(gm);
  await button(tracker, "Add an NPC").click();
  await submit(gm, { Name: "Drone", Die: "d4" });
  await expect(combatant(tracker, "Drone")).toContainText("Combat d4");
  const sheet = await openSheet(gm, "Drone");
  await expect(sheet.locator(".ff-skills li")).toHaveCount(0);
  await button(sheet, "d8").click();
  await expectState(gm, "Drone", { traits: { combat: 8, wisdom: 8, intellect: 8, charisma: 8 } });
  await expect(sheet.getByText("usually has one each of")).toHaveCount(0);
  await enter(field(sheet, "Maximum Health"), "5");
  await expectState(gm, "Drone", { health: { value: 5 } });

  const [first, second] = await placeTokens(gm, "Drone", [{}, {}]);
  await callOn(gm, first!, "modifyTokenAttribute", "health", -3, true);
  await expectState(gm, first!, { health: { value: 2 } });
  for (const other of [second!, "Drone"]) await expectState(gm, other, { health: { value: 5 } });
  const id = await api(gm, "check", second, "Wisdom", { dice: [3] });
  await api(gm, "help", first, id, { dice: [8] });
  expect(await api(gm, "action", id)).toEqual({ outcome: "success", total: 8 });
});

test("switching the game loses nothing, and actors of both games keep working", async ({ table }) => {
  const [gm, page] = [await table.join("Gamemaster"), await table.join("Player 1")];
  const switchTo = async (game: string) => {
    await sidebar(gm, "Settings");
    await button(gm, "Configure Settings").click();
    await gm.locator('#settings-config [name="fail-forward.game"]').selectOption({ label: game });
    await button(gm, "Save Changes").click();
    await sidebar(gm, "Chat");
  };
  await startFight(page);
  const tracker = await openTracker(page);
  await moveTo(tracker, "Opposition");
  const id = await check(page, 2, { attack: true });

  await switchTo("Success Range");
  await expect(mode(page)).toBeHidden();
  await expect(button(tracker, /^Next:/)).toHaveCount(0);
  await gm.evaluate(async () => void (await getDocumentClass("Actor").create({ name: "Ranger", type: "adventurer" })));
  const failed = await roll(gm, "Ranger", "Melee", [1, 2]);
  await expect(api(page, "help", SOLDIER, failed)).rejects.toThrow("not a Success Range adventurer");
  await expect(api(gm, "help", "Ranger", id)).rejects.toThrow("not a Worldlines character");
  await api(page, "amend", id, { bonus: 2 });
  await expect(verdict(gm, id)).toHaveText("4 · Partial success");
  await button(await openSheet(page, SOLDIER), "Stealth").click();
  await expect(dialog(page)).toContainText("Wisdom d8");
  await submit(page);

  await switchTo("Worldlines");
  await expect(mode(page)).toHaveText("Combat Encounter");
  await expectPhase(tracker, 1, "Reactive team");
  await expect(combatant(tracker, SOLDIER)).toContainText("Energy 2 of 4");
  await button(card(gm, failed), /Push hard/).click();
  await expectState(gm, "Ranger", { fatigue: 1 });
  expect(await kinds(gm, SOLDIER)).toEqual(["check", "bonusAmend", "check"]);
});
