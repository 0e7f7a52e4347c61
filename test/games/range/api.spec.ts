import { expect, test } from "../../support/index.ts";
import { api, callOn, card, expectState, FIGHTER, kinds, MAGE, roll, watchWrites } from "../../support/play.ts";

test("macros play a scene as two players", async ({ table }) => {
  const [one, two] = [await table.join("Player 1"), await table.join("Player 2")];
  await api(one, "set", FIGHTER, { fatigue: 6, corruption: 2, skills: { Melee: 3 } });
  const id = await api(one, "roll", FIGHTER, "Melee", { modifier: -1, dice: [2, 2] });
  expect(await api(one, "action", id)).toEqual({ outcome: "open", range: [5, 7], critical: false });
  await expect(card(two, id)).toContainText("Dice rolled elsewhere");
  await api(two, "help", MAGE, id);
  await expect(card(one, id)).toContainText("needed 5–8");
  await api(one, "choose", id, "hard", { item: "Mail shirt" });
  await api(one, "choose", id, "hard", { item: "Mail shirt" });
  expect(await kinds(one, FIGHTER)).toEqual(["edit", "roll", "choice"]);

  const spent = await api(one, "roll", FIGHTER, "Melee", { experience: true, dice: [4, 4] });
  expect(await api(one, "action", spent)).toEqual({ outcome: "success", range: [5, 8], critical: true });
  await expectState(two, FIGHTER, { experience: 0, skills: { Melee: 4 }, wounds: [{ stabilised: false }] });
  const aid = await api(two, "roll", MAGE, "First Aid", { target: FIGHTER, dice: [2, 4] });
  await expect(api(two, "accept", aid)).rejects.toThrow("You do not own Sample fighter");
  await expect(card(one, aid)).toBeVisible();
  await api(one, "accept", aid);
  await api(one, "rest", FIGHTER, "short", { sheltered: true });
  await expectState(two, FIGHTER, { fatigue: 5, wounds: [{ stabilised: true }] });
  expect(await api(one, "marks", FIGHTER)).toEqual({
    wounds: [{ id: expect.any(String), name: "Injured", group: "physical", stabilised: true }],
    scars: [],
    experience: [],
  });
  await api(one, "roll", FIGHTER, "Melee", { dice: [1, 2] });
  await api(one, "scar", FIGHTER, "physical", { text: "A limp" });
  await api(one, "rest", FIGHTER, "long", { corruption: -1 });
  await expectState(two, FIGHTER, { fatigue: 0, corruption: 1, scars: 1, wounds: [], skills: { Melee: 3 } });
  await api(one, "undo", FIGHTER);
  await expectState(two, FIGHTER, { fatigue: 5, corruption: 2 });
  await callOn(one, FIGHTER, "update", { name: "Fighter #2" });
  expect(await api(one, "text", "Fighter #2")).toContain("Fatigue 5");
});

test("bad input names its cause and writes nothing", { tag: "@faults" }, async ({ table }) => {
  const page = await table.join("Player 1");
  await roll(page, FIGHTER, "Melee", [3, 3]);
  const success = await roll(page, FIGHTER, "Melee", [2, 4], { experience: true });
  const open = await roll(page);
  const hopeless = await roll(page, FIGHTER, "Ranged", [2, 3], { modifier: -1 });
  const wealth = await roll(page, FIGHTER, "Wealth", [6, 5]);
  const writes = watchWrites(table, page);
  const refusals: [cause: string | RegExp, call: string, ...args: unknown[]][] = [
    [/Modifier.*blank/, "roll", FIGHTER, "Melee", { modifier: "" }],
    [/Modifier.*abc/, "roll", FIGHTER, "Melee", { modifier: "abc" }],
    [/Modifier.*NaN/, "roll", FIGHTER, "Melee", { modifier: NaN }],
    [/Modifier.*1\.5/, "roll", FIGHTER, "Melee", { modifier: 1.5 }],
    [/face.*1 to 6.*7/, "roll", FIGHTER, "Melee", { dice: [7, 1] }],
    ["list of 2 faces", "roll", FIGHTER, "Melee", { dice: [3] }],
    ["must be an object", "roll", FIGHTER, "Melee", 2],
    [/no option “bonus”.*modifier/, "roll", FIGHTER, "Melee", { bonus: 2 }],
    ["no option “shelter”", "rest", FIGHTER, "short", { shelter: true }],
    ["no option “sum”", "help", FIGHTER, open, { sum: true }],
    ["no option “bonus”", "amend", open, { bonus: 1 }],
    ["not both", "roll", FIGHTER, "Melee", { answering: open, retry: open }],
    ["no skill “Juggling”", "roll", FIGHTER, "Juggling"],
    ["no actor “Nobody”", "roll", "Nobody", "Melee"],
    ["You do not own Sample mage", "roll", MAGE, "Magic"],
    ["not a Success Range adventurer", "roll", "The party", "Melee"],
    ["no experience to spend", "roll", FIGHTER, "Melee", { experience: true }],
    ["no active wound", "roll", FIGHTER, "First Aid", { target: MAGE }],
    [/must be one of.*secret/, "roll", FIGHTER, "Melee", { mode: "secret" }],
    ["cannot help their own roll", "help", FIGHTER, open],
    ["You do not own Sample mage", "help", MAGE, open],
    [/must be one of.*flee/, "choose", open, "flee"],
    ["The trouble cannot be blank", "choose", open, "twist", { text: "  " }],
    ["no item “Crown”", "choose", open, "hard", { item: "Crown" }],
    ["already settled (Success)", "choose", success, "push"],
    ["range is empty", "choose", hopeless, "push"],
    ["Wealth roll has no help", "choose", wealth, "push"],
    ["no roll with the id “nonsense”", "choose", "nonsense", "push"],
    ["no roll with the id “nonsense”", "action", "nonsense"],
    ["nothing on offer", "accept", success],
    ["cannot take a scar in Physical", "scar", FIGHTER, "physical"],
    ["no skill group “arcane”", "scar", FIGHTER, "arcane"],
    [/must be one of.*nap/, "rest", FIGHTER, "nap"],
    [/Fatigue.*0 to 13.*14/, "set", FIGHTER, { fatigue: 14 }],
    [/Fatigue.*blank/, "set", FIGHTER, { fatigue: "" }],
    ["no skill “Juggling”", "set", FIGHTER, { fatigue: 9, skills: { Juggling: 1 } }],
    ["no entry “nonsense”", "undo", FIGHTER, "nonsense"],
    ["You do not own Sample mage", "undo", MAGE],
    ["Only a GM", "overrule", open, "success"],
    ["Only a GM", "adjust", [FIGHTER], { fatigue: -1 }],
  ];
  for (const [cause, call, ...args] of refusals) {
    await expect.soft(api(page, call, ...args), `${call} ${JSON.stringify(args)}`).rejects.toThrow(cause);
  }
  expect(writes()).toEqual([]);
});
