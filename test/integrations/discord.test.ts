import { setTimeout as sleep } from "node:timers/promises";
import { callCombat } from "../games/range/macros.ts";
import { api, expect, FIGHTER, MAGE, roll, setSetting, test, wound, type Client } from "../support/node/index.ts";
import { activate, lastMessage } from "./stand-ins.ts";

/** What a bridge sends: the stored text, or for a message with dice its flavor and totals. */
function bridged(client: Client) {
  const { isRoll, flavor, content, rolls } = lastMessage(client);
  return isRoll ? `${flavor} = ${rolls.map(({ total }) => total).join()}` : content;
}

test("the bridge gets a roll's outcome, which chat shows once", async ({ one }) => {
  await roll(one, FIGHTER, "Melee", [2, 2]);
  expect(lastMessage(one).flavor).toBe("");
  activate(one, "foundrytodiscord");
  await roll(one, FIGHTER, "Melee", [2, 3], { text: "far ".repeat(100) });
  expect(bridged(one)).toMatch(/^Sample fighter: Melee 2 \+ 3 = 5 .*Success/);
  expect(lastMessage(one).flavor.length).toBeLessThanOrEqual(256);
  expect((await lastMessage(one).renderHTML()).querySelector(".flavor-text")).toBeNull();
  await roll(one, FIGHTER, "Melee", [2, 3], { mode: "blind" });
  expect(lastMessage(one).flavor).toBe("");
});

test("a request's stored text has its stakes", async ({ gm }) => {
  await api(gm, "request", "The ice cracks", { members: [FIGHTER], skill: "Athletics", stakes: "The sled sinks" });
  expect(bridged(gm)).toMatch(/Sample fighter.*The ice cracks.*Athletics.*The stakes: The sled sinks/s);
});

/** Every whisper about a wait, as "recipient: text". */
async function whispers({ game }: Client) {
  await sleep(50);
  return game.messages
    .filter(({ type }) => type !== "entry")
    .map(({ whisper, content }) => `${whisper.map((id) => game.users.get(id)!.name).join()}: ${content}`);
}

test("a new wait is whispered once, however many tabs see it, and only if the GM has asked", async ({
  table,
  gm,
  one,
}) => {
  await table.join("Gamemaster");
  await table.join("Player 1");
  await api(gm, "request", "A rockfall", { members: [FIGHTER] });
  expect(await whispers(gm)).toEqual([]);

  await setSetting(gm, "whisperWaits", true);
  await api(gm, "request", "The ice cracks", { members: [FIGHTER, MAGE] });
  // A player needs no word of what their own click left to do.
  await roll(one);
  expect(await whispers(gm)).toEqual([
    "Player 1: <p>@Player 1 – the table is waiting for Sample fighter: answer “The ice cracks”</p>",
    "Player 2: <p>@Player 2 – the table is waiting for Sample mage: answer “The ice cracks”</p>",
  ]);
});

test("each round is whispered once to each player", async ({ gm, one }) => {
  await setSetting(gm, "whisperWaits", true);
  await callCombat(gm, "startCombat");
  await callCombat(gm, "nextRound");
  const all = await whispers(one);
  expect(all).toHaveLength(6);
  expect(all.filter((text) => text.startsWith("Player 3")).map((text) => /round \d/.exec(text)?.[0])).toEqual([
    "round 1",
    "round 2",
  ]);
});

const aid = (healer: Client, options = {}) =>
  roll(healer, MAGE, "First Aid", [2, 3], { target: FIGHTER, modifier: 5, ...options });

test("it needs no GM, and two clicks at once are each whispered once", async ({ gm, one, two, three }) => {
  await wound(gm, FIGHTER, "Melee");
  await setSetting(gm, "whisperWaits", true);
  await gm.close();
  await Promise.all([aid(two), api(three, "rest", "Sample scout", "short")]);
  expect(await whispers(one)).toEqual([
    "Player 1: <p>@Player 1 – the table is waiting for Sample fighter: accept first aid</p>",
  ]);
});

test("it says nothing of a hidden roll", async ({ gm, two }) => {
  await wound(gm, FIGHTER, "Melee");
  await setSetting(gm, "whisperWaits", true);
  await roll(gm, FIGHTER, "Melee", [6, 4], { mode: "gm" });
  await roll(gm, FIGHTER, "Melee", [6, 4], { mode: "blind" });
  expect(await whispers(gm)).toEqual([]);
  await aid(two, { mode: "gm" });
  expect(await whispers(gm)).toEqual([
    "Player 1: <p>@Player 1 – the table is waiting for Sample fighter: A hidden roll</p>",
  ]);
});
