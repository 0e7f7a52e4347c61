import { Random } from "../../soak/random.ts";
import {
  api,
  expect,
  FIGHTER,
  holdBroadcasts,
  MAGE,
  PARTY,
  refusal,
  refuses,
  roll,
  SCOUT,
  test,
  type Client,
} from "../../support/node/index.ts";
import { held, stock, sum } from "./support.ts";

const EVERYONE = [FIGHTER, MAGE, SCOUT, PARTY];
const gems = (client: Client) => held(client, "Gem", ...EVERYONE);
/** What the actors' own ledgers count, which is what rolls use. */
const replayed = ({ game }: Client) =>
  EVERYONE.map((name) =>
    sum(
      game.actors
        .getName(name)!
        .items.filter((item) => item.name === "Gem")
        .map(({ system }) => Object(system).quantity),
    ),
  );

test("of two players who take the last one at once, one has it and the other is told", async ({ one, two }) => {
  await stock(one, PARTY, "Gem");
  two.link.latency = 60;
  const slow = api(two, "give", PARTY, MAGE, "Gem");
  const told = expect(slow).rejects.toMatchObject(refusal("tradeCrossed"));
  await api(one, "give", PARTY, FIGHTER, "Gem");
  await told;
  expect(await gems(two)).toEqual([1, 0, 0, 0]);
  expect(replayed(two)).toEqual([1, 0, 0, 0]);
});

test.for([
  [1, [1, 0, 0, 0]],
  [2, [1, 1, 0, 0]],
] as const)("two sleeping tabs each take one of %i", async ([quantity, expected], { table, one, two }) => {
  await stock(one, PARTY, "Gem", { quantity });
  const catchUp = holdBroadcasts(table, one, two);
  await api(one, "give", PARTY, FIGHTER, "Gem", { quantity: 1 });
  await api(two, "give", PARTY, MAGE, "Gem", { quantity: 1 });
  await catchUp();
  await table.restart();
  for (const client of [one, two]) expect(await gems(client)).toEqual(expected);
  await roll(two, MAGE);
  expect(replayed(one)).toEqual(expected);
});

test("one gift from two tabs counts once, and an acceptance that crosses a withdrawal makes nothing", async ({
  table,
  one,
  two,
}) => {
  const other = await table.join("Player 1");
  await stock(one, FIGHTER, "Gem", { quantity: 5 });
  let catchUp = holdBroadcasts(table, one, other);
  for (const tab of [one, other]) await api(tab, "give", FIGHTER, PARTY, "Gem", { quantity: 2 });
  await catchUp();
  expect(await gems(two)).toEqual([3, 0, 0, 2]);

  const id = await api(one, "give", FIGHTER, MAGE, "Gem");
  catchUp = holdBroadcasts(table, one, two);
  await api(two, "accept", id);
  await api(one, "undo", FIGHTER, id);
  await catchUp();
  expect(await gems(one)).toEqual([0, 3, 0, 2]);
});

for (const when of ["before", "after"] as const) {
  test(
    `a cut ${when} any write of a gift, an acceptance or an undo keeps the total`,
    { timeout: 120_000 },
    async ({ table, one, two }) => {
      table.allowErrors(/connection/);
      /** Cuts the call at this write and makes it again. Resolves to its result, and whether it was cut. */
      async function cutAt(nth: number, name: string, client: Client, call: string, ...args: unknown[]) {
        void client.link.cutAtWrite(nth, when);
        const first = await api(client, call, ...args).catch((error: Error) => error);
        const isCut = typeof first === "object";
        if (isCut) expect(first.message).toContain("connection");
        expect(sum(await held(client === one ? two : one, name, ...EVERYONE))).toBe(3);
        client.link.restore();
        await client.ready();
        return { isCut, id: isCut ? await api(client, call, ...args) : first };
      }
      let nth = 1;
      for (let wasCut = true; wasCut; nth++) {
        const name = `Gem ${nth}`;
        await stock(one, FIGHTER, name, { quantity: 3 });
        const stashed = await cutAt(nth, name, one, "give", FIGHTER, PARTY, name);
        expect(await held(two, name, ...EVERYONE)).toEqual([0, 0, 0, 3]);
        await cutAt(nth, name, one, "undo", FIGHTER, stashed.id);
        const offered = await cutAt(nth, name, one, "give", FIGHTER, MAGE, name, { quantity: 1 });
        await cutAt(nth, name, two, "accept", offered.id);
        expect(await held(one, name, ...EVERYONE)).toEqual([2, 1, 0, 0]);
        expect(one.game.actors.getName(MAGE)!.items.getName(name)!.system).toMatchObject({ quantity: 1 });
        wasCut = stashed.isCut;
      }
      expect(nth).toBeGreaterThan(6);
    },
  );
}

