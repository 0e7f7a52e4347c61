import {
  api,
  checksOptions,
  describe,
  expect,
  expectState,
  lastEntry,
  NO_OPTIONS,
  ONE_CLICK,
  PARTY,
  queueDice,
  refuses,
  testIn,
  writes,
  type Client,
} from "../../../support/node/index.ts";
import { check, die, energy, ENGINEER, ENVOY, SOLDIER } from "../macros.ts";

const test = testIn({ game: "worldlines" });

const result = async (client: Client, skill: string, options: object) =>
  api(client, "action", await api(client, "check", SOLDIER, skill, options));

describe("check", () => {
  test("it resolves to the check's id, and its options may be left out", async ({ one, two }) => {
    for (const none of [...NO_OPTIONS, [{ augment: null, answering: "", text: null }]]) {
      await queueDice(one, ...die(10, 3));
      const id = await writes(ONE_CLICK, one, "check", SOLDIER, "Weapons", ...none);
      expect(await lastEntry(two, SOLDIER)).toMatchObject({ id, kind: "check" });
      expect(await api(two, "action", id)).toEqual({ outcome: "partial", total: 5 });
    }
    await checksOptions(one, "check", SOLDIER, "Weapons");
  });

  test("each option changes the total or the outcome, and numbers may be text", async ({ gm }) => {
    for (const [skill, options, outcome, total] of [
      ["WISDOM", { dice: ["6"] }, "success", 6],
      ["weapons", { dice: [1], bonus: "+1", equipment: ["service rifle", "Service rifle"] }, "partial", 5],
      ["Awareness", { dice: [5], td: "10" }, "harsh", 5],
      ["Awareness", { dice: [5], td: 10, partial: "5" }, "partial", 5],
      ["Awareness", { dice: [1], partial: 0 }, "partial", 1],
      ["Awareness", { dice: [2, 7], advantage: true, disadvantage: false }, "success", 7],
      ["Awareness", { dice: [2, 7], disadvantage: true }, "harsh", 2],
      ["Awareness", { dice: [4], advantage: true, disadvantage: true }, "partial", 4],
      ["Awareness", { dice: [2, 10], augment: { actor: ENVOY, skill: "Charisma" } }, "success", 10],
      ["Awareness", { dice: [2, 3], augment: { actor: ENVOY, sum: true } }, "partial", 5],
    ] as const)
      expect(await result(gm, skill, options), JSON.stringify(options)).toEqual({ outcome, total });
    await check(gm, 3, { attack: true, text: "Covering fire" });
    expect(await lastEntry(gm, SOLDIER)).toMatchObject({ text: "Covering fire" });
    await expectState(gm, SOLDIER, energy(2));
  });

  test("it needs one's own worldliner, and the right kind of value for each option", async ({ one }) => {
    const checking = (options: object) => () => api(one, "check", SOLDIER, "Stealth", options);
    await refuses("notOwner", one, "check", ENVOY, "Stealth");
    await refuses("notWorldliner", one, "check", PARTY, "Stealth");
    for (const skill of ["Juggling", undefined]) await refuses("unknownSkillOrTrait", one, "check", SOLDIER, skill);
    for (const options of [{ td: 0 }, { td: 100 }, { td: 6, partial: 7 }, { bonus: "much" }, { dice: [9] }])
      await refuses("notWhole", one, checking(options));
    for (const name of ["td", "partial", "bonus"])
      for (const value of ["", null]) await refuses("blank", one, checking({ [name]: value }));
    for (const name of ["advantage", "disadvantage", "attack"])
      for (const value of [1, null]) await refuses("notFlag", one, checking({ [name]: value }));
    await refuses("notList", one, checking({ equipment: "Service rifle" }));
    await refuses("unknownItem", one, checking({ equipment: ["Crown"] }));
    await refuses("diceCount", one, checking({ dice: [3], advantage: true }));
    await refuses("notText", one, checking({ text: 1 }));
    await refuses("notOneOf", one, checking({ mode: "secret" }));
    for (const augment of [ENVOY, false]) await refuses("notObject", one, checking({ augment }));
    await refuses("unknownOption", one, checking({ augment: { actor: ENVOY, colour: "red" } }));
    await refuses("noActor", one, checking({ augment: {} }));
    await refuses("helpSelf", one, checking({ augment: { actor: SOLDIER } }));
    await refuses("sumNeedsGA", one, checking({ augment: { actor: ENVOY, sum: true } }));
  });
});

