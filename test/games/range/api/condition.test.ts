import {
  api,
  checksOptions,
  expect,
  expectState,
  FIGHTER,
  MAGE,
  NO_OPTIONS,
  ONE_CLICK,
  PARTY,
  QUIET_CLICK,
  refuses,
  roll,
  state,
  test,
  writes,
  type Client,
} from "../../../support/node/index.ts";
import { TROLL, WOLF } from "../macros.ts";

type Marks = Record<"wounds" | "scars" | "experience", { id: string; name: string }[]>;
const marks = (client: Client) => api<Marks>(client, "marks", FIGHTER);

test("state gives an adventurer or a foe, and marks lists what has an id", async ({ gm, two }) => {
  await api(gm, "adjust", [FIGHTER], { wounds: 1, group: "mental", experience: 1, reason: "A lesson" });
  expect(await state(two, FIGHTER)).toEqual({
    fatigue: 4,
    corruption: 1,
    experience: 1,
    scars: 0,
    skills: expect.objectContaining({ Melee: 4, Magic: 0, Wealth: 2 }),
    wounds: [{ group: "mental", stabilised: false }],
  });
  expect(await state(two, TROLL)).toEqual({ armour: 1, status: "fighting" });
  expect(await marks(two)).toEqual({
    wounds: [{ id: expect.any(String), name: "Distracted", group: "mental", stabilised: false }],
    scars: [],
    experience: [{ id: expect.any(String), name: "A lesson" }],
  });
  await refuses("noState", two, "state", PARTY);
  await refuses("notAdventurer", two, "marks", TROLL);
  for (const read of ["state", "marks"]) await refuses("noActor", two, read, undefined);
});

test("scar trades a group's wounds for a level in each of its skills", async ({ gm, one, two }) => {
  await refuses("noScar", one, "scar", FIGHTER, "physical");
  for (const none of [...NO_OPTIONS, [{ text: "A limp" }]]) {
    await api(gm, "adjust", [FIGHTER], { wounds: 1, group: "physical" });
    expect(
      await writes([...ONE_CLICK, "delete ActiveEffect"], one, "scar", FIGHTER, "Physical", ...none),
    ).toBeUndefined();
  }
  await expectState(one, FIGHTER, { wounds: [], scars: 5, skills: { Melee: -1, Lore: 1 } });
  expect((await marks(one)).scars.at(-1)).toEqual({ id: expect.any(String), name: "A limp", group: "physical" });
  await api(gm, "adjust", [FIGHTER], { wounds: 1, group: "physical" });
  await checksOptions(one, "scar", FIGHTER, "physical");
  await refuses("notOwner", two, "scar", FIGHTER, "physical");
  await refuses("notText", one, "scar", FIGHTER, "physical", { text: 1 });
  for (const group of ["arcane", undefined]) await refuses("unknownGroup", one, "scar", FIGHTER, group);
});

test("a short rest needs shelter, and a long one may change corruption", async ({ one, two }) => {
  for (const none of [...NO_OPTIONS, [{ sheltered: false, corruption: "0" }]])
    expect(await writes(ONE_CLICK, one, "rest", FIGHTER, "short", ...none)).toBeUndefined();
  await expectState(one, FIGHTER, { fatigue: 4 });
  await api(one, "rest", FIGHTER, "short", { sheltered: true });
  await expectState(one, FIGHTER, { fatigue: 3 });
  await writes(ONE_CLICK, one, "rest", FIGHTER, "long", { corruption: "+2" });
  await expectState(one, FIGHTER, { fatigue: 0, corruption: 3 });

  await checksOptions(one, "rest", FIGHTER, "long");
  await refuses("notOwner", two, "rest", FIGHTER, "long");
  for (const length of ["nap", undefined]) await refuses("notOneOf", one, "rest", FIGHTER, length);
  for (const sheltered of ["yes", null]) await refuses("notFlag", one, "rest", FIGHTER, "short", { sheltered });
  await refuses("notWhole", one, "rest", FIGHTER, "long", { corruption: 14 });
  await refuses("blank", one, "rest", FIGHTER, "long", { corruption: null });
  await refuses("shortCorruption", one, "rest", FIGHTER, "short", { corruption: 1 });
});

test("set writes one entry, and nothing when nothing differs", async ({ one }) => {
  const values = { fatigue: "7", corruption: 0, skills: { melee: "−1", Lore: 20 }, wear: { "Mail shirt": "2" } };
  expect(await writes(QUIET_CLICK, one, "set", FIGHTER, values)).toBeUndefined();
  await expectState(one, FIGHTER, { fatigue: 7, corruption: 0, skills: { Melee: -1, Lore: 20 } });
  expect(one.game.actors.getName(FIGHTER)!.items.getName("Mail shirt")!.system).toMatchObject({ wear: { value: 2 } });
  for (const same of [values, undefined, null, {}, { fatigue: undefined, skills: {} }])
    await writes([], one, "set", FIGHTER, same);
});

