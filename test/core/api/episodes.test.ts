import { fileURLToPath } from "node:url";
import { attack, callCombat, fightId, TROLL, WOLF } from "../../games/range/macros.ts";
import {
  api,
  checksOptions,
  expect,
  expectState,
  FIGHTER,
  holdBroadcasts,
  kinds,
  lastEntry,
  MAGE,
  ONE_CLICK,
  PARTY,
  placeTokens,
  refuses,
  roll,
  SCOUT,
  source,
  state,
  test,
  testIn,
  writes,
  type Client,
} from "../../support/node/index.ts";

type Listed = { id: string; kind: string; at: number };

const ACTORS = [FIGHTER, MAGE, SCOUT, WOLF, TROLL];
const archive = (client: Client, actor: string) => api<Listed[]>(client, "archive", actor);
const storedKeys = async (client: Client, actor: string) =>
  Object.keys(Object((await source(client, actor)).system).ledger);

/** Every number, and every entry that this client may see, archived or not. */
async function everything(client: Client, actors = ACTORS) {
  const listed = async (actor: string) =>
    [...(await archive(client, actor)), ...(await api<Listed[]>(client, "history", actor))].sort((a, b) => a.at - b.at);
  return Promise.all([...actors.map((actor) => state(client, actor)), ...[...actors, PARTY].map(listed)]);
}

/** Some finished play. Resolves to the id of a roll that was pushed. */
async function playAnEvening(gm: Client) {
  await api(gm, "set", FIGHTER, { fatigue: 6 });
  const pushed = await roll(gm, FIGHTER, "Athletics", [1, 2]);
  await api(gm, "choose", pushed, "push");
  await roll(gm, SCOUT, "Stealth", [2, 3]);
  await api(gm, "undo", SCOUT);
  await api(gm, "adjust", [MAGE], { fatigue: 13, experience: 1, wounds: 1, group: "mental" });
  await roll(gm, MAGE, "Lore", [2, 3], { mode: "gm", modifier: 3 });
  await attack(gm, FIGHTER, "Melee", WOLF, [2, 3]);
  return pushed;
}

test("closing changes no number and loses no entry, and leaves a checkpoint in their place", async ({
  table,
  gm,
  one,
}) => {
  const pushed = await playAnEvening(gm);
  const before = [await everything(gm), await everything(one)];
  await refuses("gmOnly", one, "closeEpisode");
  await checksOptions(gm, "closeEpisode");
  const id = await api(gm, "closeEpisode", { title: "The thaw" });
  expect(await writes([], gm, "closeEpisode", { title: "The thaw" })).toBe(id);
  expect(await storedKeys(one, FIGHTER)).toEqual([expect.stringMatching(/^checkpoint-1~/)]);
  expect(await source(one, FIGHTER)).toHaveProperty("system.format", 2);
  await table.restart();
  expect([await everything(gm), await everything(one)]).toEqual(before);
  expect([(await archive(gm, MAGE)).length, (await archive(one, MAGE)).length], "a hidden roll stays hidden").toEqual([
    2, 1,
  ]);
  await refuses("archived", one, "undo", FIGHTER, pushed);
  await refuses("archived", one, "note", pushed, "Too late");

  await playAnEvening(gm);
  const later = await everything(gm);
  const second = await api(gm, "closeEpisode", { lapse: true });
  expect(await everything(gm)).toEqual(later);
  expect(await api(one, "episodes")).toEqual([
    { id, title: "The thaw" },
    { id: second, title: "Episode 2" },
  ]);
});

test("what is open carries over and stays usable, unless it lapses", async ({ gm, one, two }) => {
  await api(gm, "adjust", [FIGHTER], { wounds: 1, group: "physical", experience: 1 });
  const aid = await api(two, "roll", MAGE, "First Aid", { target: FIGHTER, dice: [2, 3] });
  const twist = await roll(one, FIGHTER, "Lore", [6, 5]);
  await api(one, "choose", twist, "twist", { text: "A rockfall" });
  const [open, forgotten] = [await roll(one, FIGHTER, "Lore", [6, 5]), await roll(one, FIGHTER, "Lore", [6, 5])];
  const request = await api(gm, "request", "The ice gives way", { members: [FIGHTER, MAGE] });
  await roll(one, FIGHTER, "Lore", [2, 3], { answering: request });
  await api(two, "setAway", MAGE);
  await refuses("notLapsable", gm, "closeEpisode", { lapse: [(await lastEntry(gm, PARTY)).id] });
  await api(gm, "closeEpisode", { lapse: [forgotten] });

  expect((await archive(one, FIGHTER)).map(({ id }) => id)).toContain(forgotten);
  await refuses("archived", one, "choose", forgotten, "push");
  await api(one, "choose", open, "push");
  await api(one, "accept", aid);
  await api(one, "solve", twist);
  await roll(one, FIGHTER, "Lore", [2, 3], { retry: twist, experience: true });
  await refuses("alreadyAnswered", one, "roll", FIGHTER, "Lore", { answering: request });
  await roll(two, MAGE, "Lore", [2, 3], { answering: request });
  expect(await kinds(gm, PARTY)).toContain("away");
  await expectState(gm, FIGHTER, { fatigue: 5, experience: 1, wounds: [{ stabilised: true }] });
  await api(one, "rest", FIGHTER, "long");
  await expectState(gm, FIGHTER, { wounds: [] });
});

