import {
  api,
  callOn,
  checksOptions,
  expect,
  FIGHTER,
  kinds,
  MAGE,
  NO_OPTIONS,
  ONE_CLICK,
  refuses,
  roll,
  SCOUT,
  test,
  writes,
} from "../../../support/node/index.ts";
import { HIT, MISS, WOLF } from "../macros.ts";

const HOPELESS = [FIGHTER, "Stealth", MISS] as const;

test("the first helper gives +1 on their own actor, once, and options may be left out", async ({ one, two }) => {
  for (const none of NO_OPTIONS) {
    const id = await roll(one);
    expect(await writes(ONE_CLICK, two, "help", MAGE, id, ...none)).toBeUndefined();
    await writes([], two, "help", MAGE, id, ...none);
    expect(await api(one, "action", id)).toEqual({ outcome: "helped", range: [5, 10], critical: false });
  }
  expect(await kinds(one, MAGE)).toEqual(NO_OPTIONS.map(() => "help"));
});

test("a later helper rolls, with the failed skill or another, and roll's modifiers", async ({ gm }) => {
  for (const [options, outcome] of [
    [{ dice: [4, 4] }, "helped"],
    [{ dice: [4, 5], skill: null, experience: false, bonusOnly: false }, "open"],
    [{ dice: ["4", "5"], skill: "ranged", gear: ["Horn bow"] }, "helped"],
    [
      { dice: [6, 5], skill: "Melee", modifier: "+4", traits: ["Set a snare"], circumstances: [{ value: 1 }] },
      "helped",
    ],
  ] as const) {
    const id = await roll(gm, ...HOPELESS);
    await api(gm, "help", MAGE, id);
    await writes(ONE_CLICK, gm, "help", SCOUT, id, options);
    expect(await api(gm, "action", id), JSON.stringify(options)).toMatchObject({ outcome });
  }
});

test("with bonusOnly a later helper owes the roll, and a second call makes it", async ({ gm }) => {
  const id = await roll(gm, ...HOPELESS);
  await api(gm, "help", MAGE, id);
  await writes(ONE_CLICK, gm, "help", SCOUT, id, { bonusOnly: 1 });
  await writes([], gm, "help", SCOUT, id, { bonusOnly: true });
  expect(await api(gm, "action", id)).toMatchObject({ outcome: "open" });
  await writes(ONE_CLICK, gm, "help", SCOUT, id, { dice: HIT });
  expect(await api(gm, "action", id)).toMatchObject({ outcome: "helped" });
});

test("bad input is refused whoever helps first", async ({ gm }) => {
  const id = await roll(gm, ...HOPELESS);
  for (const helper of [MAGE, SCOUT]) {
    await checksOptions(gm, "help", helper, id);
    await refuses("unknownOption", gm, "help", helper, id, { sum: true });
    await refuses("unknownSkill", gm, "help", helper, id, { skill: "Juggling" });
    await refuses("diceCount", gm, "help", helper, id, { dice: [1] });
    await refuses("notWhole", gm, "help", helper, id, { modifier: "much" });
    await api(gm, "help", MAGE, id);
  }
  await refuses("wealthHelps", gm, "help", SCOUT, id, { skill: "Wealth" });
});

test("help needs one's own adventurer, and another's open roll", async ({ gm, one }) => {
  const id = await roll(one);
  await refuses("notOwner", one, "help", MAGE, id);
  await refuses("helpSelf", one, "help", FIGHTER, id);
  await refuses("notAdventurer", gm, "help", WOLF, id);
  for (const wrong of ["nonsense", undefined, 3]) await refuses("unknownAction", gm, "help", MAGE, wrong);
  await refuses("notOpen", gm, "help", MAGE, await roll(one, FIGHTER, "Melee", HIT));
  await refuses("wealthOptions", gm, "help", MAGE, await roll(one, FIGHTER, "Wealth", MISS));
  await refuses("helpBlind", gm, "help", MAGE, await roll(one, FIGHTER, "Melee", MISS, { mode: "blind" }));
  await gm.game.combat!.combatants.getName(MAGE)!.update({ hidden: true });
  await callOn(gm, MAGE, "update", { [`ownership.${gm.game.users.getName("Player 2")!.id}`]: 0 });
  await gm.game.users.getName("Player 2")!.update({ character: null });
  await refuses("unseenHelper", gm, "help", MAGE, id);
});

test("the GM strikes a help, once", async ({ gm, one }) => {
  const id = await roll(one);
  await api(gm, "help", MAGE, id);
  await refuses("gmOnly", one, "strike", id, MAGE);
  await refuses("notHelping", gm, "strike", id, SCOUT);
  await refuses("noActor", gm, "strike", id, undefined);
  expect(await writes(ONE_CLICK, gm, "strike", id, MAGE)).toBeUndefined();
  await writes([], gm, "strike", id, MAGE);
  expect(await api(one, "action", id)).toMatchObject({ outcome: "open" });
  await refuses("helpStruck", gm, "help", MAGE, id);
});

test("a help cannot be undone once the roller has played on", async ({ one, two }) => {
  await api(two, "help", MAGE, await roll(one));
  await roll(one);
  await refuses("undoSealed", two, "undo", MAGE);
});
