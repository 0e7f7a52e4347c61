import { attack, callCombat, fightId, TROLL } from "../../games/range/macros.ts";
import {
  api,
  expect,
  expectState,
  FIGHTER,
  holdBroadcasts,
  lastEntry,
  MAGE,
  roll,
  SCOUT,
  state,
  store,
  test,
  testIn,
  type Client,
} from "../../support/node/index.ts";

/** What the latest chat message stored, and what its card says as text. */
async function latestLines(client: Client, actor: string) {
  const { id } = await lastEntry(client, actor);
  return [client.game.messages.contents.at(-1)!.content, await api(client, "text", id)];
}

test.for([
  [0, ["rest", FIGHTER, "short", { sheltered: true }], "Fatigue: no change", 0],
  [0, ["adjust", [FIGHTER], { fatigue: -3 }], "Fatigue: no change", 0],
  [8, ["adjust", [FIGHTER], { fatigue: 9 }], "Fatigue +5", 5],
] as const)("at fatigue %i, %j says %s", async ([fatigue, [call, ...args], text, by], { gm }) => {
  await api(gm, "set", FIGHTER, { fatigue });
  await api(gm, call, ...args);
  for (const said of await latestLines(gm, FIGHTER)) expect(said).toContain(text);
  expect(await lastEntry(gm, FIGHTER)).toMatchObject({ landed: [{ type: "fatigue", by }] });
});

test("a threat's summary and each release give the fatigue that landed", async ({ gm }) => {
  await api(gm, "set", SCOUT, { fatigue: 12 });
  await callCombat(gm, "startCombat");
  const fight = await fightId(gm);
  await api(gm, "setThreat", fight, { text: "Blizzard", victims: [SCOUT, MAGE], fatigue: 3 });
  await api(gm, "resolveRound", fight);
  expect(gm.game.messages.contents.at(-1)!.content).toMatch(
    /Sample scout takes 1 fatigue\. Sample mage takes 3 fatigue\./,
  );
  expect(await api(gm, "text", (await lastEntry(gm, SCOUT)).id)).toContain("Fatigue +1");
});

testIn({ game: "worldlines" })("training says how far the bonus really rose", async ({ gm }) => {
  const { name } = gm.game.actors.find(({ type }) => type === "worldliner")!;
  await api(gm, "set", name, { skills: { Stealth: 2 } });
  await api(gm, "startDowntime");
  await api(gm, "downtime", name, "training", { skill: "Stealth", raise: 20 });
  expect(await api(gm, "text", (await lastEntry(gm, name)).id)).toContain("Stealth bonus +18");
});

test("an undo says when a later edit keeps a number from going back, and only then", async ({ one }) => {
  const push = async () => {
    await api(one, "choose", await roll(one, FIGHTER, "Melee", [1, 2]), "push");
    return (await lastEntry(one, FIGHTER)).key;
  };
  const said = () => one.game.messages.contents.at(-1)!.content;
  await api(one, "set", FIGHTER, { fatigue: 2 });
  await api(one, "undo", FIGHTER, await push());
  expect(said()).toMatch(/Fatigue \+1<\/p>$/);
  const key = await push();
  await api(one, "set", FIGHTER, { fatigue: 5 });
  await api(one, "undo", FIGHTER, key);
  await expectState(one, FIGHTER, { fatigue: 5 });
  expect(said()).toContain("Fatigue stays at 5, because of a later change");
});

test("two hits applied at once to a foe with one armour put it out", async ({ table, gm }) => {
  await store(gm, TROLL, { "system.armour": 1, "system.hitBy": "any" });
  const other = await table.join("Gamemaster");
  const catchUp = holdBroadcasts(table, other);
  await attack(gm, FIGHTER, "Melee", TROLL, [2, 3]);
  await attack(other, MAGE, "Magic", TROLL, [2, 3]);
  await catchUp();
  for (const client of [gm, other]) expect(await state(client, TROLL)).toEqual({ armour: 0, status: "out" });
  await store(gm, TROLL, { "system.armour": 5 });
  expect(await state(gm, TROLL), "more armour revives nobody").toEqual({ armour: 4, status: "out" });
});

test("two blind double sixes at level 5 give one level and one experience", async ({ gm }) => {
  await api(gm, "set", FIGHTER, { skills: { Melee: 5 } });
  const { experience } = await state(gm, FIGHTER);
  const blind = () => roll(gm, FIGHTER, "Melee", [6, 6], { mode: "blind" });
  for (const id of [await blind(), await blind()]) await api(gm, "reveal", id);
  await expectState(gm, FIGHTER, { skills: { Melee: 6 }, experience: experience + 1 });
});

testIn({ game: "worldlines" })("a status that two people add at once is there once", async ({ table, gm }) => {
  const { name } = gm.game.actors.find(({ type }) => type === "worldliner")!;
  const other = await table.join("Gamemaster");
  const catchUp = holdBroadcasts(table, other);
  for (const client of [gm, other]) await api(client, "addStatus", name, "Bleeding");
  await catchUp();
  await expectState(other, name, { statuses: ["Bleeding"] });
  await api(other, "liftStatus", name, "Bleeding");
  await expectState(gm, name, { statuses: [] });
});
