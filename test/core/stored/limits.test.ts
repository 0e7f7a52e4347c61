import { api, expect, FIGHTER, refuses, roll, SCOUT, state, test } from "../../support/node/index.ts";
import type * as globals from "../../../practice/client/globals.ts";

declare const { game }: typeof globals;

const circumstances = (count: number, label = "") => ({ circumstances: Array(count).fill({ value: 1, label }) });

test("each limit can be reached, and one more is refused with nothing written", async ({ gm }) => {
  const rollWith = (options: object) => roll(gm, FIGHTER, "Melee", [3, 4], options);

  for (const [most, over, code, reason] of [
    [{ text: "x".repeat(2000) }, { text: "x".repeat(2001) }, "tooLong", "has 2001 characters, and the limit is 2000."],
    [
      circumstances(1, "x".repeat(120)),
      circumstances(1, "x".repeat(121)),
      "tooLong",
      "has 121 characters, and the limit is 120.",
    ],
    [circumstances(200), circumstances(201), "tooMany", "can list at most 200."],
    [{ modifier: 99 }, { modifier: 100 }, "notWhole", "must be a whole number from -99 to 99, not “100”."],
  ] as const) {
    expect(await api(gm, "action", await rollWith(most))).toMatchObject({ outcome: "success" });
    expect(await refuses(code, gm, () => rollWith(over))).toContain(reason);
  }

  /** Imports the scout over themselves, with this many entries and this much padding. */
  const importScout = (entries: number, padding = 0) =>
    gm.evaluate(
      async ([name, entries, padding]) => {
        const actor = game.actors.getName(name)!;
        const edit = (at: number) => JSON.stringify({ v: 1, at, on: "", by: "", kind: "edit" });
        const ledger = Object.fromEntries(Array.from({ length: entries }, (_, at) => [`${at}~${at}`, edit(at)]));
        const saved = actor.toObject();
        const file = JSON.stringify({ ...saved, system: { ...Object(saved.system), ledger } });
        await actor.importFromJSON(file.padEnd(padding));
      },
      [SCOUT, entries, padding] as const,
    );
  expect(await refuses("importTooLarge", gm, () => importScout(0, 50_000_001))).toContain(
    "That file is larger than 50 MB.",
  );
  expect(await gm.notices()).toEqual(["That file is larger than 50 MB."]);
  expect(await refuses("ledgerFull", gm, () => importScout(50_001))).toContain("limit of 50000 entries");
  await importScout(49_999);
  await api(gm, "set", SCOUT, { fatigue: 7 });
  expect(await refuses("ledgerFull", gm, () => api(gm, "set", SCOUT, { fatigue: 8 }))).toContain(
    "limit of 50000 entries",
  );
  expect(await state(gm, SCOUT)).toMatchObject({ fatigue: 7 });
});
