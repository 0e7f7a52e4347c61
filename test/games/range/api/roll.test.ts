import {
  api,
  checksOptions,
  expect,
  FIGHTER,
  lastEntry,
  MAGE,
  NO_OPTIONS,
  ONE_CLICK,
  PARTY,
  queueDice,
  refuses,
  roll,
  setSetting,
  state,
  test,
  writes,
  type Client,
} from "../../../support/node/index.ts";
import { HIT, MISS, WOLF } from "../macros.ts";

const rangeWith = async (client: Client, options: object) =>
  (await api<{ range: number[] }>(client, "action", await roll(client, FIGHTER, "Melee", HIT, options))).range;

test("roll resolves to the action's id, and writes one entry and one message with its dice", async ({ one, two }) => {
  await queueDice(one, 6, 4);
  const id = await writes(ONE_CLICK, one, "roll", FIGHTER, "Melee", { text: " The gate falls " });
  const entry = await lastEntry(two, FIGHTER);
  expect(id).toBe(`${one.game.actors.getName(FIGHTER)!.uuid}#${entry.key}`);
  expect(entry).toMatchObject({ id, kind: "roll", by: one.game.user.id, text: "The gate falls" });
  expect(await api(two, "action", id)).toEqual({ outcome: "open", range: [5, 9], critical: false });
  expect(two.game.messages.contents).toMatchObject([{ system: { entry: id }, rolls: [{ total: 10 }] }]);
});

test("an actor goes by itself, its combatant, UUID, id or name, and a skill by its id or any case", async ({ one }) => {
  const actor = one.game.actors.getName(FIGHTER)!;
  const combatant = one.game.combat!.combatants.find((each) => each.actor === actor);
  for (const wanted of [actor, combatant, actor.uuid, actor.id, FIGHTER])
    for (const skill of [actor.items.getName("Melee")!.id, " mELEE "])
      expect(await api(one, "action", await api(one, "roll", wanted, skill, { dice: HIT }))).toMatchObject({
        range: [5, 9],
      });
});

test("roll needs an adventurer of one's own, in the world, and one of their skills", async ({ gm, one }) => {
  await refuses("notOwner", one, "roll", MAGE, "Magic");
  await refuses("notAdventurer", one, "roll", PARTY, "Melee");
  for (const actor of ["Nobody", "", undefined, null, 3, {}]) await refuses("noActor", one, "roll", actor, "Melee");
  for (const skill of ["Juggling", "", undefined, null, 3]) await refuses("unknownSkill", one, "roll", FIGHTER, skill);
  const [packed] = await gm.game.packs.get("fail-forward.adventurers")!.getDocuments();
  await refuses("inCompendium", gm, () => api(gm, "roll", packed, "Melee"));
});

test("roll's options may be left out", async ({ one }) => {
  for (const none of NO_OPTIONS) await writes(ONE_CLICK, one, "roll", FIGHTER, "Melee", ...none);
  await checksOptions(one, "roll", FIGHTER, "Melee");
});

test("a falsy target, experience, threat, answering or retry is none, and so is null text", async ({ one }) => {
  for (const none of [undefined, null, false, "", 0]) {
    const options = { target: none, experience: none, threat: none, answering: none, retry: none };
    expect(await rangeWith(one, options)).toEqual([5, 9]);
  }
  for (const text of [null, "", "  "]) {
    await rangeWith(one, { text, kill: false, gear: [], traits: [], circumstances: [] });
    expect((await lastEntry(one, FIGHTER)).text).toBeUndefined();
  }
});

test("modifiers add up, and a whole number may be text", async ({ one }) => {
  for (const modifier of [1, "1", "+1", " 1 "]) expect(await rangeWith(one, { modifier })).toEqual([5, 10]);
  for (const modifier of [-2, "-2", "−2"]) expect(await rangeWith(one, { modifier })).toEqual([5, 7]);
  expect(await rangeWith(one, { modifier: -5 })).toBeNull();
  const circumstances = [{ value: "-1", label: "Dark" }, { value: -2 }, { label: "Nothing" }, null];
  expect(await rangeWith(one, { circumstances })).toEqual([5, 6]);
  expect(await rangeWith(one, { gear: ["good axe", "Good axe", "Mail shirt"], traits: ["Shield wall"] })).toEqual([
    5, 11,
  ]);
});

test("typed dice may be text, and put no dice on the message", async ({ one }) => {
  const id = await api(one, "roll", FIGHTER, "Melee", { dice: ["3", " 3"] });
  expect(await api(one, "action", id)).toEqual({ outcome: "success", range: [5, 9], critical: true });
  expect(one.game.messages.contents.at(-1)!.rolls).toEqual([]);
});

