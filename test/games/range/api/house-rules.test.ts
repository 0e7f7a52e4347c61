import { cardText, drawCard, pressOnCard } from "../../../support/node/cards.ts";
import { shown, submit } from "../../../support/node/dialogs.ts";
import {
  api,
  expect,
  expectState,
  FIGHTER,
  items,
  kinds,
  MAGE,
  refuses,
  roll,
  setSetting,
  source,
  test,
  type Client,
} from "../../../support/node/index.ts";
import { fightId } from "../macros.ts";

async function options(client: Client, id: string) {
  const buttons = (await drawCard(client, id)).querySelectorAll<HTMLElement>("button:has(small)");
  return Array.from(buttons, ({ dataset }) => dataset.action);
}

test("a push costs what its button says, and keeps that price when the rule changes", async ({ gm, one }) => {
  await setSetting(gm, "pushFatigue", 3);
  await setSetting(gm, "pushCorruption", 1);
  const id = await roll(one);
  expect(await cardText(one, id)).toContain("+3 fatigue, wounds 8% → 42% · +1 corruption");
  await api(one, "choose", id, "push");
  await setSetting(gm, "pushFatigue", -5);
  await setSetting(gm, "pushCorruption", 0);
  await expectState(one, FIGHTER, { fatigue: 7, corruption: 2 });
  expect(await cardText(one, id)).toContain("Fatigue +3");
  expect(await cardText(one, await roll(one))).toContain("Push hard costs nothing");
  await setSetting(gm, "pushFatigue", 13);
  expect(await cardText(one, await roll(one))).toContain("+6 fatigue");
});

test("a short rest gives what the rule says, and a party rest what it said when it was called", async ({ gm, one }) => {
  await setSetting(gm, "restFatigue", 2);
  const id = await api(gm, "partyRest", "short", { sheltered: true });
  await setSetting(gm, "restFatigue", 0);
  await api(one, "rest", FIGHTER, "short", { sheltered: true });
  await expectState(one, FIGHTER, { fatigue: 4 });
  expect(await cardText(one, id)).toContain("−2 fatigue");
  await api(one, "joinRest", FIGHTER, id);
  await expectState(one, FIGHTER, { fatigue: 2 });
});

test("options that are switched off are gone, but a roll always has a way on", async ({ gm, one }) => {
  const [twisted, id] = [await roll(one), await roll(one)];
  await api(one, "choose", twisted, "twist", { text: "Wolves" });
  expect(await options(one, id)).toEqual(["hard", "twist", "giveUp", "push"]);
  for (const key of ["offerHard", "offerTwist", "offerGiveUp"]) await setSetting(gm, key, false);
  expect(await api(one, "action", twisted)).toMatchObject({ outcome: "twist" });
  expect(await options(one, id)).toEqual(["push"]);
  for (const option of ["hard", "twist", "giveUp"])
    await refuses("notOffered", one, "choose", id, option, { text: "A cost" });
  await api(one, "set", FIGHTER, { fatigue: 13 });
  expect(await options(one, id)).toEqual(["giveUp", "push"]);
  await setSetting(gm, "offerPush", false);
  expect(await options(one, id)).toEqual(["giveUp"]);
  await api(one, "choose", id, "giveUp");
});

test("without help, no card offers it or hints at it", async ({ gm, one, two }) => {
  await setSetting(gm, "offerHelp", false);
  const id = await roll(one);
  expect(await cardText(two, id)).not.toMatch(/help/i);
  await refuses("notOffered", two, "help", MAGE, id);
});

test("the forecast follows the push", async ({ gm }) => {
  const forecast = async () => api<Record<"dice" | "pushing", { wounds: number }>>(gm, "forecast", await fightId(gm));
  const usual = await forecast();
  await setSetting(gm, "pushFatigue", 9);
  expect((await forecast()).pushing.wounds).toBeGreaterThan(usual.pushing.wounds);
  await setSetting(gm, "offerPush", false);
  expect(await forecast()).toEqual({ dice: usual.dice, pushing: usual.dice });
});

test("a ready-made character gets the world's own groups, wound names and skills", async ({ gm }) => {
  const groups = [{ id: "sea", name: "Sea", wound: "Seasick" }];
  await api(gm, "saveDefaultSkills", { groups, skills: [{ name: "Sailing", group: "sea" }] });
  await api(gm, "takeReadyMade", "The Caravan Guard", { name: "Ada" });
  expect((await source(gm, "Ada")).system).toMatchObject({ groups: expect.arrayContaining(groups) });
  expect((await items(gm, "Ada")).filter(({ name }) => name === "Sailing")).toMatchObject([
    { system: { group: "sea" } },
  ]);
  await expectState(gm, "Ada", { skills: expect.objectContaining({ Sailing: 0, Melee: 4 }) });
});

test("a long rest leaves a stabilised wound that is unticked, alone or with the party", async ({ gm, one }) => {
  await api(gm, "adjust", [FIGHTER], { wounds: 1, group: "physical" });
  await roll(one, FIGHTER, "First Aid", [2, 3], { target: FIGHTER });
  const keep = (await api<{ wounds: { id: string }[] }>(one, "marks", FIGHTER)).wounds.map(({ id }) => id);
  await refuses("unknownWound", one, "rest", FIGHTER, "long", { keep: ["other"] });
  await api(one, "rest", FIGHTER, "long", { keep });
  await expectState(one, FIGHTER, { fatigue: 0, wounds: [{ group: "physical", stabilised: true }] });

  await pressOnCard(one, await api(gm, "partyRest", "long"), "joinKeeping");
  (await shown(one, ".ff-dialog input[checked]")).click();
  await submit(one);
  expect((await kinds(one, FIGHTER)).slice(-2)).toEqual(["rest", "rest"]);
  await expectState(one, FIGHTER, { wounds: [{ group: "physical", stabilised: true }] });
  await api(one, "rest", FIGHTER, "long");
  await expectState(one, FIGHTER, { wounds: [] });
});
