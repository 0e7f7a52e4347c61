import { expect } from "vitest";
import { cutLedgers } from "../../../src/rules/episodes/carry.ts";
import { makeCheckpoint } from "../../../src/rules/episodes/checkpoint.ts";
import type { Entry } from "../../../src/rules/ledger/entry.ts";
import { nonceOf } from "../../../src/rules/ledger/keys.ts";
import type { Ledger } from "../../../src/rules/ledger/ledger.ts";
import type { Replay } from "../../../src/rules/ledger/replay.ts";
import { nextWriter, type Tab } from "./tab.ts";

type ReplayOf<Actor> = (actor: Actor) => Replay | undefined;

const keys = (entries: readonly (Entry | undefined)[]) => entries.map((entry) => entry?.key).join();

/** Everything that can be asked of a ledger and its replay. */
function describe(ledger: Ledger, replay: Replay | undefined) {
  return JSON.stringify({
    lists: [ledger.entries, ledger.live, ledger.timeline, ledger.held()].map(keys),
    numbers: [...(replay?.numbers ?? [])],
    marks: replay?.marks,
    entries: ledger.entries.map((entry) => [
      ledger.standing(entry),
      ledger.isDead(entry.slot),
      ledger.isLatest(entry),
      keys([ledger.inSlot(entry.slot), ledger.landing(entry), ledger.releaseOf(entry)]),
      [ledger.followUps(entry), ledger.needing(entry.key), ledger.about(entry.about ?? "")].map(keys),
      replay?.landed(entry),
    ]),
  });
}

/** Delivers an actor's entries one by one, some of them late, and compares each step with a fresh reading. */
export function expectIncremental<Actor extends Tab>(
  actor: Actor,
  replayOf: ReplayOf<Actor>,
  delays: Iterator<number>,
  counts: { appended: number; reread: number },
) {
  const { stored, entries } = actor.ledger;
  const arrivals = entries.map(({ key }, index) => ({
    key,
    turn: index + (delays.next().value ? 0 : 3 * delays.next().value),
  }));
  const arrived: Record<string, unknown> = {};
  let [ledger, replay] = [actor.tab({}).ledger, replayOf(actor.tab({}))];
  for (const { key } of arrivals.sort((a, b) => a.turn - b.turn)) {
    const [before, described] = [{ ledger, replay }, describe(ledger, replay)];
    arrived[key] = stored[key];
    ledger = ledger.updated(arrived);
    replay = replay?.of(ledger);
    counts[ledger.appendedSince(before.ledger) ? "appended" : "reread"]++;
    const fresh = actor.tab({ ...arrived });
    expect(describe(ledger, replay)).toBe(describe(fresh.ledger, replayOf(fresh)));
    expect(describe(before.ledger, before.replay), "the earlier ledger is unchanged").toBe(described);
  }
}

/** Closes an episode with some entries picked to stay open, and compares each actor with what it was. */
export function expectClosing<Actor extends Tab>(server: Actor[], replayOf: ReplayOf<Actor>, picks: Iterator<number>) {
  const ledgers = server.map(({ ledger }) => ledger);
  const open = ledgers.flatMap((ledger) => ledger.live.filter((entry) => ledger.isHeld(entry) || !picks.next().value));
  const cuts = cutLedgers(ledgers, open, []);
  const actors = cuts.map((cut, index) => {
    const [actor, { ledger, carried, leaving, spent }] = [server[index]!, cut];
    const replay = replayOf(actor);
    const { key, json } = makeCheckpoint(cut, {
      replay,
      writer: nextWriter(),
      gone: leaving.flat().map(nonceOf),
      archive: [],
    });
    const { stored } = ledger;
    const closed = actor.tab({
      ...Object.fromEntries(Array.from(carried, (entry) => [entry.key, stored[entry.key]])),
      [key]: json,
    });

    const state = (of: Replay | undefined) => of && [of.numbers, of.rules.toSave?.(of.marks) ?? of.marks];
    const status = (of: Ledger) => Array.from(carried, (entry) => [of.standing(entry), of.landing(entry)?.key]);
    expect(state(replayOf(closed))).toEqual(state(replay));
    expect(status(closed.ledger)).toEqual(status(ledger));
    expect([...carried, ...leaving.flat(), ...spent].map((entry) => entry.key).sort()).toEqual(
      Object.keys(stored).sort(),
    );
    // Each group reads alone as it did among the rest.
    for (const group of leaving) {
      const alone = actor.tab(Object.fromEntries(group.map((entry) => [entry.key, stored[entry.key]])));
      expect(alone.standings(...group)).toEqual(actor.standings(...group));
    }
    return closed;
  });
  return { actors, counted: actors.flatMap(({ ledger }) => Object.keys(ledger.checkpoint!.counted)).length };
}
