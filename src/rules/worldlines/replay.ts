import * as v from "valibot";
import { findByName } from "../input.ts";
import type { Entry } from "../ledger/entry.ts";
import { nonceOf } from "../ledger/keys.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { numberKey, Replay, type Bounded, type ReplayRules } from "../ledger/replay.ts";
import { currentHide } from "../ledger/visibility.ts";
import { Count, quantityNumbers } from "../table/stacks.ts";
import { Share } from "../table/trades.ts";
import { changesOf, GAUGES, type Change } from "./kinds.ts";
import { MAX_BONUS, stillExists, type Gauge, type Worldliner, type WorldlinerStart } from "./worldliner.ts";

const conditions = v.optional(v.array(v.object({ id: v.string(), name: v.string(), from: v.string() })), () => []);
const MARKS = v.object({ statuses: conditions, consequences: conditions });
type Marks = v.InferOutput<typeof MARKS>;

/** A worldliner's tracked gauges, training bonuses, quantities and ammunition, with their limits. */
export function worldlinerNumbers(start: WorldlinerStart): [string, Bounded][] {
  return [
    ...GAUGES.flatMap((type): [string, Bounded][] => (start[type] ? [[type, { ...start[type], min: 0 }]] : [])),
    ...start.skills.map(({ id, bonus }): [string, Bounded] => [
      numberKey({ type: "bonus", id }),
      { value: bonus, min: -MAX_BONUS, max: MAX_BONUS },
    ]),
    ...quantityNumbers(start.equipment),
    ...start.equipment.map(({ id, shots }): [string, Bounded] => [
      numberKey({ type: "shots", id }),
      { value: 0, max: 0, ...shots, min: 0 },
    ]),
  ];
}

function apply(marks: Marks, change: Change, { entry, ledger }: { entry: Entry; ledger: Ledger }): boolean {
  switch (change.type) {
    case "status":
      // Two people may add one status at once.
      if (findByName(marks.statuses, change.name)) return false;
      marks.statuses.push({ id: nonceOf(entry), name: change.name, from: entry.key });
      return true;
    case "consequence": {
      // The note of a hidden check is as hidden as the check, so the sheet lists it only once that is revealed.
      if (currentHide(ledger, entry)) return true;
      const made = { id: change.id, name: change.name, from: entry.key };
      const reworded = marks.consequences.find(({ id }) => id === change.id);
      if (reworded) Object.assign(reworded, made);
      else if (!change.reword) marks.consequences.push(made);
      return true;
    }
    case "lift":
    case "close": {
      const list = change.type === "lift" ? marks.statuses : marks.consequences;
      const index = list.findIndex(({ id }) => id === change.id);
      if (index >= 0) list.splice(index, 1);
      return index >= 0;
    }
    default:
      return true;
  }
}

export const WORLDLINER_REPLAY: ReplayRules<WorldlinerStart, Marks, Change> = {
  numbers: worldlinerNumbers,
  marks: MARKS,
  effectsOf: (entry) => (Count.is(entry) || Share.is(entry) ? entry.effects : changesOf(entry)),
  apply,
};

export type WorldlinerReplay = Replay<WorldlinerStart, Marks, Change>;

/** The worldliner that a replay leaves. */
export function worldlinerOf(replay: WorldlinerReplay): Worldliner {
  const { start, ledger } = replay;
  const gauge = (type: "energy" | "health"): Gauge => start[type] && { ...start[type], value: replay.value(type) ?? 0 };
  return {
    ...start,
    ...replay.marks,
    energy: gauge("energy"),
    health: gauge("health"),
    down: replay.value("health") === 0,
    equipment: start.equipment
      .filter((item) => stillExists(item, ledger))
      .map((item) => ({
        ...item,
        quantity: replay.value("quantity", item.id) ?? 0,
        shots: item.shots && { ...item.shots, value: replay.value("shots", item.id) ?? 0 },
      })),
    skills: start.skills.map((skill) => ({ ...skill, bonus: replay.value("bonus", skill.id) ?? 0 })),
  };
}

export function replayWorldliner(start: WorldlinerStart, ledger: Ledger): Worldliner {
  return worldlinerOf(new Replay(WORLDLINER_REPLAY, start, ledger));
}
