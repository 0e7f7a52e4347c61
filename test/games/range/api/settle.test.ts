import {
  api,
  callOn,
  checksOptions,
  describe,
  expect,
  expectState,
  FIGHTER,
  lastEntry,
  MAGE,
  NO_OPTIONS,
  ONE_CLICK,
  QUIET_CLICK,
  refuses,
  roll,
  setSetting,
  state,
  test,
  writes,
  type Client,
} from "../../../support/node/index.ts";
import { MISS } from "../macros.ts";

const outcome = async (client: Client, id: string) => (await api<{ outcome: string }>(client, "action", id)).outcome;

describe("choose", () => {
  test("each option has its price, and a repeat writes nothing", async ({ one }) => {
    const before = await state(one, FIGHTER);
    for (const [option, options, changed] of [
      ["push", {}, { fatigue: 5 }],
      ["giveUp", { text: null, item: null }, {}],
      ["twist", { text: "A rockfall" }, { experience: 1 }],
      ["hard", { text: "My lantern", item: null }, {}],
    ] as const) {
      const id = await roll(one);
      expect(await writes(ONE_CLICK, one, "choose", id, option, options)).toBeUndefined();
      await writes([], one, "choose", id, option);
      expect(await outcome(one, id)).toBe(option);
      expect(await state(one, FIGHTER)).toEqual({ ...before, ...changed });
      await api(one, "undo", FIGHTER);
    }
    for (const none of NO_OPTIONS) await writes(ONE_CLICK, one, "choose", await roll(one), "push", ...none);
  });

  test("gear goes by itself, its id or its name, until it breaks", async ({ one }) => {
    const axe = one.game.actors.getName(FIGHTER)!.items.getName("Good axe")!;
    for (const item of [axe, axe.id, "GOOD AXE"]) await api(one, "choose", await roll(one), "hard", { item });
    expect(axe.system).toMatchObject({ wear: { value: 3 } });
    await refuses("broken", one, "choose", await roll(one), "hard", { item: axe.id });
  });

  test("it needs one's own open roll, and a price that can be paid", async ({ one, two }) => {
    const id = await roll(one);
    await checksOptions(one, "choose", id, "push");
    await refuses("notOwner", two, "choose", id, "push");
    for (const option of ["flee", "Push", undefined]) await refuses("notOneOf", one, "choose", id, option);
    for (const options of [undefined, { text: " " }]) {
      await refuses("noCost", one, "choose", id, "hard", options);
      await refuses("blank", one, "choose", id, "twist", options);
    }
    await refuses("notText", one, "choose", id, "push", { text: 3 });
    for (const item of ["Crown", ""]) await refuses("unknownItem", one, "choose", id, "hard", { item });
    await refuses("emptyRange", one, "choose", await roll(one, FIGHTER, "Ranged", MISS, { modifier: -1 }), "push");
    await refuses("wealthOptions", one, "choose", await roll(one, FIGHTER, "Wealth", MISS), "push");
    await api(one, "set", FIGHTER, { fatigue: 13 });
    await refuses("exhausted", one, "choose", id, "push");
    await api(one, "choose", id, "giveUp");
    await refuses("notOpen", one, "choose", id, "push");
  });

  test("a copy of a character cannot settle the original's roll", async ({ gm }) => {
    await roll(gm);
    await callOn(gm, FIGHTER, "clone", { name: "Copy" }, { save: true });
    await refuses("inherited", gm, "choose", (await lastEntry(gm, "Copy")).id, "push");
  });
});