test("a running fight carries over, and can be rewound and played on", async ({ gm }) => {
  await api(gm, "set", FIGHTER, { fatigue: 2 });
  await callCombat(gm, "startCombat");
  const fight = await fightId(gm);
  await api(gm, "choose", await roll(gm, FIGHTER, "Melee", [6, 5], { target: WOLF }), "push");
  await api(gm, "resolveRound", fight);
  await api(gm, "closeEpisode", { lapse: true });
  await api(gm, "rewindRound", fight);
  expect([await state(gm, FIGHTER), await state(gm, WOLF)]).toMatchObject([{ fatigue: 2 }, { status: "fighting" }]);
  await api(gm, "endFight", fight);
  // One for the push, and one for the troll's threat.
  expect([await state(gm, FIGHTER), await state(gm, WOLF)]).toMatchObject([{ fatigue: 4 }, { status: "out" }]);
});

test("a carried entry that an archived one overwrote stays counted, and cannot be undone", async ({ gm }) => {
  const twist = await roll(gm, FIGHTER, "Lore", [6, 5]);
  await api(gm, "choose", twist, "twist", { text: "A rockfall" });
  await roll(gm, FIGHTER, "Lore", [2, 3], { experience: true });
  await api(gm, "closeEpisode");
  await expectState(gm, FIGHTER, { experience: 0 });
  await refuses("archived", gm, "undo", FIGHTER, twist);
  await api(gm, "solve", twist);
});

for (const when of ["before", "after"] as const) {
  test(
    `a close that is cut ${when} any write changes nothing, and any GM can finish it`,
    { timeout: 90_000 },
    async ({ table, gm, one }) => {
      table.allowErrors(/connection/);
      await playAnEvening(gm);
      let write = 0;
      for (let isCut = true; isCut;) {
        await api(gm, "adjust", [FIGHTER, SCOUT], { corruption: write % 2 ? -1 : 1 });
        const [before, title] = [await everything(one), `Night ${++write}`];
        void gm.link.cutAtWrite(write, when);
        isCut = await api(gm, "closeEpisode", { title }).then(
          () => false,
          () => true,
        );
        await gm.ready();
        expect(await everything(one)).toEqual(before);
        if (!isCut) break;
        await api(gm, "closeEpisode", { title });
        expect(await everything(one)).toEqual(before);
        expect(await api(one, "episodes")).toHaveLength(write);
        expect(await storedKeys(one, FIGHTER)).toHaveLength(1);
      }
      expect(write, "the entry, a part, the manifest, four actors and the chat line").toBeGreaterThan(8);
    },
  );
}

test("while a close is unfinished, play goes on but what it archives is frozen", async ({ table, gm, one }) => {
  table.allowErrors(/connection/);
  const pushed = await playAnEvening(gm);
  void gm.link.cutAtWrite(4, "after");
  await expect(api(gm, "closeEpisode")).rejects.toThrow("connection");
  await gm.ready();
  await refuses("archived", one, "undo", FIGHTER, pushed);
  await refuses("archived", one, "note", pushed, "Too late");
  await api(one, "rest", FIGHTER, "short", { sheltered: true });
  const before = await everything(gm);
  await api(gm, "closeEpisode");
  expect(await everything(gm)).toEqual(before);
  expect(await kinds(one, FIGHTER)).toEqual(["rest"]);
});

