import {
  api,
  callOn,
  eventually,
  expect,
  expectState,
  FIGHTER,
  holdBroadcasts,
  kinds,
  MAGE,
  refuses,
  roll,
  source,
  test,
  testIn,
  type Client,
} from "../support/node/index.ts";

type Listener = (...args: never[]) => unknown;

function on(client: Client, hook: string, listener: Listener) {
  return client.evaluate(([hook, listener]) => Object(globalThis).Hooks.on(`fail-forward.${hook}`, listener), [
    hook,
    listener,
  ] as const);
}

/** What a listener has been given so far, each call as `pick` reads it. */
async function heard<Call>(client: Client, hook: string, pick: (...args: never[]) => Call) {
  const calls: Call[] = [];
  await on(client, hook, (...args) => void calls.push(pick(...args)));
  return calls;
}

type Named = { name: string };
const entries = (client: Client) =>
  heard(client, "entry", (actor: Named, { kind }: { kind: string }) => `${actor.name} ${kind}`);
const rounds = (client: Client) =>
  heard(client, "roundResolved", ({ id }: { id: string }, round: number) => [id, round]);
const awaited = (client: Client) =>
  heard(
    client,
    "awaited",
    ({ name }: Named, rows: { text: string }[]) => `${name}: ${rows.map(({ text }) => text).join("; ")}`,
  );

async function startFight(gm: Client) {
  const combat = gm.game.combats.contents[0]!;
  await combat.startCombat();
  return combat.id;
}

test("preRoll gives the roller's client the terms, and false refuses the roll", async ({ one, two }) => {
  const [mine, theirs] = await Promise.all(
    [one, two].map((client) => heard(client, "preRoll", ({ name }: Named, terms: object) => ({ name, ...terms }))),
  );
  await api(one, "set", FIGHTER, { fatigue: 3, corruption: 1 });
  await roll(one, FIGHTER, "Melee", [6, 6], { modifier: -1, mode: "gm" });
  expect(mine).toEqual([
    {
      name: FIGHTER,
      game: "range",
      kind: "roll",
      skill: "Melee",
      mode: "gm",
      level: 4,
      modifier: -1,
      fatigue: 3,
      corruption: 1,
    },
  ]);
  expect(theirs).toEqual([]);

  await on(one, "preRoll", () => false);
  expect(await refuses("rollCancelled", one, "roll", FIGHTER, "Melee")).toContain(FIGHTER);
});

test("preRoll can refuse a helper's roll, and the +1 needs none", async ({ one, two, three }) => {
  const id = await roll(one, FIGHTER, "Melee", [6, 5]);
  for (const client of [two, three]) await on(client, "preRoll", () => false);
  await api(two, "help", MAGE, id);
  await refuses("rollCancelled", three, "help", "Sample scout", id);
});

testIn({ game: "worldlines" })("preRoll can refuse a check, a lent die and a downtime check", async ({ gm }) => {
  const [first, second] = gm.game.actors.filter(({ type }) => type === "worldliner").map(({ name }) => name);
  const calls = await heard(gm, "preRoll", (_actor, terms: object) => terms);
  const id = await api(gm, "check", first, "Stealth", { td: 8, advantage: true });
  expect(calls).toMatchObject([
    { game: "worldlines", kind: "check", skill: "Stealth", advantage: true, td: 8, partial: 5 },
  ]);

  await api(gm, "startDowntime");
  await on(gm, "preRoll", () => false);
  await refuses("rollCancelled", gm, "check", first, "Stealth");
  await refuses("rollCancelled", gm, "help", second, id);
  await refuses("rollCancelled", gm, "downtime", first, "goal", { check: { skill: "Stealth" } });
});

testIn({ game: "worldlines" })("preRoll can refuse a die that is lent before the check", async ({ gm }) => {
  const [first, second] = gm.game.actors.filter(({ type }) => type === "worldliner").map(({ name }) => name);
  await on(gm, "preRoll", ({ name }: Named) => name !== second);
  await refuses("rollCancelled", gm, "check", first, "Stealth", { augment: { actor: second } });
  expect(await kinds(gm, first!)).not.toContain("check");
});

testIn({ game: "worldlines" })(
  "entry tells no player of a hand edit on the GM's own character",
  async ({ gm, one }) => {
    const uuid = await api(gm, "createWorldliner", { name: "Informer" });
    await gm.game.actors.getName("Informer")!.update({ "system.energy.max": 4 });
    const [gms, ones] = await Promise.all([gm, one].map(entries));
    await api(gm, "set", uuid, { energy: 1 });
    await api(gm, "undo", uuid);
    expect(gms).toEqual(["Informer worldlinerEdit", "Informer undo"]);
    expect(ones).toEqual([]);
  },
);

test("entry fires once on each client, shaped as history gives it", async ({ gm, one, two }) => {
  const all = await Promise.all([gm, one, two].map(entries));
  const given = await heard(two, "entry", (_actor, entry: object) => entry);
  const id = await roll(one);
  await api(one, "choose", id, "push");
  await api(one, "choose", id, "push");
  expect(given).toEqual(await api(two, "history", FIGHTER));
  await api(one, "undo", FIGHTER);
  for (const calls of all) expect(calls).toEqual([`${FIGHTER} roll`, `${FIGHTER} choice`, `${FIGHTER} undo`]);
});

