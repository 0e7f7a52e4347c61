import type { Hooks as HookRegistry } from "../../../practice/client/hooks.ts";
import { callCombat, fightId, TROLL } from "../../games/range/macros.ts";
import { check, SOLDIER } from "../../games/worldlines/macros.ts";
import { cardText, readableChat } from "../../support/node/cards.ts";
import {
  api,
  checksOptions,
  describe,
  expect,
  FIGHTER,
  holdBroadcasts,
  lastEntry,
  ONE_CLICK,
  PARTY,
  QUIET_CLICK,
  refuses,
  roll,
  test,
  testIn,
  writes,
  type Client,
} from "../../support/node/index.ts";

declare const Hooks: typeof HookRegistry;

type Clock = { id: string; name: string; size: number; filled: number };

const clocks = (client: Client) => api<Clock[]>(client, "clocks");
const filled = async (client: Client) => (await clocks(client)).map((clock) => clock.filled);
const lastLine = async (client: Client) => cardText(client, (await lastEntry(client, PARTY)).id);
const heat = (client: Client, terms = {}) => api(client, "setClock", { name: "Heat", size: 4, ...terms });

describe("a clock", () => {
  test("is ticked by anyone, and its lines state what landed", async ({ gm, one }) => {
    const id = await writes(ONE_CLICK, gm, "setClock", { name: "Heat", size: 4 });
    await writes(ONE_CLICK, one, "tick", id, 3);
    await api(one, "tick", "heat", 3);
    expect(await lastLine(gm)).toContain("Heat +1 · 4 of 4 · The clock is full");
    await api(gm, "tick", id, -9);
    expect(await lastLine(one)).toMatch(/Heat [-−]4 · 0 of 4/);
    await refuses("undoRuling", one, "undo", PARTY);
    await api(gm, "undo", PARTY);
    await api(gm, "setClock", { id, name: "The watch", size: 2 });
    await writes([], gm, "setClock", { id, size: 2 });
    expect(await clocks(one)).toEqual([{ id, name: "The watch", size: 2, filled: 2 }]);
    await api(gm, "removeClock", id);
    expect(await clocks(one)).toEqual([]);
    await api(gm, "undo", PARTY);
    await api(gm, "undo", PARTY);
    expect(await clocks(one)).toEqual([{ id, name: "Heat", size: 4, filled: 4 }]);
  });

  test("refuses bad input, and a player's change to a GM's clock unless there is no GM", async ({ gm, one, two }) => {
    const id = await heat(gm);
    await checksOptions(gm, "setClock");
    await refuses("blank", gm, "setClock", { size: 4 });
    await refuses("blank", gm, "setClock", { name: "Storm" });
    await refuses("notWhole", gm, "setClock", { name: "Storm", size: 25 });
    await refuses("unknownClock", gm, "setClock", { id: "storm", size: 4 });
    await refuses("unknownClock", one, "tick", "Storm");
    await refuses("notWhole", one, "tick", id, 1.5);
    await refuses("noChange", one, "tick", id, 0);
    await refuses("gmOnly", one, "setClock", { name: "Storm", size: 4, secret: true });
    await refuses("gmOnly", one, "setClock", { id, size: 8 });
    await refuses("gmOnly", one, "removeClock", id);
    await api(two, "removeClock", await heat(one, { name: "A raft" }));
    await api(gm, "setGmless", true);
    await api(one, "setClock", { id, size: 8 });
    expect(await clocks(two)).toMatchObject([{ size: 8 }]);
  });

  test("counts once for one user's two tabs, and once for each user", async ({ table, one, two }) => {
    const tab = await table.join("Player 1");
    let catchUp = holdBroadcasts(table, tab);
    const [id, same] = [await heat(one), await heat(tab)];
    await catchUp();
    expect(same).toBe(id);
    catchUp = holdBroadcasts(table, tab, two);
    for (const client of [one, tab, two]) await api(client, "tick", id);
    await catchUp();
    for (const client of [one, tab, two]) expect(await filled(client)).toEqual([2]);
  });

  test("reaches no player while it is secret", async ({ gm, one }) => {
    const hooked: unknown[] = [];
    await one.evaluate(
      (heard) => void Hooks.on("fail-forward.entry", (_actor: unknown, entry: never) => void heard.push(entry)),
      hooked,
    );
    const id = await writes(QUIET_CLICK, gm, "setClock", { name: "The traitor", size: 2, secret: true });
    await writes(QUIET_CLICK, gm, "tick", id, 2);
    await api(gm, "undo", PARTY);
    const twisted = await roll(one);
    await api(gm, "choose", twisted, "twist", { text: "A light", clock: id });
    expect(await filled(gm)).toEqual([1]);
    await refuses("unknownClock", one, "tick", id);
    await api(one, "undo", FIGHTER, twisted);
    expect(await filled(gm)).toEqual([0]);
    await api(gm, "tick", id, 2);
    expect(await clocks(one)).toEqual([]);
    await api(gm, "setClock", { id, name: "Betrayal", secret: false });
    expect(await lastLine(one)).toContain("Clock revealed: Betrayal · 2 of 2");
    const seen = [readableChat(one), await api(one, "history", PARTY), await api(one, "recap", null), hooked];
    expect(JSON.stringify(hooked)).toContain("Betrayal");
    expect(JSON.stringify(seen)).not.toContain("traitor");

    const reveal = await lastEntry(gm, PARTY);
    await api(one, "tick", id, -1);
    await refuses("undoBlocked", gm, "undo", PARTY, reveal.id);
  });

  test("ignores a public tick that crossed with hiding it", async ({ table, gm, one }) => {
    const id = await heat(gm);
    const catchUp = holdBroadcasts(table, one);
    await api(gm, "setClock", { id, name: "The traitor", secret: true });
    await api(one, "tick", id);
    await catchUp();
    expect(await lastLine(one)).toContain("Heat: no change");
  });

  test("outlives its episode, whose recap tells that it filled", async ({ gm, one }) => {
    const [id] = [await heat(gm), await heat(gm, { name: "The traitor", secret: true })];
    await api(one, "choose", await roll(one), "twist", { text: "Seen", clock: id });
    await api(one, "tick", id, 5);
    const before = await clocks(gm);
    const episode = await api(gm, "closeEpisode", { title: "One" });
    expect(await clocks(gm)).toEqual(before);
    const recap = await api(one, "recap", episode);
    expect(recap).toContain("Heat +3 · 4 of 4 · The clock is full");
    expect(recap).not.toMatch(/traitor|Heat \+1/);
    await api(one, "tick", id, -1);
    await api(gm, "closeEpisode", { title: "Two", lapse: true });
    expect([await filled(gm), await filled(one)]).toEqual([[3, 0], [3]]);
  });
});

