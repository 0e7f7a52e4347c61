import { expect, queueDice, test } from "../../support/index.ts";
import {
  api,
  button,
  callOn,
  card,
  chat,
  chips,
  closeWindow,
  dialog,
  expectState,
  field,
  fill,
  kinds,
  notice,
  openSheet,
  posting,
  source,
  submit,
  submitRefused,
  watchWrites,
} from "../../support/play.ts";
import {
  check,
  checkFrom,
  die,
  encounter,
  ENGINEER,
  ENVOY,
  lend,
  RULE,
  SOLDIER,
  undoInHistory,
  useBoard,
  useCard,
  verdict,
  WORLDLINES,
} from "./support.ts";

test.use(WORLDLINES);

test("the dialog's odds follow each choice, and it starts from the standing TD", async ({ table }) => {
  const [gm, page] = [await table.join("Gamemaster"), await table.join("Player 1")];
  const sheet = await openSheet(page, SOLDIER);
  const odds = (harsh: number, partial: number, success: number) =>
    expect(dialog(page).locator(".ff-bands span")).toHaveText([
      `Harsh ${harsh}%`,
      `Partial ${partial}%`,
      `Success ${success}%`,
    ]);
  await button(sheet, "Awareness").click();
  await expect(field(dialog(page), "Difficulty").locator("option")).toContainText([
    "4(3)",
    "6(4)",
    "8(5)",
    "10(6)",
    "12(10)",
    "14(12)",
    "Another",
  ]);
  await odds(38, 25, 38);
  await fill(page, { Advantage: true });
  await odds(14, 25, 61);
  await fill(page, { Disadvantage: true });
  await odds(38, 25, 38);
  await fill(page, { Advantage: false });
  await odds(61, 25, 14);
  await fill(page, { Disadvantage: false, "Service rifle +1": true, "Any other bonus": "+1" });
  await odds(13, 25, 63);
  await fill(page, { Difficulty: "Another TD…", "The TD": "9" });
  await odds(38, 38, 25);
  await fill(page, { "Partial number": "8", Advantage: true });
  await queueDice(page, ...die(8, 3, 6));
  const id = await posting(page, () => submit(page));
  await expect(verdict(gm, id)).toHaveText("8 · Partial success");
  await expect(card(gm, id).locator(".ff-die")).toHaveText([/3\s+dropped/, "6"]);
  await expect(chips(card(gm, id))).toHaveText(["Service rifle +1", "Circumstances +1"]);

  await useBoard(gm, "Standing TD", { Difficulty: "Routine, TD 4(3)" });
  await expect(chips(sheet.locator(".ff-header"))).toContainText(["TD 4(3)"]);
  const bare = await checkFrom(sheet, "Charisma", die(6, 4), {});
  await expect(card(page, bare)).toContainText(/Charisma d6[^]*4 · Success\s+TD 4\(3\)/);
  await useBoard(gm, "Standing TD", { Difficulty: "None" });
  await expect(chips(sheet.locator(".ff-header"))).toHaveText(["Narrative Scene"]);
  await expect(verdict(page, await checkFrom(sheet, "Charisma", die(6, 4)))).toHaveText("4 · Partial success");
  await expect(verdict(page, bare)).toHaveText("4 · Success");
});

test("bonuses are amended, and the GA adds, vetoes, changes the TD and rules a failure", async ({ table }) => {
  const [gm, one, two] = [await table.join("Gamemaster"), await table.join("Player 1"), await table.join("Player 2")];
  const id = await check(one, 2);
  await useCard(one, id, "Amend the roll", { Bonus: "+1", "What was forgotten": "Binoculars" });
  await expect(verdict(two, id)).toHaveText("3 · Harsh success");
  await expect(chips(card(two, id))).toHaveText(["Amended: Binoculars +1"]);
  await expect(button(card(one, id), "Augment")).toHaveCount(0);
  await expect(button(card(one, id), RULE)).toHaveCount(0);
  await expect(api(two, "help", ENGINEER, id, { sum: true })).rejects.toThrow("Only the GA can permit adding");
  await lend(two, id, die(10, 4), { "The die that is lent": "Intellect d10" });
  await expect(verdict(gm, id)).toHaveText("5 · Partial success");

  const rule = async (values: Record<string, string | boolean>, result: string) => {
    await useCard(gm, id, RULE, values);
    await expect(verdict(one, id)).toHaveText(result);
  };
  await rule({ "Add the two dice": true }, "7 · Success");
  await rule({ Difficulty: "Complex, TD 10(6)" }, "7 · Partial success");
  await rule({ "Augmentation vetoed": true }, "3 · Harsh success");
  await expect(api(gm, "help", ENVOY, id)).rejects.toThrow("vetoed");
  await rule({ "It is a failure": true, Reason: "Pitch dark" }, "3 · Failure");
  await expect(card(two, id)).toContainText("Ruled by the GA · “Pitch dark”");
  await expect(api(one, "undo", SOLDIER)).rejects.toThrow("Only a GM can undo");
  await expect(api(one, "ruleCheck", id, { failure: false })).rejects.toThrow("Only a GM");
  for (const before of ["3 · Harsh success", "7 · Partial success"]) {
    await button(card(gm, id), "Undo the last change").click();
    await expect(verdict(gm, id)).toHaveText(before);
  }

  await callOn(gm, ENGINEER, "delete");
  await expect(card(one, id)).toContainText(`${ENGINEER} lends Intellect d10: 4`);
  expect(await api(gm, "action", id)).toEqual({ outcome: "partial", total: 7 });
});