test.for([
  ["gm", [true, true, false]],
  ["blind", [true, false, false]],
  ["self", [false, true, false]],
] as const)("entry keeps a %s roll from those who may not see it", async ([mode, sees], { gm, one, two }) => {
  const all = await Promise.all([gm, one, two].map(entries));
  await roll(one, FIGHTER, "Melee", [6, 4], { mode });
  expect(all.map((calls) => calls.length > 0)).toEqual(sees);
});

test("entry tells a player nothing of a foe's entry but that it exists", async ({ gm, one }) => {
  const foe = gm.game.actors.find(({ type }) => type === "foe")!;
  const [seen, secret] = await Promise.all(
    [gm, one].map((client) => heard(client, "entry", (_actor, entry: object) => entry)),
  );
  await api(gm, "setFoe", foe.uuid, { fleeing: true });
  expect(seen).toMatchObject([{ effects: [{ type: "attitude" }] }]);
  expect(Object.keys(secret![0]!).sort()).toEqual(["at", "by", "id", "key", "kind", "on", "slot"]);
});

test("entry does not fire for a losing click, or again after an import or a reconnection", async ({
  table,
  gm,
  one,
}) => {
  const id = await roll(one);
  const tab = await table.join("Player 1");
  const calls = await entries(gm);
  const catchUp = holdBroadcasts(table, tab);
  await api(one, "choose", id, "push");
  await api(tab, "choose", id, "giveUp");
  await catchUp();
  await callOn(gm, FIGHTER, "importFromJSON", JSON.stringify(await source(gm, FIGHTER)));
  await table.restart();
  expect(calls).toEqual([`${FIGHTER} choice`]);
});

test("a listener that throws or changes what it is given harms no write", async ({ table, one, two }) => {
  table.allowErrors(/A module's fault/);
  for (const hook of ["preRoll", "entry"])
    await on(one, hook, (_actor, given: Record<string, unknown>) => {
      Object.assign(given, { modifier: 9, option: "hard", effects: [] });
      throw new Error("A module's fault");
    });
  const id = await roll(one);
  await api(one, "choose", id, "push");
  for (const client of [one, two]) {
    expect(await api(client, "action", id)).toMatchObject({ outcome: "push", range: [5, 9] });
    await expectState(client, FIGHTER, { fatigue: 5 });
    expect(await kinds(client, FIGHTER)).toEqual(["roll", "choice"]);
    expect(client.game.messages.size).toBe(2);
  }
});

test("roundResolved fires once on each client, and again if the round is rewound and resolved anew", async ({
  table,
  gm,
  one,
}) => {
  const combat = await startFight(gm);
  const tab = await table.join("Gamemaster");
  const all = await Promise.all([gm, one, tab].map(rounds));
  await roll(one);
  await Promise.all([gm, tab].map((client) => api(client, "resolveRound", combat, { round: 1 })));
  for (const calls of all) expect(calls).toEqual([[combat, 1]]);

  await api(gm, "rewindRound", combat);
  await api(gm, "endFight", combat);
  for (const calls of all)
    expect(calls).toEqual([
      [combat, 1],
      [combat, 1],
    ]);
});

testIn({ game: "worldlines" })("roundResolved fires when a round's last phase is left", async ({ gm, one }) => {
  const { id, combatants } = gm.game.combats.contents[0]!;
  const calls = await rounds(one);
  await api(gm, "rollMomentum", id, { dice: combatants.map(() => 1) });
  await api(gm, "giveMomentum", id, 0);
  for (let phase = 0; phase < 3; phase++) await api(gm, "nextPhase", id);
  expect(calls).toEqual([]);
  await api(gm, "nextPhase", id);
  expect(calls).toEqual([[id, 1]]);
});

test("awaited tells a player, and the GM, of what is new for that player", async ({ table, gm, one, two }) => {
  await roll(one);
  await table.reload(one);
  await table.reload(gm);
  const [gms, ones, twos] = await Promise.all([gm, one, two].map(awaited));
  await api(gm, "request", "The ice gives way", { members: [FIGHTER] });
  for (const calls of [gms, ones])
    await eventually(() => expect(calls).toEqual([expect.stringMatching(/^Player 1: [^;]*The ice gives way[^;]*$/)]));

  await api(gm, "request", "The rope frays", { members: [MAGE] });
  await eventually(() => expect(twos).toEqual([expect.stringMatching(/^Player 2: .*The rope frays/)]));
  await eventually(() => expect(gms).toHaveLength(2));
  expect(ones).toHaveLength(1);
});

test("a blind failure waits for the GM, and for its roller only once it is revealed", async ({ gm, one }) => {
  const [gms, ones] = await Promise.all([gm, one].map(awaited));
  const id = await roll(one, FIGHTER, "Melee", [6, 4], { mode: "blind" });
  await eventually(() => expect(gms).toEqual([expect.stringMatching(/^Gamemaster: Melee 6 \+ 4/)]));
  expect(ones).toEqual([]);
  await api(gm, "reveal", id);
  await eventually(() => expect(ones).toEqual([expect.stringMatching(/^Player 1: .*Melee/)]));
});