describe("a twist's tick", () => {
  test("counts once, and is undone with the twist", async ({ table, gm, one }) => {
    const [clock, id, tab] = [await heat(gm), await roll(one), await table.join("Player 1")];
    await refuses("onlyTwistTicks", one, "choose", id, "push", { clock });
    await refuses("unknownClock", one, "choose", id, "twist", { text: "Seen", clock: "Storm" });
    const catchUp = holdBroadcasts(table, tab);
    for (const client of [one, one, tab]) await api(client, "choose", id, "twist", { text: "Seen", clock });
    await catchUp();
    expect([await filled(tab), await api(gm, "orphans", PARTY)]).toEqual([[1], []]);
    expect(await lastLine(gm)).toContain(`Heat +1 · 1 of 4 · ${FIGHTER}: Twist`);
    await api(one, "undo", FIGHTER);
    expect(await filled(gm)).toEqual([0]);
    // As after a cut connection, the twist is there without its tick.
    await api(one, "choose", id, "twist", { text: "Seen" });
    await api(one, "choose", id, "twist", { text: "Seen", clock: { id: clock, by: 2 } });
    expect(await filled(gm)).toEqual([2]);
  });

  test("is flagged when the twist loses a race", async ({ table, gm, one }) => {
    const [clock, id] = [await heat(gm), await roll(one)];
    const catchUp = holdBroadcasts(table, one);
    await api(gm, "undo", FIGHTER, id);
    await api(one, "choose", id, "twist", { text: "Seen", clock });
    await catchUp();
    const [orphan] = await api<{ id: string }[]>(one, "orphans", PARTY);
    await api(one, "undo", PARTY, orphan!.id);
    expect(await filled(gm)).toEqual([0]);
  });
});

