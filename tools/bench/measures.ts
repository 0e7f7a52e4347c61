import { expect, type JSHandle, type Page } from "@playwright/test";
import { api, fillChat, FIGHTER } from "../../test/support/play.ts";
import { builtSize, SIZE_BUDGET } from "../size.ts";
import { compare, ratio, type Row } from "./compare.ts";
import { instrument, timeNewestCard, type Instruments } from "./in-page.ts";
import { Meter } from "./meter.ts";
import type { Tables } from "./tables.ts";

async function instrumented(page: Page): Promise<JSHandle<Instruments>> {
  // tsx names functions through this helper, which does not travel to the page with them.
  await page.evaluate("globalThis.__name = (named) => named");
  return page.evaluateHandle(instrument);
}

export async function* size(): AsyncGenerator<Row> {
  yield { what: "Script and stylesheet, gzipped", value: builtSize(), budget: SIZE_BUDGET, unit: " B" };
}

export async function* clicks(tables: Tables): AsyncGenerator<Row> {
  const table = await tables.open();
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

export async function* replays(tables: Tables): AsyncGenerator<Row> {
  const table = await tables.open();
  const page = await table.join("Gamemaster", { direct: true });
  const bench = await instrumented(page);
  const meter = await Meter.on(page);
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
      const before = await meter.heap();
      runs[size].time.push(await bench.evaluate((it, wanted) => it.coldReplay(wanted), entries));
      runs[size].memory.push((await meter.heap()) - before);
    }
  }
  yield ratio("Cold replay time, 20,000 entries against 2,000", 12, runs.large.time, runs.small.time);
  yield ratio("Cold replay memory, the same", 12, runs.large.memory, runs.small.memory, "MB");
}

export async function* longLog(tables: Tables): AsyncGenerator<Row> {
  const table = await tables.open();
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