test.for([1, 2])(
  "random trades from sleeping tabs keep the total: seed %i",
  { timeout: 120_000 },
  async (seed, { table, gm, one, two, three }) => {
    // Two owners of the stash may both store an item that arrives.
    table.allowErrors(/already exists in the Item collection/);
    const { between, chance, pick } = new Random(seed);
    const players = [one, two, three];
    await stock(gm, PARTY, "Gem", { quantity: 4 });
    const ids: string[] = [];
    const refused = (error: { code?: string }) => expect(error.code, String(error)).toBeDefined();
    for (let stretch = 1; stretch <= 6; stretch++) {
      const catchUp = holdBroadcasts(table, ...players.filter(() => chance(0.4)));
      for (let step = 0; step < 5; step++) {
        const moves = players.map(async (client, seat) => {
          const [mine, id] = [EVERYONE[seat], pick(ids.slice(-3))];
          if (id && chance(0.3)) return api(client, pick(["accept", "accept", "decline"]), id);
          if (id && chance(0.3)) return api(client, "undo", mine, id);
          const [from, to] = chance(0.4) ? [PARTY, mine] : [mine, pick(EVERYONE)];
          return ids.push(await api(client, "give", from, to, "Gem", { quantity: between(1, 2) }));
        });
        await Promise.all(moves.map((move) => move.catch(refused)));
        expect(sum(await gems(gm))).toBe(4);
      }
      if (stretch % 2 === 0) {
        const before = await gems(gm);
        await api(gm, "closeEpisode", { title: `Stretch ${stretch}` });
        expect(await gems(gm)).toEqual(before);
      }
      await catchUp();
      for (const client of players) expect(await gems(client)).toEqual(await gems(gm));
    }
    expect(ids.length).toBeGreaterThan(10);
  },
);

test("a gift that was cut off is not mistaken for the same one after another trade", async ({ table, one }) => {
  table.allowErrors(/connection/);
  await stock(one, FIGHTER, "Gem", { quantity: 9 });
  void one.link.cutAtWrite(1, "after");
  await expect(api(one, "give", FIGHTER, PARTY, "Gem", { quantity: 1 })).rejects.toThrow("connection");
  await one.ready();
  await api(one, "give", PARTY, FIGHTER, "Gem");
  await api(one, "give", FIGHTER, PARTY, "Gem", { quantity: 1 });
  expect(await gems(one)).toEqual([8, 0, 0, 1]);
});

test("loot whose foe a sleeping tab brings back is flagged, and can be given back", async ({ table, gm, one }) => {
  await stock(gm, "Wolf", "Gem");
  await api(gm, "setFoe", "Wolf", { status: "out" });
  const catchUp = holdBroadcasts(table, gm);
  const id = await api(one, "give", "Wolf", FIGHTER, "Gem");
  await api(gm, "undo", "Wolf");
  await catchUp();
  expect(await api(gm, "orphans", PARTY)).toMatchObject([{ id }]);
  await api(gm, "undo", PARTY, id);
  expect(await held(gm, "Gem", "Wolf", FIGHTER)).toEqual([1, 0]);
});

test("a close that is cut off after an offer has lapsed can be asked for again", async ({ table, gm, one }) => {
  table.allowErrors(/connection/);
  await stock(one, FIGHTER, "Gem");
  const id = await api(one, "give", FIGHTER, MAGE, "Gem");
  const options = { lapse: [id, id, await roll(one)] };
  void gm.link.cutAtWrite(1, "after");
  await expect(api(gm, "closeEpisode", options)).rejects.toThrow("connection");
  await gm.ready();
  expect(await api(gm, "closeEpisode", options)).toBe("episode-1");
  expect(replayed(one)).toEqual([1, 0, 0, 0]);
});

test("a tab that has missed a trade cannot close the episode on its own view of it", async ({ table, gm, one }) => {
  await stock(gm, PARTY, "Gem");
  const catchUp = holdBroadcasts(table, gm);
  await api(one, "give", PARTY, FIGHTER, "Gem");
  // To the sleeping tab, this one wins.
  await api(gm, "give", PARTY, MAGE, "Gem");
  await refuses("tradesUnseen", gm, "closeEpisode");
  await catchUp();
  await api(gm, "closeEpisode");
  expect(await gems(one)).toEqual([1, 0, 0, 0]);
});

test("a sleeping tab's share of a trade that lost counts for nothing after a close", async ({
  table,
  gm,
  one,
  two,
}) => {
  await stock(one, PARTY, "Gem");
  const catchUp = holdBroadcasts(table, two);
  await api(one, "give", PARTY, FIGHTER, "Gem");
  // It loses, and the tab goes on believing that it won.
  const id = await api(two, "give", PARTY, MAGE, "Gem");
  await api(gm, "closeEpisode");
  const { actors } = two.game;
  const key = `share-${id.split("~")[1]}-9_0~lateShare1`;
  const share = Object.entries(Object(actors.getName(MAGE)!.system).ledger).find(([each]) => each.startsWith("share"))!;
  await actors.getName(MAGE)!.update({ system: { ledger: { [key]: share[1] } } });
  await catchUp();
  expect(await gems(gm)).toEqual([1, 0, 0, 0]);
});