test("a threat ticks when it comes true, whoever resolves the round, and a rewind takes that back", async ({
  gm,
  one,
}) => {
  const [fight, clock, secret] = [await fightId(gm), await heat(gm), await heat(gm, { name: "Doom", secret: true })];
  await callCombat(gm, "startCombat");
  const threats = [
    { text: "Roars", foes: [TROLL], clock: { id: clock, by: 3 } },
    { text: "Howls", clock: { id: clock, by: 3 } },
    { text: "Whispers", clock: secret },
  ];
  const post = await api(gm, "postRound", fight, { threats });
  expect(await cardText(one, post)).toMatch(/Roars.*Heat \+3/s);
  await api(gm, "setGmless", true);
  await api(one, "resolveRound", fight);
  await api(gm, "resolveRound", fight, { round: 1 });
  expect(await filled(gm)).toEqual([4, 1]);
  for (const told of [await cardText(one, post), readableChat(one)])
    expect(told).toMatch(/Heat \+3 · 3 of 4.*Heat \+1 · 4 of 4 · The clock is full/s);
  const seen = [
    await cardText(one, post),
    readableChat(one),
    await api(one, "history", PARTY),
    await api(one, "recap", null),
  ];
  expect(JSON.stringify(seen)).not.toContain("Doom");
  await api(gm, "rewindRound", fight);
  expect(await filled(gm)).toEqual([0, 0]);

  const id = await api(gm, "setThreat", fight, { text: "Creaks", clock: secret });
  const stopped = await api(gm, "setThreat", fight, { text: "Cracks", clock: secret });
  await api(one, "setThreat", fight, { id, text: "Groans" });
  await api(gm, "resolveRound", fight, { threats: { [stopped]: { happens: false } } });
  expect(await filled(gm)).toEqual([4, 2]);
});

testIn({ game: "worldlines" })("a consequence and a downtime activity each tick once", async ({ gm, one }) => {
  const [clock, id] = [await heat(gm), await check(one, 1)];
  for (const text of ["Seen", "Seen", "Known"]) await api(one, "consequence", id, text, { clock });
  expect(await filled(gm)).toEqual([1]);
  await api(gm, "startDowntime");
  await api(one, "downtime", SOLDIER, "goal", {
    clock: { id: clock, by: 2 },
    check: { skill: "Awareness", dice: [8] },
  });
  await api(one, "downtime", SOLDIER, "rest", { clock: { id: clock, by: -1 } });
  expect(await filled(gm)).toEqual([2]);
  await api(one, "undo", SOLDIER);
  expect(await filled(gm)).toEqual([3]);
  await api(one, "undo", SOLDIER);
  await api(one, "undo", SOLDIER, id);
  expect(await filled(gm)).toEqual([0]);
});

test("undoing a clock's removal leaves a new one of the same name alone", async ({ gm, one }) => {
  await api(gm, "tick", await api(gm, "setClock", { name: "Heat", size: 4 }), 3);
  await api(gm, "removeClock", "Heat");
  const removal = await lastEntry(gm, PARTY);
  await api(one, "tick", await api(one, "setClock", { name: "Heat", size: 8 }), 1);
  await api(gm, "undo", PARTY, removal.id);
  expect(await api(one, "clocks")).toMatchObject([
    { size: 4, filled: 3 },
    { size: 8, filled: 1 },
  ]);
});

test("a twist that carries over can be undone, though another clock has moved since", async ({ gm, one }) => {
  const clock = await api(gm, "setClock", { name: "Storm", size: 6 });
  const other = await api(gm, "setClock", { name: "Heat", size: 6 });
  await api(one, "choose", await roll(one, FIGHTER, "Melee", [6, 5]), "twist", { text: "Snow", clock });
  await api(gm, "tick", other);
  await api(gm, "closeEpisode");
  await api(one, "undo", FIGHTER);
  expect(await api(one, "clocks")).toMatchObject([{ filled: 0 }, { filled: 1 }]);
});
