import fc from "fast-check";
import { expect, test } from "vitest";
import type { Draft, Entry } from "../../../src/rules/ledger/entry.ts";
import { Undo } from "../../../src/rules/ledger/kinds.ts";
import type { Replay } from "../../../src/rules/ledger/replay.ts";
import { expectClosing, expectIncremental } from "./replays.ts";
import type { Tab } from "./tab.ts";

export interface Click<Actor extends Tab> {
  who: number;
  draft: Draft;
  entry: Entry;
  /** The actor as the clicking tab saw them. */
  view: Actor;
  /** Every actor as the server had them just before. */
  before: Actor[];
  stale: boolean;
}

interface Game<Steps, Actor extends Tab> {
  evenings: fc.Arbitrary<Steps>;
  play(steps: Steps): { server: Actor[]; clicks: Click<Actor>[] };
  snapshot(actors: Actor[]): unknown;
  /** An actor's replay, from the beginning. The party has none. */
  replay(actor: Actor): Replay | undefined;
  /** The kinds that the evenings must reach: some live, and others as rivals and undone too. */
  reached: { live: string[]; contested: string[] };
}

/** Declares the tests of what the ledger promises, over one game's random evenings. */
export function ledgerLaws<Steps, Actor extends Tab>(
  { evenings, play, snapshot, replay, reached }: Game<Steps, Actor>,
  runs: { seed: number; numRuns: number },
) {
  test("the random evenings reach every kind of entry, with rivals and undone ones among them", () => {
    const seen = fc
      .sample(evenings, runs)
      .flatMap((steps) => play(steps).server)
      .flatMap(({ ledger }) => ledger.entries.map((entry) => `${ledger.standing(entry)} ${entry.kind}`));
    const wanted = [
      ...reached.live.map((kind) => `live ${kind}`),
      ...reached.contested.flatMap((kind) => [`live ${kind}`, `rival ${kind}`, `undone ${kind}`]),
    ];
    expect(wanted.filter((each) => !seen.includes(each))).toEqual([]);
  });

  test("the order in which entries arrive changes nothing", () => {
    const property = fc.property(evenings, fc.infiniteStream(fc.noBias(fc.nat())), (steps, ranks) => {
      const { server } = play(steps);
      const shuffled = server.map((actor) => {
        const ranked = Object.entries(actor.ledger.stored).map((pair) => ({ pair, rank: ranks.next().value }));
        return actor.tab(Object.fromEntries(ranked.sort((a, b) => a.rank - b.rank).map(({ pair }) => pair)));
      });
      expect(snapshot(shuffled)).toEqual(snapshot(server));
    });
    fc.assert(property, runs);
  });

  test("replaying each entry as it arrives, in any order, equals replaying them all at once", () => {
    const counts = { appended: 0, reread: 0 };
    const property = fc.property(evenings, fc.infiniteStream(fc.noBias(fc.nat(9))), (steps, delays) => {
      for (const actor of play(steps).server) expectIncremental(actor, replay, delays, counts);
    });
    fc.assert(property, { ...runs, numRuns: 40 });
    expect(Math.min(counts.appended, counts.reread), "both ways of reading are reached").toBeGreaterThan(100);
  });

  test("a checkpoint in place of any finished entries changes no number, and no carried entry", () => {
    let counted = 0;
    const property = fc.property(evenings, fc.infiniteStream(fc.noBias(fc.nat(5))), (steps, picks) => {
      // The second close builds on the first one's checkpoint.
      counted += expectClosing(expectClosing(play(steps).server, replay, picks).actors, replay, picks).counted;
    });
    fc.assert(property, { ...runs, numRuns: 60 });
    expect(counted, "some carried entries had to be counted").toBeGreaterThan(0);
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
    fc.assert(property, runs);
  });

  test("the latest entry can be undone, and that restores the state exactly", () => {
    const property = fc.property(evenings, (steps) => {
      for (const { who, draft, before, stale } of play(steps).clicks) {
        if (stale || draft.kind === Undo.name) continue;
        const expected = snapshot(before);
        const actor = before[who]!;
        const entry = actor.write(draft);
        if (actor.ledger.standing(entry) !== "live") continue;
        expect(actor.blockers(entry, ...before)).toEqual([]);
        actor.undo(entry);
        expect(snapshot(before)).toEqual(expected);
      }
    });
    fc.assert(property, runs);
  });
}
