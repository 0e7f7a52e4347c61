import {
  api,
  eventually,
  refusal,
  expect,
  expectState,
  FIGHTER,
  holdBroadcasts,
  lastEntry,
  ONE_CLICK,
  refuses,
  roll,
  test,
  writes,
} from "../../support/node/index.ts";
import { callCombat, fightId } from "../../games/range/macros.ts";

test("a first command, made with no connection, is refused and works later", async ({ one }) => {
  one.link.disconnect();
  await eventually(() => expect(one.game.socket.connected).toBe(false));
  await refuses("offline", one, "rest", FIGHTER, "long");
  one.link.restore();
  await one.ready();
  await writes(ONE_CLICK, one, "rest", FIGHTER, "long");
});

for (const when of ["before", "after"] as const) {
  test(`a choice that is cut ${when} its write, and made again, counts once`, async ({ table, one, two }) => {
    table.allowErrors(/connection/);
    const id = await roll(one);
    void one.link.cutAtWrite(1, when);
    await expect(api(one, "choose", id, "push")).rejects.toThrow("connection");
    await expectState(two, FIGHTER, { fatigue: when === "before" ? 4 : 5 });
    await one.ready();
    await api(one, "choose", id, "push");
    for (const client of [one, two]) await expectState(client, FIGHTER, { fatigue: 5 });
  });
}

test("of two choices from tabs that miss each other, the first stands", async ({ table, one }) => {
  const stale = await table.join("Player 1");
  const id = await roll(one);
  const catchUp = holdBroadcasts(table, stale);
  await api(one, "choose", id, "push");
  await eventually(async () => expect(Date.now()).toBeGreaterThan(Number((await lastEntry(one, FIGHTER)).at)));
  await writes(ONE_CLICK, stale, "choose", id, "twist", { text: "A rockfall" });
  await expectState(stale, FIGHTER, { fatigue: 4, experience: 1 });
  await catchUp();
  await table.restart();
  for (const client of [one, stale]) await expectState(client, FIGHTER, { fatigue: 5, experience: 0 });
});

test("a fight is not ended while another tab rewinds its round", async ({ table, gm }) => {
  const other = await table.join("Gamemaster");
  await callCombat(gm, "startCombat");
  await api(gm, "pass", FIGHTER);
  const rewinding = other.evaluate(`new Promise((heard) => Hooks.once("updateActor", heard))
    .then(() => game.system.api.rewindRound(game.combat, { round: 1 }))`);
  await expect(api(gm, "endFight", await fightId(gm))).rejects.toMatchObject(refusal("beingRewound"));
  await rewinding;
  expect(gm.game.combats.size).toBe(1);
});