test("a die is lent before the roll, and only the GA may have it added", async ({ table }) => {
  const [gm, page] = [await table.join("Gamemaster"), await table.join("Player 1")];
  await button(await openSheet(page, SOLDIER), "Persuasion").click();
  await fill(page, { "Augmented by": ENVOY, "The die that is lent": "Intellect" });
  await expect(dialog(page).locator(".ff-bands")).toContainText("Success 48%");
  await expect(field(dialog(page), "Add the two dice")).toHaveCount(0);
  await queueDice(page, ...die(6, 5), ...die(8, 3));
  const id = await posting(page, () => submit(page));
  await expect(card(gm, id).locator(".ff-die")).toHaveText(["5", /3\s+dropped/]);
  await expect(api(gm, "help", ENGINEER, id)).rejects.toThrow(`${ENVOY} has already augmented`);

  const values = { "Augmented by": ENVOY, "Add the two dice": true, "Any other bonus": "1" };
  const added = await checkFrom(await openSheet(gm, SOLDIER), "Persuasion", [...die(6, 5), ...die(10, 3)], values);
  await expect(verdict(page, added)).toHaveText("9 · Success");
});

test("History tells an augmented check's present outcome", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const id = await check(gm, 2);
  await api(gm, "help", ENGINEER, id, { dice: [7] });
  const sheet = await openSheet(gm, SOLDIER, "History");
  await expect(sheet.locator(".ff-history li")).toContainText([/7[^]*Success/]);
});

test("a hidden check shows nothing to others until it is revealed", async ({ table }) => {
  const [gm, one, two] = [await table.join("Gamemaster"), await table.join("Player 1"), await table.join("Player 2")];
  const secret = await check(one, 2, { mode: "gm", text: "Reads the diary" });
  await useCard(one, secret, "Consequence…", { "What does it cost, or complicate?": "Tore a page" });
  const blind = await check(one, 7, { mode: "blind", attack: true });
  await expect(verdict(gm, blind)).toHaveText("7 · Success");
  await expect(chat(two).last()).toBeVisible();
  await expect(two.locator("#chat")).not.toContainText(/diary|Tore a page|Awareness/);
  await expect(card(one, blind)).toHaveCount(0);
  expect(await kinds(two, SOLDIER)).toEqual([]);
  await expectState(two, SOLDIER, { consequences: [], energy: { value: 4 } });
  await expect(api(one, "action", blind)).rejects.toThrow("hidden");
  await expect(api(two, "help", ENGINEER, secret)).rejects.toThrow("hidden");

  await button(card(gm, blind), "Reveal to everyone").click();
  await button(card(one, secret), "Reveal to everyone").click();
  await expectState(two, SOLDIER, { consequences: ["Tore a page"], energy: { value: 2 } });
  await expect(chat(two).last()).toContainText("Consequence: Tore a page");
  await undoInHistory(gm, SOLDIER, "Attack");
  await expectState(two, SOLDIER, { energy: { value: 4 } });
});

test("a bad TD, die or face names the cause and changes nothing @faults", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const id = await check(gm, 2);
  const before = await source(gm, SOLDIER);
  const writes = watchWrites(table, gm);
  await button(await openSheet(gm, SOLDIER), "Awareness").click();
  await submitRefused(gm, { Difficulty: "Another TD…", "The TD": "hard" }, /The TD must be a whole number.*“hard”/);
  await submitRefused(gm, { "The TD": "7", "Partial number": "8" }, /Partial number must be.* 0 to 7, not “8”/);
  await dialog(gm).getByText("Visibility and dice").click();
  await submitRefused(
    gm,
    { "Partial number": "", "Faces, if rolled elsewhere": "9" },
    /face must be.* 1 to 8, not “9”/,
  );
  await submitRefused(gm, { "Faces, if rolled elsewhere": "3", Advantage: true }, "2 faces");
  await closeWindow(dialog(gm));

  const refusals: [string, unknown[], RegExp][] = [
    ["check", [SOLDIER, "Stealth", { td: 0 }], /The TD .*“0”/],
    ["check", [SOLDIER, "Stealth", { td: 6.5 }], /The TD .*“6.5”/],
    ["check", [SOLDIER, "Juggling"], /no skill or Trait “Juggling”/],
    ["check", [SOLDIER, "Stealth", { augment: { actor: ENVOY }, dice: [8, 7] }], /face .*1 to 6, not “7”/],
    ["help", [ENVOY, id, { dice: [0] }], /face .*“0”/],
    ["help", [SOLDIER, id], /their own/],
    ["ruleCheck", [id, { td: -1, failure: true }], /The TD .*“-1”/],
    ["setStandingTd", [{ td: "tough" }], /The TD .*“tough”/],
    ["setStandingTd", [{ partial: 3 }], /The TD cannot be blank/],
    ["request", ["The alarm sounds", { partial: 3 }], /The TD cannot be blank/],
    ["help", [ENVOY, id, { modifier: 1 }], /no option “modifier”/],
    ["amend", [id, { bonus: 1, experience: true }], /no option “experience”/],
    ["downtime", [SOLDIER, "rest", { check: { skill: "Stealth", attack: true } }], /no option “attack”/],
    ["addNpc", [await encounter(gm), "Giant", 12], /Die must be one of 4, 6, 8, 10, not “12”/],
    ["rollMomentum", [await encounter(gm), { dice: [1, 5, 1, 1, 1] }], /face .*1 to 4, not “5”/],
  ];
  for (const [call, args, reason] of refusals) await expect(api(gm, call, ...args)).rejects.toThrow(reason);
  table.allowErrors(/not a valid choice/);
  await callOn(gm, SOLDIER, "update", { "system.traits.combat": 7 });
  await expect(notice(gm, /combat.*7/)).toBeVisible();
  expect(writes()).toEqual([]);
  expect(await source(gm, SOLDIER)).toEqual(before);
});
