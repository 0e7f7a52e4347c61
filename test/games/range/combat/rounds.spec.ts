import { expect, test } from "../../../support/index.ts";
import {
  api,
  button,
  fromMenu,
  card,
  chips,
  closeWindow,
  dialog,
  enter,
  expectState,
  field,
  FIGHTER,
} from "../../../support/play.ts";
import {
  fill,
  grant,
  MAGE,
  notice,
  openSheet,
  rollSkill,
  SCOUT,
  state,
  submit,
  submitRefused,
} from "../../../support/play.ts";
import { act, attack, CRITICAL, expectRound, fightId, HIT, inChat, joinFight, MISS, names } from "./fight.ts";
import { openResolve, resolve, row, SLED, startFight, storedChat, STRAGGLER, summaries } from "./fight.ts";
import { told, tracker, TROLL, WOLF } from "./fight.ts";

const TEXT = "What happens if nobody stops it?";

test("threats come from stock, cover several foes or none, and carry over", async ({ table }) => {
  const gm = await startFight(table);
  const player = await joinFight(table, "Player 3");
  await fromMenu(tracker(gm), `Remove the threat: ${STRAGGLER}`);
  await fromMenu(tracker(gm), `Remove the threat: ${SLED}`);
  await button(tracker(gm), "Write a threat for Troll").click();
  await expect(field(dialog(gm), TEXT)).toHaveValue(SLED);
  await button(dialog(gm), /^Drags a mule into the dark/).click();
  await expect(field(dialog(gm), "Wounds")).toHaveValue("1");
  await expect(field(dialog(gm), TEXT)).toHaveValue("Drags a mule into the dark.");
  await submit(gm);
  await button(tracker(gm), "Write a threat").click();
  await submitRefused(gm, {}, "Threat cannot be blank.");
  await submit(gm, { [TEXT]: "They circle", [TROLL]: true, [WOLF]: true, [MAGE]: true, Fatigue: "2" });
  await button(tracker(gm), "Write a threat").click();
  await submit(gm, { [TEXT]: "The ice cracks", [SCOUT]: true, Wounds: "1", "Group of the wounds": "Mental" });
  await expect(row(player, TROLL)).toContainText("Drags a mule into the dark.");
  await expect(row(player, "Troll and Wolf")).toContainText("They circle to Sample mage");
  await expect(row(player, "The scene")).toContainText("The ice cracks to Sample scout");

  await act(player, SCOUT, HIT, { Skill: "Stealth", "Threat to stop": "The ice cracks" });
  await attack(gm, FIGHTER, "Melee", WOLF);
  await expect(chips(row(gm, SCOUT))).toHaveText(["Success"]);
  await resolve(gm);
  await expect(summaries(player)).toContainText("“The ice cracks” is stopped.");
  await expect(summaries(player)).toContainText("“They circle” comes true. Sample mage takes 2 fatigue.");
  await expectState(player, MAGE, { fatigue: 3 });

  await fromMenu(tracker(gm), "Edit the threat: The ice cracks");
  await submit(gm, { [TEXT]: "The ice gives way" });
  await attack(gm, FIGHTER, "Melee", TROLL);
  await resolve(gm);
  await expect(summaries(player).nth(1)).toContainText("“They circle” is stopped.");
  await expect(summaries(player).nth(1)).toContainText(
    "“The ice gives way” comes true. Sample scout takes 1 wound to Mental skills.",
  );
  await expectState(player, SCOUT, { wounds: [{ group: "mental" }] });
});

