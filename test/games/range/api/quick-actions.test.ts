import { cardText, drawCard, pressOnCard } from "../../../support/node/cards.ts";
import { fill, shown, submit } from "../../../support/node/dialogs.ts";
import {
  api,
  eventually,
  expect,
  expectState,
  FIGHTER,
  grant,
  items,
  lastEntry,
  MAGE,
  queueDice,
  refuses,
  roll,
  SCOUT,
  test,
  type Client,
} from "../../../support/node/index.ts";
import { attack, callCombat, fightId, HIT, MISS, TROLL, WOLF } from "../macros.ts";

async function usual(client: Client, actor: string) {
  const { skill, gear } = await api<{ skill: string; gear: string[] }>(client, "usualAttack", actor);
  const all = await items(client, actor);
  return [skill, ...gear].map((id) => all.find(({ _id }) => _id === id)!.name);
}

async function quickButtons(client: Client, id: string) {
  const buttons = (await drawCard(client, id)).querySelectorAll('[data-action="quick"]');
  return [...buttons].map(({ textContent }) => textContent!.replace(/\s+/g, " ").trim());
}

test("the usual attack is the best fighting skill, then the last one used, never with broken gear", async ({ gm }) => {
  expect(await Promise.all([FIGHTER, MAGE, SCOUT].map((name) => usual(gm, name)))).toEqual([
    ["Melee"],
    ["Magic"],
    ["Ranged"],
  ]);
  await roll(gm, FIGHTER, "Melee", HIT, { gear: ["Good axe"] });
  await roll(gm, FIGHTER, "Lore", HIT);
  expect(await usual(gm, FIGHTER)).toEqual(["Melee", "Good axe"]);

  await callCombat(gm, "startCombat");
  const swing = await attack(gm, FIGHTER, "Athletics", WOLF, HIT, { gear: ["Good axe"] });
  await api(gm, "grantAction", FIGHTER);
  await roll(gm, FIGHTER, "Wealth", HIT);
  expect(await usual(gm, FIGHTER)).toEqual(["Athletics", "Good axe"]);
  await api(gm, "set", FIGHTER, { wear: { "Good axe": 3 } });
  expect(await usual(gm, FIGHTER)).toEqual(["Athletics"]);
  await api(gm, "undo", FIGHTER, swing);
  expect(await usual(gm, FIGHTER)).toEqual(["Melee"]);
  await refuses("notAdventurer", gm, "usualAttack", WOLF);
});

test("a button states the odds of the roll that it makes, and goes once it is used", async ({ gm, one }) => {
  await roll(one, FIGHTER, "Melee", HIT, { gear: ["Good axe"] });
  await api(gm, "adjust", [FIGHTER], { wounds: 2, group: "physical" });
  const id = await api(gm, "postRound", await fightId(gm));
  expect(await quickButtons(one, id)).toEqual(Array(2).fill("Stop it: Melee 56% Good axe"));
  expect(await quickButtons(gm, id)).toEqual([]);
  await queueDice(one, 4, 4);
  await pressOnCard(one, id, "quick");
  await eventually(async () => expect(await cardText(gm, id)).toContain(`Stopped by ${FIGHTER}`));
  const action = await lastEntry(one, FIGHTER);
  expect(action).toMatchObject({ target: { name: TROLL }, threat: expect.any(String) });
  expect(await api(one, "action", action.id)).toMatchObject({ range: [5, 8] });
  expect(await quickButtons(one, id)).toEqual([]);
});

test("a player with two characters has a named button for each, and a GM for those of nobody", async ({ gm, one }) => {
  await grant(gm, MAGE, "Player 1", 3);
  await grant(gm, SCOUT, "Player 3", 0);
  const id = await api(gm, "postRound", await fightId(gm), { threats: [{ text: "Bites.", foes: [WOLF] }] });
  expect(await quickButtons(one, id)).toEqual([
    `Stop it: Melee 67% ${FIGHTER}`,
    `Stop it: Magic 67% ${MAGE}`,
    `Attack: Melee 67% ${FIGHTER}`,
    `Attack: Magic 67% ${MAGE}`,
  ]);
  expect(await quickButtons(gm, id)).toEqual([`Stop it: Ranged 67% ${SCOUT}`, `Attack: Ranged 67% ${SCOUT}`]);
});

test("an answer to a request stops the threat that it names, in that round only", async ({ gm, one }) => {
  const fight = await fightId(gm);
  const id = await api(gm, "postRound", fight, { threats: [] });
  const threat = await api(gm, "setThreat", fight, { text: "Hail.", victims: [SCOUT], fatigue: 1 });
  const answering = await api(gm, "request", "You slip.");
  await api(gm, "adjust", [MAGE], { wounds: 1, group: "mental" });
  const aid = await roll(gm, SCOUT, "First Aid", [2, 3], { answering, threat, target: MAGE });
  expect(await api(gm, "action", aid)).toMatchObject({ outcome: "success" });
  await roll(gm, MAGE, "Magic", MISS, { answering, threat });
  expect(await cardText(one, id)).not.toContain("Stopped");
  await roll(one, FIGHTER, "Melee", HIT, { answering, threat });
  expect(await cardText(one, id)).toMatch(/0 of 3 have acted.*Stopped by Sample fighter/);
  await api(gm, "resolveRound", fight);
  await expectState(gm, SCOUT, { fatigue: 2 });
  await api(gm, "resolveRound", fight);
  await expectState(gm, SCOUT, { fatigue: 3 });
});

test("a threat that is written for a fleeing or fallen foe stands until that foe is worse off", async ({ gm }) => {
  const fight = await fightId(gm);
  const id = await api(gm, "postRound", fight);
  await api(gm, "setFoe", WOLF, { fleeing: true });
  await api(gm, "setFoe", TROLL, { status: "out" });
  await api(gm, "setThreat", fight, { text: "Runs off with the map.", foes: [WOLF] });
  await api(gm, "setThreat", fight, { text: "Rolls over.", foes: [TROLL] });
  await attack(gm, MAGE, "Magic", WOLF);
  expect(await cardText(gm, id)).toMatch(/acted Runs off with the map\. Wolf · Stopped by Sample mage Rolls over\./);
  await api(gm, "resolveRound", fight);
  expect(await cardText(gm, await api(gm, "postRound", fight))).toMatch(/acted Rolls over\. Troll$/);
});

test("a solved twist's retry is awaited, and keeps the request's modifier and the gear", async ({ gm, one }) => {
  const answering = await api(gm, "request", "The rope slips.", { members: [FIGHTER], modifier: -2 });
  const id = await roll(one, FIGHTER, "Melee", MISS, { answering, modifier: -2, gear: ["Good axe"] });
  await api(one, "choose", id, "twist", { text: "A gust." });
  await one.evaluate(`Hooks.on("fail-forward.awaited", (user, rows) => { globalThis.awaited = rows; })`);
  await api(gm, "solve", id);
  await eventually(async () =>
    expect(await one.evaluate("globalThis.awaited")).toMatchObject([{ text: "retry Melee" }]),
  );
  await pressOnCard(one, id, "retry");
  expect((await shown(one, '.ff-dialog [name="modifier"]')).value).toBe("-2");
  await fill(one, "text", "Again.");
  await queueDice(one, ...HIT);
  await submit(one);
  expect(await api(one, "action", (await lastEntry(one, FIGHTER)).id)).toMatchObject({ range: [5, 8] });
});