describe("amend", () => {
  test("it adds a modifier and keeps the dice", async ({ one, two }) => {
    const id = await roll(one);
    await checksOptions(one, "amend", id);
    await refuses("notOwner", two, "amend", id, { modifier: 1 });
    await refuses("unknownOption", one, "amend", id, { bonus: 1 });
    for (const none of [...NO_OPTIONS, [{ modifier: "0" }]]) await refuses("noChange", one, "amend", id, ...none);
    await refuses("notWhole", one, "amend", id, { modifier: 100 });
    await refuses("tooLong", one, "amend", id, { modifier: 1, text: "x".repeat(121) });
    expect(
      await writes(ONE_CLICK, one, "amend", id, { modifier: "+1", text: "Uphill", experience: null }),
    ).toBeUndefined();
    expect(await api(two, "action", id)).toEqual({ outcome: "success", range: [5, 10], critical: false });
    await api(one, "amend", id, { modifier: -1, experience: false });
    await api(one, "choose", id, "push");
    await refuses("settledAmend", one, "amend", id, { modifier: 1 });
  });

  test("it spends one experience on a failure, where the table allows it", async ({ gm, one }) => {
    await api(gm, "set", FIGHTER, { fatigue: 0 });
    const gave = await roll(one, FIGHTER, "Melee", [2, 2]);
    const id = await roll(one, FIGHTER, "Melee", MISS);
    await refuses("lateExperience", one, "amend", id, { experience: true });
    await setSetting(gm, "lateExperience", true);
    await refuses("ownExperience", one, "amend", gave, { experience: true });
    await refuses("notBoth", one, "amend", id, { experience: true, modifier: 1 });
    await writes(ONE_CLICK, one, "amend", id, { experience: true });
    expect(await api(one, "action", id)).toMatchObject({ outcome: "open", range: [5, 10] });
    await expectState(one, FIGHTER, { experience: 0 });
    await api(gm, "adjust", [FIGHTER], { experience: 1 });
    await refuses("oneExperience", one, "amend", id, { experience: true });
  });
});

test("the GM overrules a roll, and only a GM undoes that", async ({ gm, one }) => {
  const id = await roll(one);
  await checksOptions(gm, "overrule", id, "success");
  await refuses("gmOnly", one, "overrule", id, "success");
  await refuses("notOneOf", gm, "overrule", id, "push");
  await refuses("notText", gm, "overrule", id, "success", { text: 1 });
  for (const [index, none] of NO_OPTIONS.entries()) {
    const ruled = index % 2 ? "failure" : "success";
    expect(await writes(ONE_CLICK, gm, "overrule", id, ruled, ...none)).toBeUndefined();
    await writes([], gm, "overrule", id, ruled);
    expect(await outcome(one, id)).toBe(ruled);
  }
  await api(gm, "overrule", id, "success", { text: "Fair enough" });
  expect(await lastEntry(one, FIGHTER)).toMatchObject({ text: "Fair enough" });
  await refuses("undoRuling", one, "undo", FIGHTER);
});

describe("solve and dropRetry", () => {
  test("anyone solves a twist, and its roller gets one retry", async ({ one, two }) => {
    const id = await roll(one);
    await refuses("noThread", two, "solve", id);
    await refuses("unknownAction", two, "solve", "nonsense");
    await api(one, "choose", id, "twist", { text: "The rope frays" });
    await refuses("unsolved", one, "roll", FIGHTER, "Melee", { retry: id });
    await refuses("unsolved", one, "dropRetry", id);
    expect(await writes(ONE_CLICK, two, "solve", id)).toBeUndefined();
    await writes([], one, "solve", id);
    await refuses("noThread", two, "roll", MAGE, "Melee", { retry: id });
    await writes(ONE_CLICK, one, "roll", FIGHTER, "Melee", { retry: id });
    await refuses("alreadyRetried", one, "roll", FIGHTER, "Melee", { retry: id });
  });

  test("only the roller drops the retry, and a give-up has none", async ({ one, two }) => {
    const [twisted, givenUp] = [await roll(one), await roll(one)];
    await api(one, "choose", twisted, "twist", { text: "The rope frays" });
    await api(one, "choose", givenUp, "giveUp");
    for (const id of [twisted, givenUp]) await writes(ONE_CLICK, two, "solve", id);
    await refuses("noThread", one, "roll", FIGHTER, "Melee", { retry: givenUp });
    await refuses("notOwner", two, "dropRetry", twisted);
    expect(await writes(QUIET_CLICK, one, "dropRetry", twisted)).toBeUndefined();
    await writes([], one, "dropRetry", twisted);
  });
});
