import { api, expect, FIGHTER, MAGE, roll, test, watchWrites } from "../../../support/node/index.ts";

test("bad input names its cause and writes nothing", async ({ table, one }) => {
  await roll(one, FIGHTER, "Melee", [3, 3]);
  const success = await roll(one, FIGHTER, "Melee", [2, 4], { experience: true });
  const open = await roll(one);
  const hopeless = await roll(one, FIGHTER, "Ranged", [2, 3], { modifier: -1 });
  const wealth = await roll(one, FIGHTER, "Wealth", [6, 5]);
  const written = watchWrites(table, one);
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
    await expect.soft(api(one, call, ...args), `${call} ${JSON.stringify(args)}`).rejects.toThrow(cause);
  }
  expect(written()).toEqual([]);
});
