import { api, eventually, expect, PARTY, refuses, testIn, writes, type Client } from "../../support/node/index.ts";

const test = testIn({ empty: true });

const BELL = "ffWrongBell00000";

/** Everything that an import makes, by name. */
async function contents(client: Client) {
  const { actors, items, journal, combats } = client.game;
  return {
    documents: [actors, items, journal].map((all) => all.contents.map(({ name }) => name).sort()),
    combatants: combats.contents.map(({ combatants }) => combatants.size),
    clocks: await api(client, "clocks"),
  };
}

const IMPORTED = {
  documents: [
    [
      ...[1, 2, 3, 4, 5].map((number) => `Drowned Carrier ${number}`),
      ...["Mother Tarn", "Reeve Osk Harrable", "The Sledge Master", PARTY, "Wenna the Ringer"],
    ],
    ["Fishing hut", "Village bathhouse"],
    ["The Wrong Bell"],
  ],
  combatants: [6],
  clocks: [{ id: BELL, name: "The sledges draw near", size: 6, filled: 0 }],
};

async function takeCharacters(gm: Client, count: number, pack = "adventurers") {
  const ready = await gm.game.packs.get(`fail-forward.${pack}`)!.getDocuments();
  const player = gm.game.users.getName("Player 1")!.id;
  for (let index = 0; index < count; index++)
    await api(gm, "takeReadyMade", ready[index % ready.length]!.uuid, { name: `Hero ${index + 1}`, player });
}

const lines = async (client: Client) => JSON.stringify(await api(client, "history", PARTY));
const fighters = ({ game }: Client) => game.combats.get(BELL)!.combatants.contents;
const threatCount = async (gm: Client) => (await lines(gm)).split('"kind":"threat"').length - 1;

test("an adventure imports once, and a player sees only its clock", async ({ gm, one }) => {
  await refuses("gmOnly", one, "importAdventure");
  expect(await api(gm, "importAdventure")).toBe(`JournalEntry.${BELL}`);
  expect(await contents(gm)).toMatchObject(IMPORTED);
  expect(await writes([], gm, "importAdventure")).toBe(`JournalEntry.${BELL}`);

  const { actors, items, journal } = one.game;
  const seen = [...actors.contents, ...items.contents, ...journal.contents, ...fighters(one)];
  expect(seen.filter(({ visible }) => visible).map(({ name }) => name)).toEqual([PARTY]);
  expect(one.game.packs.get("fail-forward.adventures")!.visible).toBe(false);
  expect(await lines(one)).not.toMatch(/bell|Drowned|Master/);
});

test("two tabs that import and bring the party in together make one of everything", async ({ gm, table }) => {
  table.allowErrors(/already exists|does not exist/);
  const tabs = [gm, await table.join("Gamemaster")];
  await Promise.all(tabs.map((tab) => api(tab, "importAdventure")));
  expect(await contents(gm)).toMatchObject(IMPORTED);
  await takeCharacters(gm, 2);
  expect(await Promise.all(tabs.map((tab) => api(tab, "bringInParty")))).toEqual([BELL, BELL]);
  expect(fighters(gm)).toHaveLength(5);
  expect(await threatCount(gm)).toBe(3);
});

test("a repeat finishes what a cut connection left, wherever it was cut", async ({ gm, table }) => {
  table.allowErrors(/./);
  /** Cuts each try after one write, until a try has none left to make. */
  const inPieces = async (call: string) => {
    let cuts = 0;
    for (let done = false; !done; cuts++) {
      table.link(gm).cutAtWrite(1, "after");
      done = await api(gm, call).then(
        () => true,
        () => false,
      );
      table.link(gm).restore();
      await gm.ready();
    }
    return cuts - 1;
  };
  expect(await inPieces("importAdventure")).toBe(5);
  expect(await contents(gm)).toMatchObject(IMPORTED);
  await takeCharacters(gm, 2);
  expect(await inPieces("bringInParty")).toBe(6);
  expect(fighters(gm).map(({ hidden }) => hidden)).toEqual(Array(5).fill(false));
  expect(await threatCount(gm)).toBe(3);
});

test("deleting the journal lets an import restore what is missing, but not a fight that has ended", async ({
  gm,
  one,
}) => {
  await refuses("noPreparedFight", gm, "bringInParty");
  await api(gm, "importAdventure");
  await refuses("noCharacters", gm, "bringInParty");
  await refuses("gmOnly", one, "bringInParty");
  await takeCharacters(gm, 1);
  await api(gm, "tick", BELL, 2);
  await api(gm, "bringInParty");
  await writes([], gm, "bringInParty");
  await gm.game.combats.get(BELL)!.update({ round: 1 });
  await api(gm, "endFight", BELL);
  await gm.game.actors.getName("Mother Tarn")!.delete();
  await gm.game.journal.get(BELL)!.delete();
  await api(gm, "importAdventure");
  expect(await contents(gm)).toMatchObject({ combatants: [], clocks: [{ filled: 2 }] });
  expect(gm.game.actors.getName("Mother Tarn")).toBeDefined();

  await gm.evaluate(`game.packs.delete("fail-forward.adventures")`);
  await refuses("noAdventure", gm, "importAdventure");
});

for (const size of [2, 3, 4, 5]) {
  test(`the frozen north's fight takes ${size} ready-made characters three to six rounds`, async ({ gm }) => {
    await api(gm, "importAdventure");
    await takeCharacters(gm, size);
    await api(gm, "bringInParty");
    expect(fighters(gm)).toHaveLength(2 * size + 1);
    const forecast: Record<string, { rounds: number; spiral: number }> = Object(await api(gm, "forecast", BELL));
    for (const { rounds, spiral } of Object.values(forecast)) {
      expect(rounds).toBeGreaterThanOrEqual(3);
      expect(rounds).toBeLessThanOrEqual(6);
      expect(spiral).toBeLessThan(0.1);
    }
  });
}

test("Worldlines has its own adventure, with armed opponents", async ({ gm }) => {
  await api(gm, "setGame", "worldlines");
  await api(gm, "importAdventure");
  await takeCharacters(gm, 2, "worldliners");
  const { combatants } = gm.game.combats.get(String(await api(gm, "bringInParty")))!;
  expect(combatants.map(({ name }) => name).sort()).toEqual([
    "Hero 1",
    "Hero 2",
    "Porter 1",
    "Porter 2",
    "The Head Porter",
  ]);
  expect(carried(gm, "The Head Porter")).toEqual(["Hull wrench", "Credits"]);
});

function carried({ game }: Client, name: string) {
  return game.actors
    .getName(name)!
    .items.filter(({ type }) => type === "equipment")
    .map((item) => item.name);
}

test("a new worldliner has one starting kit, which a ready-made character replaces", async ({ gm, table }) => {
  table.allowErrors(/already exists/);
  const kit = ["Trusted sidearm", "Field medical kit", "Ration bars", "Credits"];
  await api(gm, "createWorldliner", { name: "Guided" });
  expect(carried(gm, "Guided")).toEqual(kit);
  await gm.evaluate(`Actor.create({ name: "Blank", type: "worldliner" })`);
  await Promise.all([gm, await table.join("Gamemaster")].map((tab) => api(tab, "takeKit", "Blank")));
  await eventually(() => expect(carried(gm, "Blank")).toEqual(kit));
  await api(gm, "takeReadyMade", "The Envoy", { actor: "Blank" });
  expect(carried(gm, "The Envoy")).toEqual(["Letters of passage", "Trusted sidearm", "Ration bars", "Credits"]);
  await refuses("notBlank", gm, "takeKit", "The Envoy");
});
