import { expect, type JSHandle, type Page } from "@playwright/test";
import { api, fillChat, FIGHTER } from "../../test/support/play.ts";
import type { Table } from "../../test/support/table.ts";
import { builtSize, SIZE_BUDGET } from "../size.ts";
import { instrument, timeNewestCard, type Instruments } from "./in-page.ts";

export interface Row {
  what: string;
  value: number;
  budget: number;
  unit: "×" | " B";
  detail?: string;
}

const SAMPLES = 31;
const WARM_UP = 5;

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

function ratio(what: string, budget: number, ours: number[], base: number[], unit = "ms"): Row {
  const detail = `${median(ours).toFixed(2)} against ${median(base).toFixed(2)} ${unit}`;
  return { what, budget, unit: "×", value: median(ours) / median(base), detail };
}

/** Takes turns, so that whatever else the machine is doing falls on both alike. */
async function compare(
  what: string,
  budget: number,
  ours: () => Promise<number>,
  base: () => Promise<number>,
): Promise<Row> {
  const [a, b]: [number[], number[]] = [[], []];
  for (let count = 0; count < WARM_UP + SAMPLES; count++) {
    a.push(await ours());
    b.push(await base());
  }
  return ratio(what, budget, a.slice(WARM_UP), b.slice(WARM_UP));
}

async function instrumented(page: Page): Promise<JSHandle<Instruments>> {
  // tsx names functions through this helper, which does not travel to the page with them.
  await page.evaluate("globalThis.__name = (named) => named");
  return page.evaluateHandle(instrument);
}

export async function* size(): AsyncGenerator<Row> {
  yield { what: "Script and stylesheet, gzipped", value: builtSize(), budget: SIZE_BUDGET, unit: " B" };
}

export async function* clicks(table: Table): AsyncGenerator<Row> {
  const bench = await instrumented(await table.join("Gamemaster", { direct: true }));
  const veteran = (entries: number): Promise<string> => bench.evaluate((it, count) => it.veteran(count), entries);
  const on = (name: "roll" | "settle", uuid: string) => () =>
    bench.evaluate((it, [call, actor]) => it[call](actor), [name, uuid] as const);
  const sheet = (uuid: string, tab: string) => () =>
    bench.evaluate((it, [actor, open]) => it.openSheet(actor, open), [uuid, tab] as const);

  yield compare("Roll to visible card, against Roll#toMessage", 3, on("roll", await veteran(0)), () =>
    bench.evaluate((it) => it.plainRoll()),
  );
  const [old, blank] = [await veteran(2000), await veteran(0)];
  yield compare("Opening the sheet, 2,000 entries against none", 2, sheet(old, "skills"), sheet(blank, "skills"));
  yield compare("The same on its History tab", 2, sheet(old, "history"), sheet(blank, "history"));
  yield compare("Settling a card, 2,000 entries against a new actor", 2, on("settle", old), on("settle", blank));
  const { card, entry } = await bench.evaluate((it, uuid) => it.sizes(uuid), await veteran(0));
  yield { what: "A stored card, with the longest text", value: card, budget: 4096, unit: " B" };
  yield { what: "A stored roll entry", value: entry, budget: 600, unit: " B" };
}

export async function* replays(table: Table): AsyncGenerator<Row> {
  const page = await table.join("Gamemaster", { direct: true });
  const bench = await instrumented(page);
  const session = await page.context().newCDPSession(page);
  const heap = async (): Promise<number> => {
    await session.send("HeapProfiler.collectGarbage");
    return (await session.send("Runtime.getHeapUsage")).usedSize / 1e6;
  };
  const runs: Record<"large" | "small", { time: number[]; memory: number[] }> = {
    large: { time: [], memory: [] },
    small: { time: [], memory: [] },
  };
  for (let count = 0; count < 11; count++) {
    for (const [size, entries] of [
      ["small", 2000],
      ["large", 20_000],
    ] as const) {
      await bench.evaluate((it, wanted) => it.stage(wanted), entries);
      const before = await heap();
      runs[size].time.push(await bench.evaluate((it, wanted) => it.coldReplay(wanted), entries));
      runs[size].memory.push((await heap()) - before);
    }
  }
  yield ratio("Cold replay time, 20,000 entries against 2,000", 12, runs.large.time, runs.small.time);
  yield ratio("Cold replay memory, the same", 12, runs.large.memory, runs.small.memory, "MB");
}

export async function* longLog(table: Table): AsyncGenerator<Row> {
  /** A page whose log has this many messages, the last of them an open roll. It hears of no later ones. */
  const among = async (count: number): Promise<() => Promise<number>> => {
    const page = await table.join("Gamemaster");
    await api(page, "roll", FIGHTER, "Melee", { dice: [3, 4] });
    await fillChat(page, count - 1);
    await api(page, "roll", FIGHTER, "Melee", { dice: [6, 5] });
    await table.reload(page);
    await expect(page.locator("#chat .ff-card").last()).toHaveAttribute("data-outcome", "open");
    expect(await page.evaluate("game.messages.size")).toBe(count);
    table.link(page).dropBroadcasts = true;
    return () => page.evaluate(timeNewestCard);
  };
  const few = await among(10);
  yield compare("Drawing a card among 10,000 messages, against 10", 1.5, await among(10_000), few);
}