test("each character has one action, which can be moved, undone or granted again", async ({ table }) => {
  const gm = await startFight(table);
  const player = await joinFight(table, "Player 1");
  const miss = await attack(gm, SCOUT, "Ranged", WOLF, MISS);
  await api(gm, "pass", MAGE);
  await expect(row(player, SCOUT)).toContainText("Help: +1, not enough alone");
  await fromMenu(row(player, FIGHTER), "Pass");
  await expect(chips(row(player, FIGHTER))).toHaveText(["Passed"]);
  await fromMenu(player, "Undo the action of Sample fighter");
  await expect(chips(row(player, FIGHTER))).toHaveText(["Yet to act"]);

  await api(player, "set", FIGHTER, { fatigue: 13 });
  const sheet = await openSheet(player, FIGHTER);
  const first = await rollSkill(sheet, "Stealth", [6, 6]);
  await inChat(player, () => button(card(player, first), /^Hard success/).click());
  const mail = dialog(player).getByRole("option", { name: "Mail shirt" });
  await submit(player, { "Pay with": await mail.innerText() });
  const pending = ["Wound: Injured", "Stealth level", "Mail shirt wear"];
  for (const what of pending) {
    await expect(sheet.locator(".ff-waiting")).toContainText(what);
    await expect(card(player, first)).toContainText(`Pending: ${what}`);
  }
  expect(await state(player, FIGHTER)).toMatchObject({ wounds: [], skills: { Stealth: 1 } });

  await button(sheet, "Melee").click({ modifiers: ["Shift"] });
  await expect(notice(player, "Sample fighter has already acted in round 1: Stealth 6 + 6")).toBeVisible();
  await expect(api(player, "help", FIGHTER, miss)).rejects.toThrow("has already acted in round 1");
  await expect(row(player, SCOUT).getByRole("button", { name: /^Help/ })).toHaveCount(0);
  await closeWindow(sheet);
  await fromMenu(gm, "Grant Sample fighter another action");
  await button(row(player, SCOUT), "Help: +1, not enough alone").click();
  await expect(chips(row(gm, FIGHTER))).toHaveText(["Hard success", "Helping"]);

  await fromMenu(player, "Move Sample fighter before Sample mage");
  await fromMenu(player, "Move Sample fighter before Sample scout");
  await expect(names(gm)).toHaveText([TROLL, WOLF, FIGHTER, SCOUT, MAGE]);
  await resolve(gm);
  await expect(summaries(player)).toContainText(/Stealth.*fighter helps Sample scout.*Ranged.*mage passes/s);
  await expectState(player, FIGHTER, { wounds: [{ group: "physical" }], skills: { Stealth: 2 } });
});

