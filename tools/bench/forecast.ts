import { expect } from "@playwright/test";
import { api, sidebar } from "../../test/support/play.ts";
import { startFight } from "./ageing.ts";
import { compare, type Row } from "./compare.ts";
import { HEROES } from "./evening.ts";
import { Meter } from "./meter.ts";
import type { Tables } from "./tables.ts";

/** Editing a foe redraws the tracker. A new armour makes it work the forecast out again, and a new goal does not. */
export async function* forecast(tables: Tables): AsyncGenerator<Row> {
  const table = await tables.openCampaign(0);
  const meter = await Meter.on(await table.join("Gamemaster", { direct: true }));
  const { page } = meter;
  const { fight, enemies } = await startFight(page, 20, 0);
  for (const [index, foe] of enemies.entries())
    await api(page, "setThreat", fight, { text: "Bites.", foes: [foe], victims: [HEROES[index % 6]], fatigue: 1 });
  await sidebar(page, "Combat");
  await expect(page.locator(".ff-fight-note")).toContainText("Forecast");
  let turn = 0;
  const edit = (system: () => Record<string, unknown>) => () =>
    meter.cpu(() =>
      page.evaluate(`fromUuidSync("${enemies[0]}").update(${JSON.stringify({ system: system() })}).then(() => null)`),
    );
  yield compare(
    "Redrawing the tracker of 6 characters and 20 foes, with a new forecast against the same one",
    2,
    edit(() => ({ armour: ++turn % 2 })),
    edit(() => ({ goal: String(turn) })),
    { samples: 15, unit: "ms of CPU" },
  );
}