test("two GMs who close at once, having seen different entries, close one episode", async ({ table, gm, one }) => {
  table.allowErrors(/already exists/);
  await playAnEvening(gm);
  await api(gm, "closeEpisode");
  await api(gm, "adjust", [FIGHTER], { fatigue: 1 });
  const other = await table.join("Gamemaster");
  const catchUp = holdBroadcasts(table, other);
  await api(one, "rest", FIGHTER, "short", { sheltered: true });
  const before = await everything(gm);
  const ids = await Promise.all([
    api(other, "closeEpisode", { title: "Mine" }),
    api(gm, "closeEpisode", { title: "Ours" }),
  ]);
  await catchUp();
  expect(ids).toEqual(["episode-2", "episode-2"]);
  for (const client of [gm, other]) expect(await everything(client)).toEqual(before);
  expect(await api(one, "episodes")).toHaveLength(2);
});

test("a sleeping tab's click about something archived counts for nothing, and a new one lands", async ({
  table,
  gm,
}) => {
  const pushed = await playAnEvening(gm);
  const [open, other] = [await roll(gm, SCOUT, "Lore", [6, 5]), await roll(gm, SCOUT, "Lore", [6, 5])];
  const rest = await api(gm, "partyRest", "long");
  await callCombat(gm, "startCombat");
  const fight = await fightId(gm);
  await api(gm, "setThreat", fight, { text: "Blizzard", victims: [SCOUT], fatigue: 2 });
  const sleeper = await table.join("Gamemaster");
  const catchUp = holdBroadcasts(table, sleeper);
  await api(gm, "resolveRound", fight);
  await callCombat(gm, "update", { active: false });
  await api(gm, "joinRest", MAGE, rest);
  await api(gm, "set", MAGE, { fatigue: 3 });
  await api(gm, "endFight", fight);
  await api(gm, "closeEpisode", { lapse: true });
  const before = await everything(gm);

  table.allowErrors(/does not exist/);
  await api(sleeper, "undo", FIGHTER, pushed);
  await api(sleeper, "choose", open, "push");
  await api(sleeper, "help", MAGE, other);
  for (const actor of [FIGHTER, MAGE]) await api(sleeper, "joinRest", actor, rest);
  await api(sleeper, "resolveRound", fight).catch(() => undefined);
  expect(await everything(gm)).toEqual(before);
  await api(sleeper, "adjust", [MAGE], { fatigue: 2 });
  await catchUp();
  await expectState(sleeper, MAGE, { fatigue: 5 });
  const after = await everything(gm);
  await api(gm, "closeEpisode");
  expect(await everything(gm)).toEqual(after);
});

test("a carried entry cannot be undone until the close is finished", async ({ table, gm }) => {
  table.allowErrors(/connection/);
  const open = await roll(gm, FIGHTER, "Lore", [6, 5]);
  void gm.link.cutAtWrite(4, "after");
  await expect(api(gm, "closeEpisode")).rejects.toThrow("connection");
  await gm.ready();
  await refuses("archived", gm, "undo", FIGHTER, open);
  await api(gm, "closeEpisode");
  await writes(ONE_CLICK, gm, "undo", FIGHTER, open);
});

test("help on a roll that was revealed stays in the open", async ({ gm, three }) => {
  const id = await roll(gm, FIGHTER, "Melee", [6, 4], { mode: "gm" });
  await api(gm, "help", MAGE, id);
  await api(gm, "reveal", id);
  await api(gm, "closeEpisode");
  expect(await archive(three, MAGE)).toMatchObject([{ kind: "help" }]);
});

test("an experience that two tabs spent, one of them blind, does not stop a close", async ({ table, gm }) => {
  await api(gm, "adjust", [FIGHTER], { experience: 1 });
  const other = await table.join("Gamemaster");
  const catchUp = holdBroadcasts(table, other);
  await roll(gm, FIGHTER, "Lore", [2, 3], { experience: true });
  await roll(other, FIGHTER, "Lore", [2, 3], { experience: true, mode: "blind" });
  await catchUp();
  await api(gm, "closeEpisode");
  await expectState(gm, FIGHTER, { experience: 0 });
});

test("a character stays blank through a close, and a played one does not become so", async ({ gm }) => {
  for (const name of ["Rested", "Played"])
    await gm.evaluate(`Actor.create({ name: "${name}", type: "adventurer" }).then(Boolean)`);
  await api(gm, "adjust", ["Rested"], { fatigue: 1 });
  await roll(gm, "Played", "Lore", [2, 3]);
  await api(gm, "closeEpisode");
  await refuses("notBlank", gm, "takeReadyMade", "The Trapper", { actor: "Played" });
  await api(gm, "takeReadyMade", "The Trapper", { actor: "Rested" });
});