test("the resolve screen warns, follows late actions, and takes every change the GM makes", async ({ table }) => {
  const gm = await startFight(table);
  await api(gm, "addAnother", await fightId(gm), TROLL);
  await attack(gm, FIGHTER, "Melee", WOLF, CRITICAL);
  const open = await attack(gm, SCOUT, "Ranged", TROLL, MISS);
  await openResolve(gm);
  const warnings = dialog(gm).locator(".ff-warnings p");
  await expect(warnings).toHaveText([
    "Not acted: Sample mage.",
    "Not settled, so it stays a failure: Sample scout.",
    "Offered the kill, and has not taken it: Sample fighter.",
  ]);
  await expect
    .poll(() => told(gm))
    .toEqual([
      "Sample fighter strikes Wolf with Melee. Wolf is out, wounded and alive.",
      "Sample scout tries Ranged on Troll, and fails.",
      "Sample mage does not act.",
      "“Flips the sled onto the ice” comes true. Sample fighter takes no wound and 1 fatigue.",
      "“Pulls down whoever lags behind” is stopped.",
      "Troll fights on.",
      "Troll 2 fights on.",
    ]);
  await api(gm, "choose", open, "push");
  await api(gm, "pass", MAGE);
  await expect(warnings).toHaveCount(1);
  await expect(field(dialog(gm), `Outcome: ${SLED}`).locator(":checked")).toHaveText("is stopped");
  await expect(field(dialog(gm), "Whom Sample scout strikes").locator(":checked")).toHaveText("nobody");

  await fill(gm, { "Whom Sample scout strikes": "Troll 2", "Whom Sample fighter strikes": TROLL });
  await expect(field(dialog(gm), "Armour Troll gives up")).toHaveValue("1");
  await field(dialog(gm), "Armour Troll gives up").press("ArrowUp");
  await expect(dialog(gm)).toContainText("and is out, wounded and alive.");
  await expect(field(dialog(gm), "Armour Troll gives up")).toBeFocused();
  await fill(gm, { "What Troll 2 does next": "turns to flee" });
  await button(dialog(gm), /^Sample mage: change the victims/).press("Enter");
  await fill(gm, { [MAGE]: false, [SCOUT]: true, [`Wounds: ${STRAGGLER}`]: "2 wounds" });
  await fill(gm, { [`Group of the wounds: ${STRAGGLER}`]: "Social", [`Fatigue: ${STRAGGLER}`]: "3 fatigue" });
  const story = [
    "Sample fighter aims at Wolf with Melee, and strikes Troll. Troll gives up no armour, and is out, wounded and alive.",
    "Sample scout aims at Troll with Ranged, and strikes Troll 2. Troll 2 gives up 1 armour, and turns to flee.",
    "Sample mage passes.",
    "“Flips the sled onto the ice” is stopped.",
    "“Pulls down whoever lags behind” comes true. Sample scout takes 2 wounds to Social skills and 3 fatigue.",
    "Wolf fights on.",
  ];
  await expect.poll(() => told(gm)).toEqual(story);
  await submit(gm);
  await button(tracker(gm), "Back to round 1").click();
  await expectRound(gm, 1);
  await openResolve(gm);
  await expect(warnings.first()).toHaveText("The choices from before the rewind are filled in.");
  expect(await told(gm)).toEqual(story);
  await submit(gm);

  expect(await Promise.all([TROLL, "Troll 2", WOLF, MAGE, SCOUT].map((name) => state(gm, name)))).toMatchObject([
    { armour: 1, status: "out" },
    { armour: 0, status: "fighting" },
    { status: "fighting" },
    { fatigue: 1 },
    { fatigue: 6, wounds: [{ group: "social" }, { group: "social" }] },
  ]);
  await expect(summaries(gm)).toContainText(story[1]!);
  await expect(row(gm, "Troll 2")).toContainText("Fleeing");
  await resolve(gm, { [`Outcome: ${STRAGGLER}`]: "is stopped" });
  expect(await state(gm, MAGE)).toMatchObject({ fatigue: 1 });
});

test("players learn only what the story shows of a boss, and nothing of a hidden foe", async ({ table }) => {
  const gm = await startFight(table);
  const sheet = await openSheet(gm, TROLL);
  await enter(field(sheet, "Armour"), "2");
  await expect(row(gm, TROLL)).toContainText("armour 2 · needs an actual success");
  await closeWindow(sheet);
  await fromMenu(gm, "Hide Wolf from the players");
  await expect(chips(row(gm, WOLF))).toHaveText(["Hidden"]);
  await fromMenu(gm, "Add another Wolf");
  await expect(row(gm, "Wolf 2")).toBeVisible();
  const player = await joinFight(table, "Player 1");
  await expect(names(player)).toHaveText([TROLL, FIGHTER, MAGE, SCOUT]);
  await button(row(player, FIGHTER), "Act…").click();
  await expect(field(dialog(player), "Foe to attack").locator("option")).toHaveText(["None", TROLL]);
  await expect(field(dialog(player), "Threat to stop").locator("option")).toHaveText(["None", SLED]);
  await closeWindow(dialog(player));

  await api(gm, "setFoe", WOLF, { fleeing: true });
  await api(gm, "undo", WOLF);
  await attack(gm, FIGHTER, "Melee", TROLL);
  await resolve(gm, { [`Outcome: ${STRAGGLER}`]: "is stopped" });
  await expect(summaries(gm)).toContainText("Troll gives up 1 armour, and fights on.");
  await expect(summaries(player)).toContainText("Troll withstands the attack");
  await grant(gm, TROLL, "Player 1", 3);
  await expect(button(row(player, TROLL), TROLL)).toBeVisible();
  await expect(await openSheet(player, TROLL)).toContainText("Description");
  await expect((await openSheet(player, "The party", "History")).locator(".ff-history li")).toHaveText([/Round 1/]);
  const history = await api<{ id: string; text?: string }[]>(gm, "history", "The party");
  const threat = history.find(({ text }) => text === STRAGGLER)!.id;
  await expect(api(player, "text", threat)).rejects.toThrow("hidden from you");
  const secrets = /armour|actual success|mules?\b|lags behind/i;
  expect(await player.locator("body").innerHTML()).not.toMatch(secrets);
  expect(await storedChat(player)).not.toMatch(secrets);
  expect(await storedChat(player)).not.toContain(WOLF);
  for (const actor of [TROLL, "The party"])
    expect(JSON.stringify(await api(player, "history", actor))).not.toMatch(secrets);
  await api(gm, "undo", "The party", threat);
  await player.waitForFunction("game.messages.contents.at(-1).whisper.length");
  expect(await player.locator("body").innerHTML()).not.toMatch(secrets);
});

