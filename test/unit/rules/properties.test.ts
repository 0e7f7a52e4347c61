import fc from "fast-check";
import { expect, test } from "vitest";
import { seatOf } from "../../../src/rules/ledger/keys.ts";
import { Undo } from "../../../src/rules/ledger/kinds.ts";
import { RANGE_KINDS } from "../../../src/rules/range/kinds.ts";
import { Hero } from "./support/hero.ts";
import { evenings, play, snapshot } from "./support/play.ts";

const RUNS = { seed: 27800, numRuns: 150 };

test("the random evenings reach every kind of entry, with rivals and undone ones among them", () => {
  const seen = fc
    .sample(evenings, RUNS)
    .flatMap((steps) => play(steps).server)
    .flatMap(({ ledger }) => ledger.entries.map((entry) => `${ledger.standing(entry)} ${entry.kind}`));
  const contested = ["choice", "help", "scar", "release", "reveal", "amend"];
  const wanted = [
    ...RANGE_KINDS.map(({ name }) => `live ${name}`),
    ...contested.flatMap((kind) => [`live ${kind}`, `rival ${kind}`, `undone ${kind}`]),
  ];
  expect(wanted.filter((each) => !seen.includes(each))).toEqual([]);
});

test("the order in which entries arrive changes nothing", () => {
  const property = fc.property(evenings, fc.infiniteStream(fc.noBias(fc.nat())), (steps, ranks) => {
    const { server } = play(steps);
    const shuffled = server.map(({ sheet, uuid, ledger }) => {
      const ranked = Object.entries(ledger.stored).map((pair) => ({ pair, rank: ranks.next().value }));
      return new Hero(sheet, uuid, Object.fromEntries(ranked.sort((a, b) => a.rank - b.rank).map(({ pair }) => pair)));
    });
    expect(snapshot(shuffled)).toEqual(snapshot(server));
  });
  fc.assert(property, RUNS);
});

test("a stale tab's repeat of any click about something earlier changes nothing", () => {
  const property = fc.property(evenings, (steps) => {
    const { server, clicks } = play(steps);
    const settled = snapshot(server);
    for (const { who, draft, view, entry } of clicks.filter(({ draft }) => draft.topic ?? draft.slot)) {
      view.write(draft, { now: entry.at + 1 });
      server[who]!.receive(view);
    }
    expect(snapshot(server)).toEqual(settled);
  });
  fc.assert(property, RUNS);
});

test("the latest entry can be undone, and that restores the state exactly", () => {
  const property = fc.property(evenings, (steps) => {
    for (const { who, draft, before, stale } of play(steps).clicks) {
      if (stale || draft.kind === Undo.name) continue;
      const expected = snapshot(before);
      const hero = before[who]!;
      const entry = hero.write(draft);
      if (hero.ledger.standing(entry) !== "live") continue;
      expect(hero.blockers(entry, ...before)).toEqual([]);
      hero.undo(entry);
      expect(snapshot(before)).toEqual(expected);
    }
  });
  fc.assert(property, RUNS);
});

test("no slot holds two live entries, and every number stays in bounds", () => {
  const property = fc.property(evenings, (steps) => {
    for (const { ledger, now } of play(steps).server) {
      expect(new Set(ledger.live.map(seatOf)).size).toBe(ledger.live.length);
      expect([now.fatigue, now.corruption].filter((value) => value < 0 || value > 13)).toEqual([]);
      expect(now.skills.filter(({ level }) => level < -1)).toEqual([]);
      expect(now.gear.filter(({ wear, maxWear }) => wear < 0 || wear > maxWear)).toEqual([]);
    }
  });
  fc.assert(property, RUNS);
});