describe("help", () => {
  test("one character lends a die, once", async ({ gm, two }) => {
    for (const none of [...NO_OPTIONS, [{ sum: null }]]) {
      const id = await check(gm, 2);
      await queueDice(two, ...die(8, 7));
      expect(await writes(ONE_CLICK, two, "help", ENGINEER, id, ...none)).toBeUndefined();
      await writes([], two, "help", ENGINEER, id);
      expect(await api(gm, "action", id)).toEqual({ outcome: "success", total: 7 });
      await refuses("oneAugmenter", gm, "help", ENVOY, id);
    }
    const id = await check(gm, 2);
    await api(gm, "help", ENVOY, id, { skill: "Persuasion", sum: true, dice: ["10"] });
    expect(await api(gm, "action", id)).toEqual({ outcome: "success", total: 12 });
  });

  test("it needs another's check that is open to it", async ({ gm, two }) => {
    const id = await check(gm, 2);
    await checksOptions(two, "help", ENGINEER, id);
    await refuses("unknownOption", two, "help", ENGINEER, id, { bonusOnly: true });
    await refuses("notOwner", two, "help", ENVOY, id);
    await refuses("helpSelf", gm, "help", SOLDIER, id);
    await refuses("sumNeedsGA", two, "help", ENGINEER, id, { sum: true });
    await refuses("unknownSkillOrTrait", two, "help", ENGINEER, id, { skill: "Juggling" });
    await refuses("diceCount", two, "help", ENGINEER, id, { dice: [1, 2] });
    await refuses("helpBlind", gm, "help", ENGINEER, await check(gm, 2, { mode: "blind" }));
    await api(gm, "ruleCheck", id, { veto: true });
    await refuses("vetoed", two, "help", ENGINEER, id);
  });
});

test("amend adds a bonus, which may be called a modifier", async ({ one, two }) => {
  const id = await check(one, 2);
  expect(await writes(ONE_CLICK, one, "amend", id, { bonus: "+1", text: "Binoculars" })).toBeUndefined();
  await api(one, "amend", id, { bonus: null, modifier: 2 });
  expect(await api(two, "action", id)).toEqual({ outcome: "partial", total: 5 });
  await checksOptions(one, "amend", id);
  await refuses("notOwner", two, "amend", id, { bonus: 1 });
  await refuses("unknownOption", one, "amend", id, { experience: true });
  await refuses("notWhole", one, "amend", id, { bonus: 100 });
  for (const none of [...NO_OPTIONS, [{ bonus: 0 }], [{ bonus: null }]])
    await refuses("noChange", one, "amend", id, ...none);
  await api(one, "undo", SOLDIER, id);
  await refuses("undone", one, "amend", id, { bonus: 1 });
});

test("consequence notes or rewrites what less than a success costs", async ({ one, two }) => {
  const id = await check(one, 2);
  for (const text of ["Seen", "Heard"]) expect(await writes(ONE_CLICK, one, "consequence", id, text)).toBeUndefined();
  await writes([], one, "consequence", id, " Heard ");
  await expectState(two, SOLDIER, { consequences: ["Heard"] });
  await refuses("notOwner", two, "consequence", id, "Mine");
  for (const text of ["", undefined]) await refuses("blank", one, "consequence", id, text);
  await refuses("unknownAction", one, "consequence", "nonsense", "Seen");
  await refuses("noConsequence", one, "consequence", await check(one, 8), "Seen");
});

test("ruleCheck changes only what is given", async ({ gm, one }) => {
  const id = await check(one, 2, { augment: { actor: ENVOY }, dice: [2, 3] });
  for (const none of [...NO_OPTIONS, [{ td: 6, sum: false, text: "The same" }]])
    await writes([], gm, "ruleCheck", id, ...none);
  for (const [options, outcome, total] of [
    [{ sum: true }, "partial", 5],
    [{ td: "5" }, "success", 5],
    [{ veto: true }, "harsh", 2],
    [{ partial: "2" }, "partial", 2],
    [{ failure: true, text: "Pitch dark" }, "failure", 2],
  ] as const) {
    expect(await writes(ONE_CLICK, gm, "ruleCheck", id, options)).toBeUndefined();
    expect(await api(one, "action", id)).toEqual({ outcome, total });
  }
  await checksOptions(gm, "ruleCheck", id);
  await refuses("gmOnly", one, "ruleCheck", id, { failure: false });
  await refuses("notWhole", gm, "ruleCheck", id, { td: -1 });
  for (const name of ["sum", "veto", "failure"]) await refuses("notFlag", gm, "ruleCheck", id, { [name]: null });
});

test("setStandingTd sets the TD that a check starts from, or clears it", async ({ gm, one }) => {
  for (const none of NO_OPTIONS) {
    expect(await writes(ONE_CLICK, gm, "setStandingTd", { td: "4", partial: "1" })).toBeUndefined();
    await writes([], gm, "setStandingTd", { td: 4, partial: 1 });
    expect(await result(one, "Awareness", { dice: [1] })).toMatchObject({ outcome: "partial" });
    await writes(ONE_CLICK, gm, "setStandingTd", ...none);
    await writes([], gm, "setStandingTd", ...none);
    expect(await result(one, "Awareness", { dice: [1] })).toMatchObject({ outcome: "harsh" });
  }
  await checksOptions(gm, "setStandingTd");
  await refuses("gmOnly", one, "setStandingTd", { td: 4 });
  await refuses("notWhole", gm, "setStandingTd", { td: "tough" });
  for (const options of [{ partial: 3 }, { td: null }]) await refuses("blank", gm, "setStandingTd", options);
});
