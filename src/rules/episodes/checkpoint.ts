import * as v from "valibot";
import { digest, splitDigests } from "../ledger/digests.ts";
import { inOrder, type Entry } from "../ledger/entry.ts";
import { nonceOf } from "../ledger/keys.ts";
import { Checkpoint, Undo } from "../ledger/kinds.ts";
import { tooLateFor } from "../ledger/late.ts";
import { Ledger } from "../ledger/ledger.ts";
import { isNumeric, numberKey, Replay, storedEffects, type AnyEffect } from "../ledger/replay.ts";
import { stamp, type Writer } from "../ledger/write.ts";
import { refuse } from "../refusal.ts";
import { isClockEffect } from "../table/clocks.ts";
import type { Cut } from "./carry.ts";
import { isCounted } from "./episodes.ts";

/** How far back a checkpoint remembers, to turn away late clicks. Each costs every client a few bytes for ever. */
export const REMEMBERED = { slots: 40, entries: 120 } as const;

type Numbers = Pick<Checkpoint, "moved" | "marks" | "counted">;

/** What an effect changes. The order of any two effects that are on neither a number nor a clock may matter. */
function subjectOf(effect: AnyEffect): string {
  return isNumeric(effect) || isClockEffect(effect) ? numberKey(effect) : "marks";
}

/** The carried entries that landed before an archived one which changed the same thing, so cannot land after it. */
function landedTooEarly(replay: Replay, carried: ReadonlySet<Entry>): Entry[] {
  const changedLater = new Set<string>();
  const early: Entry[] = [];
  for (const entry of replay.ledger.landed().reverse()) {
    const subjects = [...replay.landed(entry), ...storedEffects(entry)].map(subjectOf);
    if (carried.has(entry) && !subjects.some((subject) => changedLater.has(subject))) continue;
    if (carried.has(entry)) early.push(entry);
    for (const subject of subjects) changedLater.add(subject);
  }
  return early;
}

function numbersWith(replay: Replay, carried: ReadonlySet<Entry>, early: readonly Entry[]): Numbers {
  const { ledger, rules, start } = replay;
  // Undoing the release or the reveal of a counted entry would claim to take its effects back.
  const counted = new Set([
    ...early.flatMap((entry) => [entry, ledger.landing(entry) ?? entry]),
    ...[...carried].filter((entry) => isCounted(ledger, entry)),
  ]);
  const saved = new Replay(rules, start, ledger, { only: (entry) => !carried.has(entry) || counted.has(entry) });
  const moved = rules.numbers(start).map(([key, { value }]) => [key, (saved.numbers.get(key)?.value ?? value) - value]);
  return {
    moved: Object.fromEntries(moved.filter(([, by]) => by)),
    marks: rules.toSave?.(saved.marks) ?? saved.marks,
    counted: Object.fromEntries(
      Array.from(counted, (entry) => [entry.key, replay.landed(entry).map((effect) => ({ ...effect }))]),
    ),
  };
}

/** The slots that must stay dead, because a carried entry holds a later turn of their topic. */
function earlierTurns(carried: ReadonlySet<Entry>): string[] {
  return [...carried].flatMap(({ slot }) => {
    const [, topic, turn] = /^(.+)_(\d{1,4})$/.exec(slot) ?? [];
    return Array.from({ length: Number(turn ?? 0) }, (_, earlier) => `${topic}_${earlier}`);
  });
}

function takenSlots({ ledger, carried, leaving }: Cut): string {
  const { checkpoint } = ledger;
  // A late follow-up is a rival anyway, because its parent is gone.
  const repeatable = leaving
    .flat()
    .filter((entry) => ledger.owns(entry) && !entry.of && !Undo.is(entry) && entry.slot !== nonceOf(entry));
  const before = checkpoint && ledger.owns(checkpoint) ? splitDigests(checkpoint.taken) : [];
  const latest = [...before, ...repeatable.sort(inOrder).map(({ slot }) => digest(slot))].slice(-REMEMBERED.slots);
  const inUse = new Set(Array.from(carried, ({ slot }) => digest(slot)));
  return [...new Set([...earlierTurns(carried).map(digest), ...latest])].filter((slot) => !inUse.has(slot)).join("");
}

/** An actor's numbers, its marks and what each carried entry did, as text to compare. */
function outcomeOf(replay: Replay, carried: ReadonlySet<Entry>): string {
  const { ledger, rules, numbers, marks } = replay;
  const landed = [...carried].filter((entry) => ledger.isLive(entry)).map((entry) => replay.landed(entry));
  const saved = v.parse(rules.marks, rules.toSave?.(marks) ?? marks);
  return JSON.stringify([
    [...numbers],
    saved,
    landed.map((effects) => effects.map(({ type, to, by }) => [type, to, by])),
  ]);
}

export interface CheckpointTerms extends Pick<Checkpoint, "archive" | "episodes" | "lastActed" | "played"> {
  /** The nonces and slots of archived entries, on any actor, that a late click on this one might name. */
  gone: string[];
  /** The actor's replay. A person has none. */
  replay?: Replay;
  writer: Writer;
}

/** The checkpoint that stands in for a cut's leaving entries. It refuses rather than change a number. */
export function makeCheckpoint(cut: Cut, { replay, writer, ...terms }: CheckpointTerms): { key: string; json: string } {
  const { ledger, carried } = cut;
  const before = ledger.checkpoint;
  const number = (before?.number ?? 0) + 1;
  const lists = {
    on: ledger.uuid,
    taken: takenSlots(cut),
    gone: [...new Set([...splitDigests(before?.gone), ...terms.gone.map(digest)])].slice(-REMEMBERED.entries).join(""),
  };
  const spared = [...carried].filter(tooLateFor({ ...lists, spared: [] })).map(({ key }) => key);
  const inherited = before && !ledger.owns(before) ? { of: before.on } : {};
  const archive = [...(before?.archive ?? []).map((part) => ({ ...inherited, ...part })), ...terms.archive];
  const deadCauses = cut.deadCauses.length ? cut.deadCauses : undefined;
  const { won, latest } = ledger.claims;
  const carriedKeys = new Set(Array.from(carried, ({ key }) => key));
  const claims = won.length
    ? { won: won.filter((key) => carriedKeys.has(key) || latest.includes(key)), latest }
    : undefined;
  const make = (numbers: Numbers): { key: string; json: string } => {
    const fields = { ...terms, ...numbers, taken: lists.taken, gone: lists.gone, spared, claims, deadCauses, archive };
    const { entry, json } = stamp(
      ledger,
      Checkpoint.draft({ slot: `checkpoint-${number}`, rider: true, number, ...fields }),
      writer,
    );
    return { key: entry.key, json };
  };
  if (!replay) return make({ moved: {}, counted: {} });

  const { stored } = ledger;
  const kept = Object.fromEntries(Array.from(carried, ({ key }) => [key, stored[key]]));
  // A rule may read more than its effect changes, as a hit reads armour. Then every carried entry is counted.
  for (const early of [landedTooEarly(replay, carried), ledger.landed().filter((entry) => carried.has(entry))]) {
    const made = make(numbersWith(replay, carried, early));
    const after = replay.of(new Ledger(ledger.uuid, { ...kept, [made.key]: made.json }, ledger.read));
    if (outcomeOf(after, carried) === outcomeOf(replay, carried)) return made;
  }
  return refuse("unwritable", { kind: Checkpoint.name });
}
