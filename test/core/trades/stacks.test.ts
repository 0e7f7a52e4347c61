import { ENGINEER, SOLDIER } from "../../games/worldlines/macros.ts";
import {
  api,
  callOn,
  expect,
  FIGHTER,
  lastEntry,
  MAGE,
  PARTY,
  refuses,
  roll,
  test,
  testIn,
} from "../../support/node/index.ts";
import { held, inventory, stock } from "./support.ts";

// Which of its recipient's items a trade lands on.

test("an offer joins a like stack as it is when the offer is accepted", async ({ one, two }) => {
  await stock(one, FIGHTER, "Shield", { quantity: 3 });
  await stock(two, MAGE, "Shield");
  const offer = () => api(one, "give", FIGHTER, MAGE, "Shield", { quantity: 1 });
  const [first, second] = [await offer(), await offer()];
  await api(two, "set", MAGE, { wear: { Shield: 3 } });
  for (const id of [first, second]) await api(two, "accept", id);
  const shields = async () => (await inventory(one, MAGE)).filter(({ name }) => name === "Shield");
  expect(await shields()).toMatchObject([
    { quantity: 1, wear: 3 },
    { quantity: 2, wear: 0 },
  ]);
  await api(two, "undo", MAGE);
  expect(await shields()).toMatchObject([{ quantity: 1 }, { quantity: 1 }]);
});

test.for(["undo", "decline"])(
  "what comes back to a deleted stack by %s is no more than left it",
  async (how, { one, two }) => {
    await stock(one, FIGHTER, "Gem");
    await api(one, "count", FIGHTER, "Gem", 9);
    const id = await api(one, "give", FIGHTER, how === "undo" ? PARTY : MAGE, "Gem", { quantity: 2 });
    await callOn(one, [FIGHTER, "Gem"], "delete");
    await (how === "undo" ? api(one, "undo", PARTY, id) : api(two, "decline", id));
    await roll(one);
    expect(await held(two, "Gem", FIGHTER, MAGE, PARTY)).toEqual([2, 0, 0]);
  },
);

test("an offer does not bring back a stack that its recipient has deleted", async ({ one, two }) => {
  await stock(one, FIGHTER, "Gem", { quantity: 20 });
  await api(two, "accept", await api(one, "give", FIGHTER, MAGE, "Gem", { quantity: 10 }));
  const id = await api(one, "give", FIGHTER, MAGE, "Gem", { quantity: 2 });
  await callOn(two, [MAGE, "Gem"], "delete");
  await api(two, "accept", id);
  expect(await held(one, "Gem", FIGHTER, MAGE)).toEqual([8, 2]);
});

testIn({ game: "worldlines" })("undoing a crafting takes away no gift of the same thing", async ({ gm }) => {
  await api(gm, "startDowntime");
  for (const actor of [SOLDIER, ENGINEER])
    await api(gm, "downtime", actor, "crafting", { item: { name: "Medkit", bonus: 1 } });
  const crafting = await lastEntry(gm, ENGINEER);
  await api(gm, "give", SOLDIER, ENGINEER, "Medkit");
  await api(gm, "undo", ENGINEER, crafting.id);
  expect(await held(gm, "Medkit", SOLDIER, ENGINEER)).toEqual([0, 1]);
});

test("wear and edits of an item that is gone are undone only after its trade", async ({ one }) => {
  await api(one, "choose", await roll(one, FIGHTER, "Melee", [6, 5]), "hard", { item: "Good axe" });
  const worn = await lastEntry(one, FIGHTER);
  await api(one, "setEffect", one.game.actors.getName(FIGHTER)!.items.getName("Good axe"), { name: "Keen", bonus: 1 });
  const edited = await lastEntry(one, FIGHTER);
  const id = await api(one, "give", FIGHTER, PARTY, "Good axe");
  for (const each of [worn, edited]) await refuses("undoBlocked", one, "undo", FIGHTER, each.id);
  await api(one, "undo", PARTY, id);
  await api(one, "undo", FIGHTER, worn.id);
  expect(await inventory(one, FIGHTER)).toContainEqual(expect.objectContaining({ name: "Good axe", wear: 0 }));
});

test("an offer that is accepted again picks its stack afresh", async ({ one, two }) => {
  await stock(one, FIGHTER, "Gem", { quantity: 20 });
  const id = await api(one, "give", FIGHTER, MAGE, "Gem", { quantity: 2 });
  await api(two, "accept", id);
  const first = await lastEntry(two, MAGE);
  await api(two, "accept", await api(one, "give", FIGHTER, MAGE, "Gem", { quantity: 10 }));
  await api(two, "undo", MAGE, first.id);
  await callOn(two, [MAGE, "Gem"], "delete");
  await api(two, "accept", id);
  expect(await held(one, "Gem", FIGHTER, MAGE)).toEqual([8, 2]);

  await api(two, "set", MAGE, { quantities: { Gem: 5 } });
  await api(two, "undo", PARTY, (await lastEntry(two, PARTY)).id);
  await api(two, "set", MAGE, { wear: { Gem: 2 } });
  await api(two, "accept", id);
  expect((await inventory(one, MAGE)).filter(({ name }) => name === "Gem")).toMatchObject([
    { quantity: 3, wear: 2 },
    { quantity: 2, wear: 0 },
  ]);
});
