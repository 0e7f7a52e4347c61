import fc from "fast-check";
import { expect, test } from "vitest";
import { Undo } from "../../../src/rules/ledger/kinds.ts";
import { evenings, play, snapshot } from "./support/evening.ts";
import { Player } from "./support/player.ts";

const RUNS = { seed: 46810, numRuns: 150 };

test("the random evenings reach live, rival and undone entries of every contested kind", () => {
  const seen = fc
    .sample(evenings, RUNS)
    .flatMap((steps) => play(steps).server)
    .flatMap(({ ledger }) => ledger.entries.map((entry) => `${ledger.standing(entry)} ${entry.kind}`));
  const contested = [
    "bonusAmend",
    "checkRuling",
    "consequence",
    "activity",
    "downtime",
    "refresh",
    "momentumRoll",
    "momentumShift",
    "phase",
  ];
  const wanted = [
    ...["check", "augment", "loanSeal", "spend", "worldlinerEdit", "downtimeClose"].map((kind) => `live ${kind}`),
    ...contested.flatMap((kind) => [`live ${kind}`, `rival ${kind}`, `undone ${kind}`]),
  ];
  expect(wanted.filter((each) => !seen.includes(each))).toEqual([]);
});

test("the order in which entries arrive changes nothing", () => {
  const property = fc.property(evenings, fc.infiniteStream(fc.noBias(fc.nat())), (steps, ranks) => {
    const { server } = play(steps);
    const shuffled = server.map(({ sheet, uuid, ledger }) => {
      const ranked = Object.entries(ledger.stored).map((pair) => ({ pair, rank: ranks.next().value }));
      return new Player(
        sheet,
        uuid,
        Object.fromEntries(ranked.sort((a, b) => a.rank - b.rank).map(({ pair }) => pair)),
      );
    });
    expect(snapshot(shuffled)).toEqual(snapshot(server));
  });
  fc.assert(property, RUNS);
});

test("a stale tab's repeat of any click about something earlier changes nothing", () => {
  const property = fc.property(evenings, (steps) => {
    const { server, clicks } = play(steps);
    const settled = snapshot(server);
    for (const { seat, draft, view, entry } of clicks.filter(({ draft }) => draft.topic ?? draft.slot)) {
      view.write(draft, { now: entry.at + 1 });
      server[seat]!.receive(view);
    }
    expect(snapshot(server)).toEqual(settled);
  });
  fc.assert(property, RUNS);
});

test("the latest entry can be undone, and that restores the state exactly", () => {
  const property = fc.property(evenings, (steps) => {
    for (const { seat, draft, before, stale } of play(steps).clicks) {
      if (stale || draft.kind === Undo.name) continue;
      const expected = snapshot(before);
      const player = before[seat]!;
      const entry = player.write(draft);
      if (player.ledger.standing(entry) !== "live") continue;
      expect(player.blockers(entry, ...before)).toEqual([]);
      player.undo(entry);
      expect(snapshot(before)).toEqual(expected);
    }
  });
  fc.assert(property, RUNS);
});