testIn({ game: "worldlines" })(
  "a hidden consequence carries over, and reaches the sheet when revealed",
  async ({ gm }) => {
    const { name } = gm.game.actors.find(({ type }) => type === "worldliner")!;
    const id = await api(gm, "check", name, "Stealth", { td: 20, mode: "gm" });
    await api(gm, "consequence", id, "Seen by a drone");
    await api(gm, "closeEpisode");
    await api(gm, "reveal", id);
    await expectState(gm, name, { consequences: ["Seen by a drone"] });
  },
);

test("unlinked tokens and copies keep their own numbers", async ({ gm }) => {
  await api(gm, "set", FIGHTER, { fatigue: 3, corruption: 0 });
  const [own, following] = await placeTokens(gm, FIGHTER, [{ actorLink: false }, { actorLink: false }]);
  const [wolf] = await placeTokens(gm, WOLF, [{ actorLink: false }]);
  await api(gm, "adjust", [own], { fatigue: 2 });
  await api(gm, "set", FIGHTER, { fatigue: 9 });
  await api(gm, "setFoe", wolf, { status: "out" });
  await api(gm, "setFoe", WOLF, { status: "dead" });
  const actors = [FIGHTER, WOLF, own!, following!, wolf!];
  for (const title of ["First", "Second"]) {
    const before = await everything(gm, actors);
    await api(gm, "closeEpisode", { title });
    expect(await everything(gm, actors)).toEqual(before);
    await gm.game.actors.getName(FIGHTER)!.clone({ name: title }, { save: true });
    await api(gm, "adjust", [title, FIGHTER], { corruption: 1 });
    actors.push(title);
  }
  expect(await Promise.all(actors.map((actor) => state(gm, actor)))).toMatchObject([
    { fatigue: 9, corruption: 2 },
    { status: "dead" },
    { fatigue: 5, corruption: 0 },
    { fatigue: 9, corruption: 2 },
    { status: "out" },
    { corruption: 1 },
    { corruption: 2 },
  ]);
});

test("closing cures a full ledger, and the refusal says so", async ({ table, gm }) => {
  const { id } = gm.game.actors.getName(FIGHTER)!;
  await table.restart((saved) => {
    const entry = (at: number) =>
      JSON.stringify({ v: 1, at, on: `Actor.${id}`, by: "", kind: "edit", effects: [{ type: "fatigue", to: at % 7 }] });
    const ledger = Object.fromEntries(Array.from({ length: 50_000 }, (_, at) => [`e${at}~e${at}`, entry(at)]));
    return JSON.stringify(JSON.parse(saved), (_key, value) =>
      value?._id === id ? { ...value, system: { ...value.system, ledger } } : value,
    );
  });
  expect(await refuses("ledgerFull", gm, "rest", FIGHTER, "long")).toContain("closing the episode");
  await api(gm, "closeEpisode");
  await expectState(gm, FIGHTER, { fatigue: 49_999 % 7 });
  await api(gm, "rest", FIGHTER, "long");
  expect(await storedKeys(gm, FIGHTER)).toHaveLength(2);
});

test("nothing is removed while the archive is locked, or cannot be read back", async ({ table, gm }) => {
  table.allowErrors(/connection/);
  await playAnEvening(gm);
  // The entry, the compendium, the part and the manifest are saved.
  void gm.link.cutAtWrite(4, "after");
  await expect(api(gm, "closeEpisode")).rejects.toThrow("connection");
  await gm.ready();
  const pack = gm.game.packs.get("world.fail-forward-episodes")!;
  const before = await everything(gm);
  await (await pack.getDocuments({ name: "episode-1-part" }))[0]!.delete();
  await refuses("archiveDamaged", gm, "closeEpisode");
  await (await pack.getDocuments({ name: "episode-1" }))[0]!.delete();
  // The practice table cannot lock a world's compendium.
  const locked = {
    locked: { value: true, configurable: true },
    getDocuments: { value: async () => [], configurable: true },
  };
  Object.defineProperties(pack, locked);
  await refuses("archiveLocked", gm, "closeEpisode");
  for (const name of Object.keys(locked)) Reflect.deleteProperty(pack, name);
  await api(gm, "closeEpisode");
  expect(await everything(gm)).toEqual(before);
});

testIn({ from: fileURLToPath(new URL("../../fixtures/format-1/world", import.meta.url)) })(
  "a world saved in format 1 can close its first episode",
  async ({ gm }) => {
    const actors = [...ACTORS, "Pilot"];
    const before = await everything(gm, actors);
    await api(gm, "closeEpisode", { lapse: true });
    expect(await everything(gm, actors)).toEqual(before);
    expect(await kinds(gm, "Pilot")).toEqual([]);
    await api(gm, "resolveRound", await fightId(gm));
  },
);