test("a hidden roll shows in the tracker and the summary only to those who may see it", async ({ table }) => {
  const gm = await startFight(table);
  const [roller, other] = [await joinFight(table, "Player 1"), await joinFight(table, "Player 2")];
  await attack(roller, FIGHTER, "Melee", TROLL, MISS, { mode: "gm" });
  const blind = await attack(other, MAGE, "Magic", TROLL, [6, 6], { mode: "blind" });
  await expect(chips(row(gm, MAGE))).toHaveText(["Failed"]);
  await expect(chips(row(roller, FIGHTER))).toHaveText(["Needs help"]);
  for (const hidden of [row(other, FIGHTER), row(other, MAGE), row(roller, MAGE)]) {
    await expect(chips(hidden)).toHaveText(["Acted"]);
    await expect(hidden).not.toContainText(/Melee|Magic|needed|help|Pending/i);
  }
  await openResolve(gm);
  await expect(dialog(gm)).toContainText("A blind roll changes its roller only once you reveal it: Sample mage.");
  await submit(gm);
  await expect(summaries(gm)).toContainText(/Melee on Troll, and fails.*Magic on Troll, and fails/s);
  await expect(summaries(roller)).toContainText(/Melee on Troll, and fails.*Sample mage acts unseen/s);
  await expect(summaries(other)).toContainText(/Sample fighter acts unseen.*Sample mage acts unseen/s);
  expect((await storedChat(other)).split("Round 1 resolved")[1]).not.toMatch(/Melee|Magic|fail/i);
  await expectRound(other, 2);
  expect(await state(other, MAGE)).toMatchObject({ skills: { Magic: 4 } });

  await inChat(gm, () => button(card(gm, blind), "Reveal to everyone").click());
  await expect(summaries(roller)).toContainText("Sample mage tries Magic on Troll, and fails.");
  await expectState(other, MAGE, { skills: { Magic: 5 } });
});

test("a threat is repeated from the last round, and a button warns before it kills", async ({ table }) => {
  const gm = await startFight(table);
  await api(gm, "setThreat", await fightId(gm), { text: "Hail.", victims: [SCOUT], fatigue: 2 });
  await attack(gm, FIGHTER, "Melee", WOLF, HIT, { gear: ["Good axe"] });
  await resolve(gm);
  await fromMenu(gm, "Remove the threat: Hail.");
  await button(tracker(gm), "Write the round…").click();
  await button(dialog(gm).getByRole("group", { name: "Repeat from the last round" }), /^Hail/).click();
  await submit(gm);
  await expect(tracker(gm)).toContainText(`Hail. to ${SCOUT} · Fatigue +2`);
  await fromMenu(row(gm, MAGE), /^Attack: Magic 67%/);
  await expect(row(gm, MAGE)).toContainText("Magic on Troll");

  const player = await joinFight(table, "Player 1");
  await button(row(player, WOLF), /^Finish it: Melee 75%/).click();
  await expect(dialog(player)).toContainText("Wolf is already out. A success will kill.");
  await expect(field(dialog(player), "Good axe +1")).toBeChecked();
  expect(await api(player, "history", FIGHTER)).toHaveLength(2);
});