test("set refuses what an adventurer lacks, and values out of range", async ({ gm, one }) => {
  await refuses("notOwner", one, "set", MAGE, { fatigue: 0 });
  await refuses("notAdventurer", gm, "set", WOLF, { fatigue: 0 });
  for (const values of [{ energy: 1 }, { colour: undefined }])
    await refuses("unknownValue", one, "set", FIGHTER, values);
  for (const values of [2, [], { skills: 2 }, { skills: null }, { wear: "Good axe" }])
    await refuses("notObject", one, "set", FIGHTER, values);
  for (const values of [{ fatigue: 14 }, { corruption: -1 }, { skills: { Melee: 21 } }, { wear: { "Good axe": 4 } }])
    await refuses("notWhole", one, "set", FIGHTER, values);
  for (const values of [{ fatigue: "" }, { fatigue: null }, { skills: { Melee: undefined } }])
    await refuses("blank", one, "set", FIGHTER, values);
  await refuses("unknownSkill", one, "set", FIGHTER, { fatigue: 9, skills: { Juggling: 1 } });
  await refuses("unknownItem", one, "set", FIGHTER, { wear: { Crown: 1 } });
});

test("editMark renames and moves, and a GM reopens", async ({ gm, one, two }) => {
  await api(gm, "adjust", [FIGHTER], { wounds: 1, group: "physical", experience: 1, reason: "A lesson" });
  await roll(one, FIGHTER, "First Aid", [2, 3], { target: FIGHTER });
  const { wounds, experience } = await marks(one);
  const [{ id }, note] = [wounds[0]!, experience[0]!];
  for (const none of [...NO_OPTIONS, [{ name: "Injured", group: "physical", reopen: false }]])
    await writes([], one, "editMark", FIGHTER, id, ...none);
  expect(await writes(QUIET_CLICK, one, "editMark", FIGHTER, id, { name: "Dazed", group: "Mental" })).toBeUndefined();
  await writes(QUIET_CLICK, one, "editMark", FIGHTER, note.id, { name: null });
  await refuses("gmOnly", one, "editMark", FIGHTER, id, { reopen: true });
  await writes([...ONE_CLICK, "create ActiveEffect"], gm, "editMark", FIGHTER, id, { reopen: true });
  expect(await marks(one)).toMatchObject({
    wounds: [{ name: "Dazed", group: "mental", stabilised: false }],
    experience: [{ name: "" }],
  });

  await checksOptions(one, "editMark", FIGHTER, id);
  await refuses("notOwner", two, "editMark", FIGHTER, id, { name: "Mine" });
  await refuses("unknownMark", one, "editMark", FIGHTER, "nonsense", { name: "Cut" });
  await refuses("blank", one, "editMark", FIGHTER, id, { name: "" });
  await refuses("tooLong", one, "editMark", FIGHTER, id, { name: "x".repeat(121) });
  await refuses("unknownGroup", one, "editMark", FIGHTER, id, { group: "arcane" });
  await refuses("notFlag", gm, "editMark", FIGHTER, id, { reopen: "yes" });
});

test("adjust gives and takes, once for each actor", async ({ gm }) => {
  const toll = { fatigue: "+2", corruption: -1, experience: "2", wounds: "1", group: "Social", reason: "Avalanche" };
  const twice = ["update Actor", "update Actor", "create ChatMessage", "create ChatMessage"];
  expect(
    await writes(
      [...twice, "create ActiveEffect", "create ActiveEffect"],
      gm,
      "adjust",
      [FIGHTER, MAGE, FIGHTER],
      toll,
    ),
  ).toBeUndefined();
  await expectState(gm, FIGHTER, { fatigue: 6, corruption: 0, experience: 2, wounds: [{ group: "social" }] });
  await api(gm, "adjust", [MAGE], { experience: -1, wounds: -1, group: "", reason: null });
  await expectState(gm, MAGE, { fatigue: 3, corruption: 4, experience: 1, wounds: [] });
});

test("adjust is the GM's, and changes nobody if it is refused for one", async ({ gm, one }) => {
  await checksOptions(gm, "adjust", [FIGHTER]);
  await refuses("gmOnly", one, "adjust", [FIGHTER], { fatigue: 1 });
  for (const actors of [FIGHTER, null]) await refuses("notList", gm, "adjust", actors, { fatigue: 1 });
  for (const actors of [[], undefined]) await refuses("nobodyChosen", gm, "adjust", actors, { fatigue: 1 });
  await refuses("notAdventurer", gm, "adjust", [FIGHTER, WOLF], { fatigue: 1 });
  for (const none of [...NO_OPTIONS, [{ fatigue: 0, wounds: -1 }]])
    await refuses("noChange", gm, "adjust", [FIGHTER], ...none);
  for (const toll of [{ fatigue: 14 }, { corruption: -14 }, { experience: 21 }, { wounds: 21 }])
    await refuses("notWhole", gm, "adjust", [FIGHTER], toll);
  await refuses("blank", gm, "adjust", [FIGHTER], { wounds: 1 });
  await refuses("unknownGroup", gm, "adjust", [FIGHTER], { wounds: 1, group: "arcane" });
  await refuses("notText", gm, "adjust", [FIGHTER], { fatigue: 1, reason: 1 });
});