test("each option of roll refuses the wrong kind of value", async ({ one }) => {
  const rolling = (options: object) => () => api(one, "roll", FIGHTER, "Melee", options);
  for (const modifier of ["", " ", null]) await refuses("blank", one, rolling({ modifier }));
  for (const modifier of ["abc", "1.0", "1e1", NaN, Infinity, 1.5, 100, -100, true, [1], {}])
    await refuses("notWhole", one, rolling({ modifier }));
  for (const name of ["gear", "traits", "circumstances"]) {
    for (const value of ["Good axe", null, {}]) await refuses("notList", one, rolling({ [name]: value }));
    await refuses("tooMany", one, rolling({ [name]: Array(201).fill("Good axe") }));
  }
  for (const name of ["gear", "traits"])
    for (const item of ["Crown", 3, null]) await refuses("unknownItem", one, rolling({ [name]: [item] }));
  await refuses("notWhole", one, rolling({ circumstances: [{ value: "dark" }] }));
  await refuses("notText", one, rolling({ circumstances: [{ value: 1, label: 2 }] }));
  for (const dice of [[3], [1, 2, 3], "34", 7, null]) await refuses("diceCount", one, rolling({ dice }));
  for (const dice of [
    [7, 1],
    [1, 0],
    [1.5, 1],
  ])
    await refuses("notWhole", one, rolling({ dice }));
  await refuses("blank", one, rolling({ dice: ["", 1] }));
  for (const text of [3, false, {}]) await refuses("notText", one, rolling({ text }));
  await refuses("tooLong", one, rolling({ text: "x".repeat(2001) }));
  for (const mode of ["secret", "gmroll", "", null]) await refuses("notOneOf", one, rolling({ mode }));
  for (const kill of ["true", 1, 0, null]) await refuses("notFlag", one, rolling({ kill }));
  await refuses("notFlag", one, rolling({ experience: 1 }));
  await refuses("noActor", one, rolling({ target: "Nobody" }));
  await refuses("notAdventurer", one, rolling({ target: PARTY }));
  await refuses("notInFight", one, rolling({ threat: "any" }));
  await refuses("notBoth", one, rolling({ answering: "a", retry: "b" }));
});

test("experience is spent oldest first, or by its id", async ({ gm, one }) => {
  await refuses("noExperience", one, "roll", FIGHTER, "Melee", { experience: true });
  for (const reason of ["First", "Second", "Third"]) await api(gm, "adjust", [FIGHTER], { experience: 1, reason });
  const notes = async () =>
    (await api<{ experience: { id: string; name: string }[] }>(one, "marks", FIGHTER)).experience;
  const { id } = (await notes())[2]!;
  for (const experience of [id, true]) expect(await rangeWith(one, { experience })).toEqual([5, 10]);
  expect(await notes()).toMatchObject([{ name: "Second" }]);
  await refuses("spentExperience", one, "roll", FIGHTER, "Melee", { experience: id });
});

test("the mode decides who may read a roll", async ({ gm, one, two }) => {
  for (const [mode, seers] of [
    ["public", [gm, one, two]],
    ["gm", [gm, one]],
    ["blind", [gm]],
    ["self", [one]],
  ] as const) {
    const id = await roll(one, FIGHTER, "Melee", HIT, { mode });
    for (const client of [gm, one, two]) {
      if (seers.some((seer) => seer === client))
        expect(await api(client, "action", id)).toMatchObject({ outcome: "success" });
      else await refuses("hidden", client, "action", id);
    }
  }
});

test("Wealth cannot buy beyond its means, or attack", async ({ one }) => {
  await refuses("beyondMeans", one, "roll", FIGHTER, "Wealth", { modifier: -3 });
  await refuses("wealthAttack", one, "roll", FIGHTER, "Wealth", { target: WOLF });
  expect(await api(one, "action", await roll(one, FIGHTER, "Wealth", MISS))).toMatchObject({ outcome: "overspent" });
});

test("first aid treats the oldest wound or the one named, and another's is an offer to accept", async ({
  gm,
  one,
  two,
}) => {
  await refuses("noActiveWound", two, "roll", MAGE, "First Aid", { target: FIGHTER });
  await api(gm, "adjust", [FIGHTER], { wounds: 3, group: "physical" });
  await refuses("notFirstAid", two, "roll", MAGE, "Magic", { target: FIGHTER });
  for (const wound of ["nonsense", null])
    await refuses("unknownWound", two, "roll", MAGE, "First Aid", { target: FIGHTER, wound });
  const stabilised = async () => (await state(one, FIGHTER)).wounds.map(({ stabilised }) => stabilised);
  const { wounds } = await api<{ wounds: { id: string }[] }>(two, "marks", FIGHTER);
  const treat = (options: object) => api(two, "roll", MAGE, "First Aid", { target: FIGHTER, dice: [2, 3], ...options });
  const [last, again, oldest] = [
    await treat({ wound: wounds[2]!.id }),
    await treat({ wound: wounds[2]!.id }),
    await treat({}),
  ];
  expect(await stabilised()).toEqual([false, false, false]);

  await refuses("notOwner", two, "accept", last);
  expect(await writes(ONE_CLICK, one, "accept", last)).toBeUndefined();
  await writes([], one, "accept", last);
  await refuses("offerLapsed", one, "accept", again);
  await api(one, "accept", oldest);
  expect(await stabilised()).toEqual([true, false, true]);
  await refuses("alreadyAccepted", two, "amend", oldest, { modifier: -9 });
  await refuses("noOffer", one, "accept", await treat({ dice: MISS }));
  await refuses("noOffer", one, "accept", await roll(one));
  await refuses("unknownAction", one, "accept", "nonsense");
});

test("under strict dice only the GM types dice, amends a roll or undoes one", async ({ gm, one }) => {
  await setSetting(gm, "strictDice", true);
  const id = await roll(one);
  await refuses("strictDice", one, "roll", FIGHTER, "Melee", { dice: HIT });
  await refuses("strictDice", one, "amend", id, { modifier: 1 });
  await refuses("strictDice", one, "undo", FIGHTER);
  await writes(ONE_CLICK, gm, "roll", FIGHTER, "Melee", { dice: HIT });
});
