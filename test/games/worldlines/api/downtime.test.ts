import {
  api,
  checksOptions,
  expect,
  expectState,
  items,
  lastEntry,
  NO_OPTIONS,
  ONE_CLICK,
  PARTY,
  refuses,
  testIn,
  writes,
} from "../../../support/node/index.ts";
import { check, ENVOY, SOLDIER } from "../macros.ts";

const test = testIn({ game: "worldlines" });

test("the GA opens and closes a Downtime Phase, once each", async ({ gm, one }) => {
  for (const call of ["startDowntime", "endDowntime"]) await refuses("gmOnly", one, call);
  await checksOptions(gm, "startDowntime");
  await refuses("notText", gm, "startDowntime", { text: 1 });
  for (const none of [...NO_OPTIONS, [{ text: "A week in port" }]]) {
    await refuses("noDowntime", one, "downtime", SOLDIER, "rest");
    const id = await writes(ONE_CLICK, gm, "startDowntime", ...none);
    expect((await lastEntry(one, PARTY)).id).toBe(id);
    expect(await writes([], gm, "startDowntime")).toBe(id);
    expect(await writes(ONE_CLICK, gm, "endDowntime")).toBeUndefined();
    await writes([], gm, "endDowntime");
  }
});

test("each activity is one entry", async ({ gm, one }) => {
  await api(one, "consequence", await check(one, 1), "A debt");
  await api(gm, "startDowntime");
  for (const none of [...NO_OPTIONS, [{ check: null, item: null, text: null }]])
    for (const activity of ["rest", "goal", "training", "consequence"])
      expect(await writes(ONE_CLICK, one, "downtime", SOLDIER, activity, ...none)).toBeUndefined();
  await api(one, "downtime", SOLDIER, "training", { skill: "weapons", raise: null });
  await api(one, "downtime", SOLDIER, "training", { skill: "Stealth", raise: "+2" });
  await api(one, "downtime", SOLDIER, "rest", { skill: "Stealth", close: "A debt" });
  await expectState(one, SOLDIER, { skills: { Weapons: 3, Stealth: 3 }, consequences: ["A debt"] });
  await api(one, "downtime", SOLDIER, "consequence", { close: "a debt" });
  await expectState(one, SOLDIER, { consequences: [] });
  await writes([...ONE_CLICK, "create Item"], one, "downtime", SOLDIER, "crafting", {
    item: { name: "Scope", bonus: "2" },
  });
  expect((await items(one, SOLDIER)).at(-1)).toMatchObject({ name: "Scope", type: "equipment", system: { bonus: 2 } });
});

test("an activity may carry a check", async ({ gm }) => {
  await api(gm, "startDowntime");
  const options = { text: "Haggling", check: { skill: "Stealth", td: "8", dice: [4] } };
  await writes([...ONE_CLICK, "create ChatMessage"], gm, "downtime", SOLDIER, "goal", options);
  const [rolled, activity] = await api<{ id: string }[]>(gm, "history", SOLDIER);
  expect(await api(gm, "action", rolled!.id)).toEqual({ outcome: "partial", total: 5 });
  expect(activity).toMatchObject({ text: "Haggling" });
});

test("an activity needs one's own worldliner, and its own details", async ({ gm, one }) => {
  await api(gm, "startDowntime");
  const doing = (activity: unknown, options?: object) => () => api(one, "downtime", SOLDIER, activity, options);
  await checksOptions(one, "downtime", SOLDIER, "rest");
  await refuses("notOwner", one, "downtime", ENVOY, "rest");
  await refuses("notOneOf", one, doing("napping"));
  await refuses("blank", one, doing("training", { raise: 1 }));
  await refuses("unknownSkill", one, doing("training", { skill: "Juggling" }));
  await refuses("notWhole", one, doing("training", { skill: "Stealth", raise: 21 }));
  await refuses("blank", one, doing("crafting"));
  await refuses("notObject", one, doing("crafting", { item: "Scope" }));
  await refuses("unknownOption", one, doing("crafting", { item: { name: "Scope", weight: 1 } }));
  await refuses("notWhole", one, doing("crafting", { item: { name: "Scope", bonus: 21 } }));
  await refuses("unknownConsequence", one, doing("consequence", { close: "A debt" }));
  await refuses("notObject", one, doing("goal", { check: "Stealth" }));
  await refuses("unknownSkillOrTrait", one, doing("goal", { check: {} }));
  for (const name of ["attack", "answering"])
    await refuses("unknownOption", one, doing("goal", { check: { skill: "Stealth", [name]: true } }));
});
