import {
  api,
  callOn,
  checksOptions,
  expect,
  expectState,
  FIGHTER,
  items,
  NO_OPTIONS,
  refuses,
  source,
  state,
  test,
  writes,
} from "../../../support/node/index.ts";
import { WOLF } from "../macros.ts";

const groups = [{ id: "physical", name: "Physical", wound: "Injured" }];
const skill = (name: string, id?: unknown) => ({ id, name, group: "physical" });

test("arrangeSkills replaces the groups, and updates, adds and removes skills", async ({ one }) => {
  const idOf = (name: string) => one.game.actors.getName(FIGHTER)!.items.getName(name)!.id;
  const list = {
    groups,
    skills: [skill("Axes", idOf("Melee")), { ...skill("lore", null), role: null }, skill("Riding")],
  };
  const all = ["update Actor", "delete Item", "update Item", "create Item"];
  expect(
    await writes(all, one, "arrangeSkills", FIGHTER, list, { remove: [idOf("Stealth"), "nonsense"] }),
  ).toBeUndefined();
  for (const none of NO_OPTIONS) await writes([], one, "arrangeSkills", FIGHTER, list, ...none);
  const { skills } = await state(one, FIGHTER);
  expect(skills).toMatchObject({ Axes: 4, lore: 1, Riding: 0, Athletics: 2 });
  expect(skills).not.toHaveProperty("Stealth");
  expect((await source(one, FIGHTER)).system).toMatchObject({ groups });
});

test("arrangeSkills is an owner's, and keeps a group that has a wound", async ({ gm, two }) => {
  const list = { groups, skills: [] };
  await checksOptions(gm, "arrangeSkills", FIGHTER, list);
  await refuses("notOwner", two, "arrangeSkills", FIGHTER, list);
  await refuses("notList", gm, "arrangeSkills", FIGHTER, list, { remove: "Melee" });
  await api(gm, "adjust", [FIGHTER], { wounds: 1, group: "mental" });
  await refuses("groupWounded", gm, "arrangeSkills", FIGHTER, list);
});

test("a faulty skill list is refused, and nothing is wiped", async ({ gm }) => {
  for (const [call, ...args] of [["arrangeSkills", FIGHTER], ["saveDefaultSkills"]] as const) {
    const saving = (list: unknown) => () => api(gm, call, ...args, list);
    for (const list of [undefined, null, {}, { groups }, { skills: [] }, { groups, skills: "Melee" }])
      await refuses("notList", gm, saving(list));
    for (const list of [2, [], { groups: ["physical"], skills: [] }, { groups, skills: ["Melee"] }])
      await refuses("notObject", gm, saving(list));
    await refuses("notText", gm, saving({ groups, skills: [skill("Riding", 1)] }));
    await refuses("blank", gm, saving({ groups, skills: [skill(" ")] }));
    await refuses("blank", gm, saving({ groups: [{ id: "body", name: "Body" }], skills: [] }));
    await refuses("notOneOf", gm, saving({ groups, skills: [{ ...skill("Riding"), role: "magic" }] }));
    await refuses("duplicateGroup", gm, saving({ groups: [...groups, ...groups], skills: [] }));
    await refuses("duplicateSkill", gm, saving({ groups, skills: [skill("Riding"), skill("riding")] }));
    await refuses("ungrouped", gm, saving({ groups, skills: [{ name: "Riding" }] }));
    const twins = { groups, skills: [skill("Riding", "a"), skill("Rowing", "a")] };
    expect(await refuses("duplicateSkillId", gm, saving(twins))).toContain("“a”");
  }
  const melee = (await items(gm, FIGHTER)).find(({ name }) => name === "Melee")!;
  const renamed = { groups, skills: [skill("Lore", melee._id)] };
  expect(await refuses("duplicateSkill", gm, "arrangeSkills", FIGHTER, renamed)).toContain("“Lore”");
});

test("a skill list that is saved twice adds each new skill once", async ({ one }) => {
  const count = async () => (await items(one, FIGHTER)).length;
  const before = await count();
  for (const name of ["Riding", "Horsemanship"])
    await api(one, "arrangeSkills", FIGHTER, { groups, skills: [skill(name, "new"), skill("Rowing"), skill("Melee")] });
  expect(await count()).toBe(before + 2);
  await expectState(one, FIGHTER, { skills: { Melee: 4, Horsemanship: 0, Rowing: 0 } });
});

test("the GM saves the world's list, and applies it with or without pruning", async ({ gm, one }) => {
  const list = {
    groups,
    skills: [skill("Melee"), { ...skill("Riding"), note: "ignored" }, { name: "Coin", role: "wealth" }],
  };
  await refuses("gmOnly", one, "saveDefaultSkills", list);
  expect(await writes(["create Setting"], gm, "saveDefaultSkills", list)).toBeUndefined();
  await refuses("gmOnly", one, "applyDefaultSkills", [FIGHTER]);
  await checksOptions(gm, "applyDefaultSkills", [FIGHTER]);
  for (const actors of [FIGHTER, undefined]) await refuses("notList", gm, "applyDefaultSkills", actors);
  await refuses("notAdventurer", gm, "applyDefaultSkills", [FIGHTER, WOLF]);
  await refuses("notFlag", gm, "applyDefaultSkills", [FIGHTER], { prune: "false" });
  await writes([], gm, "applyDefaultSkills", []);

  for (const none of NO_OPTIONS) expect(await api(gm, "applyDefaultSkills", [FIGHTER], ...none)).toBeUndefined();
  await expectState(one, FIGHTER, { skills: { Melee: 4, Riding: 0, Lore: 1 } });
  await api(gm, "applyDefaultSkills", [FIGHTER], { prune: true });
  expect(Object.keys((await state(one, FIGHTER)).skills)).toEqual(["Melee", "Riding", "Coin"]);
});

test("no character gets two skills of one name", async ({ gm }) => {
  await api(gm, "saveDefaultSkills", { groups, skills: [skill("Lore", "melee")] });
  await refuses("skillClash", gm, "applyDefaultSkills", [FIGHTER]);
  await refuses("hasSkill", gm, () => callOn(gm, [FIGHTER, "Stealth"], "update", { name: "melee" }));
});
