import fc from "fast-check";
import { expect, test } from "vitest";
import { slotIdOf } from "../../../src/rules/ledger/keys.ts";
import { Replay } from "../../../src/rules/ledger/replay.ts";
import { RANGE_KINDS } from "../../../src/rules/range/kinds.ts";
import { ADVENTURER_REPLAY } from "../../../src/rules/range/replay.ts";
import type { Hero } from "../support/hero.ts";
import { ledgerLaws } from "../support/laws.ts";
import { evenings, play, snapshot } from "../support/play.ts";

const RUNS = { seed: 27800, numRuns: 150 };

const reached = {
  live: RANGE_KINDS.map(({ name }) => name),
  contested: ["choice", "help", "scar", "release", "reveal", "amend"],
};

const replay = ({ start, ledger }: Hero) => new Replay(ADVENTURER_REPLAY, start, ledger);

ledgerLaws({ evenings, play, snapshot, replay, reached }, RUNS);

test("no slot holds two live entries, and every number stays in bounds", () => {
  const property = fc.property(evenings, (steps) => {
    for (const { ledger, now } of play(steps).server) {
      expect(new Set(ledger.live.map(slotIdOf)).size).toBe(ledger.live.length);
      expect([now.fatigue, now.corruption].filter((value) => value < 0 || value > 13)).toEqual([]);
      expect(now.skills.filter(({ level }) => level < -1)).toEqual([]);
      expect(now.gear.filter(({ wear, maxWear }) => wear < 0 || wear > maxWear)).toEqual([]);
    }
  });
  fc.assert(property, RUNS);
});
