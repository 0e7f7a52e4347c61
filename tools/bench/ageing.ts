// An aged world against a new one with the same six characters.
import assert from "node:assert/strict";
import type { Page } from "@playwright/test";
import type * as globals from "../../practice/client/globals.ts";
import { api } from "../../test/support/macros.ts";
import type { Table } from "../../test/support/table.ts";
import { compare, ratio, type Row } from "./compare.ts";
import { HEROES } from "./evening.ts";
import { Meter } from "./meter.ts";
import type { Tables } from "./tables.ts";

declare const { game, getDocumentClass }: typeof globals;

type Sample = () => Promise<number>;

const BOARD = 'game.actors.get("failForwardParty").sheet';
const SUCCESS = { dice: [2, 3] };

const join = (table: Table, user: string): Promise<Page> => table.join(user, { direct: true });
const toggleBoard = (page: Page, open: boolean): Promise<unknown> =>
  page.evaluate(`${BOARD}.${open ? "render({ force: true })" : "close()"}.then(() => null)`);

/** Sets the same measure up in both worlds, which then take turns. */
async function sideBySide(
  tables: Tables,
  what: string,
  budget: number,
  setUp: (table: Table) => Promise<Sample>,
): Promise<Row> {
  const aged = await setUp(await tables.openCampaign(tables.entries));
  const young = await setUp(await tables.openCampaign(0));
  const label = `${what}, ${tables.entries.toLocaleString("en")} entries each against none`;
  return compare(label, budget, aged, young, { samples: 15, unit: "ms of CPU" });
}

/** Starts a fight of the characters and new foes. Resolves to its id and the foes' UUIDs. */
export function startFight(gm: Page, count: number, armour = 99): Promise<{ fight: string; enemies: string[] }> {
  return gm.evaluate(
    async ({ heroes, count, armour }) => {
      const data = Array.from({ length: count }, (_, n) => ({ name: `Foe ${n}`, type: "foe", system: { armour } }));
      const enemies = (await getDocumentClass("Actor").createDocuments(data)).map(({ uuid }) => uuid);
      const { addToFight } = Reflect.get(Object(game.system), "api");
      const fight: string = await addToFight(enemies, await addToFight(heroes));
      await Object(game.combats.get(fight)).startCombat();
      return { fight, enemies };
    },
    { heroes: HEROES, count, armour },
  );
}

async function attack(gm: Page, targets: string[]): Promise<void> {
  for (const [index, target] of targets.entries())
    await api(gm, "roll", HEROES[index], "Melee", { ...SUCCESS, target });
}

export async function* onlooker(tables: Tables): AsyncGenerator<Row> {
  yield sideBySide(tables, "An onlooker's CPU for a roll with the board open", 1.5, async (table) => {
    const [roller, meter] = [await join(table, "Player 1"), await Meter.on(await join(table, "Player 2"))];
    await toggleBoard(meter.page, true);
    return async () => {
      const heard = await meter.page.evaluateHandle(
        '[new Promise((done) => Hooks.once("createChatMessage", () => done()))]',
      );
      return meter.cpu(async () => {
        await api(roller, "roll", HEROES[0], "Melee", SUCCESS);
        await heard.evaluate((promises) => Promise.all(promises as unknown[]));
      });
    };
  });
}

export async function* board(tables: Tables): AsyncGenerator<Row> {
  yield sideBySide(tables, "Opening the GM's board", 2, async (table) => {
    const meter = await Meter.on(await join(table, "Gamemaster"));
    return async () => {
      // Everyone has played since it was last open, so nothing that it worked out then is still whole.
      for (const hero of HEROES) await api(meter.page, "roll", hero, "Melee", SUCCESS);
      const time = await meter.cpu(() => toggleBoard(meter.page, true));
      await toggleBoard(meter.page, false);
      return time;
    };
  });
}

export async function* round(tables: Tables): AsyncGenerator<Row> {
  yield sideBySide(tables, "Resolving a round", 2, async (table) => {
    const meter = await Meter.on(await join(table, "Gamemaster"));
    const { fight, enemies } = await startFight(meter.page, HEROES.length);
    return async () => {
      await attack(meter.page, enemies);
      return meter.cpu(() => api(meter.page, "resolveRound", fight));
    };
  });
}

export async function* foes(tables: Tables): AsyncGenerator<Row> {
  const table = await tables.openCampaign(0);
  const gm = await table.join("Gamemaster");
  const { fight, enemies } = await startFight(gm, 200);
  const touched = enemies.slice(0, 5);
  await attack(gm, touched);
  const { writes } = table.link(gm);
  writes.splice(0);
  await api(gm, "resolveRound", fight);
  const written = new Set(
    writes.flatMap(({ documentName, parentUuid, records }) => {
      if (documentName === "Actor") return records.map(({ _id }) => `Actor.${String(_id)}`);
      return parentUuid?.startsWith("Actor.") ? [parentUuid] : [];
    }),
  );
  assert.ok(
    touched.every((uuid) => written.has(uuid)),
    "The round wrote to each foe that was hit.",
  );
  const value = enemies.filter((uuid) => written.has(uuid)).length;
  const detail = `${written.size} actors and ${writes.length} writes in all`;
  yield { what: "Foes written by a round with 200, five of them hit", value, budget: 5, unit: "", detail };
}

export async function* episode(tables: Tables): AsyncGenerator<Row> {
  const [aged, young] = [await tables.openCampaign(tables.entries), await tables.openCampaign(0)];
  const gm = await join(aged, "Gamemaster");
  await api(gm, "closeEpisode", { title: "The first years" });
  await gm.evaluate('getDocumentClass("ChatMessage").deleteDocuments([], { deleteAll: true }).then(() => null)');
  await gm.close();

  const sides = [];
  for (const table of [aged, young]) {
    const meter = await Meter.on(await join(table, "Player 1"));
    const reload = (): Promise<void> => table.reload(meter.page);
    sides.push({ meter, reload, download: [await meter.download(reload)], cpu: [] as number[], heap: [] as number[] });
  }
  for (let count = 0; count < 7; count++) {
    for (const { meter, reload, cpu, heap } of sides) {
      cpu.push(await meter.cpuToLoad(reload));
      heap.push(await meter.heap());
    }
  }
  const [ours, base] = sides as [(typeof sides)[number], (typeof sides)[number]];
  const after = `after closing ${tables.entries.toLocaleString("en")} entries each, against a new world`;
  yield ratio(`Download at joining, ${after}`, 1.5, ours.download, base.download, "kB");
  yield ratio("Heap, the same", 1.5, ours.heap, base.heap, "MB");
  yield ratio("Time to join, the same", 1.5, ours.cpu, base.cpu, "ms of CPU");
}
