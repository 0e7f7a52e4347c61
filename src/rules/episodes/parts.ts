import * as v from "valibot";
import { optionalString, strings, whole, type Entry } from "../ledger/entry.ts";
import { anyEffect } from "../ledger/kinds.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { storedEffects, type Replay } from "../ledger/replay.ts";
import { currentHide } from "../ledger/visibility.ts";
import type { Cut } from "./carry.ts";

// The stored form of a closed episode: some parts that hold its entries, and a manifest that holds its checkpoints.

const stored = v.record(v.string(), v.string());

/** Some of an episode's entries, by each actor's UUID. */
export const PART = v.object({
  number: whole,
  title: v.string(),
  actors: v.record(
    v.string(),
    v.object({
      /** The actor's name, for when it has been deleted. */
      name: optionalString,
      /** Exactly as the ledger stored them. */
      entries: stored,
      /** By key, the effects that landed otherwise than they are stored. */
      landed: v.record(v.string(), v.array(anyEffect)),
      /** The keys that count for nothing: late clicks, and earlier checkpoints. */
      spent: stored,
      /** The keys of hidden answers that came into the open when what they answer was revealed. */
      revealed: v.optional(strings, () => []),
    }),
  ),
});
export type Part = v.InferOutput<typeof PART>;

/** What closing does to each actor, in the order that it is done. */
export const MANIFEST = v.object({
  parts: strings,
  checkpoints: v.array(v.object({ uuid: v.string(), number: whole, key: v.string(), json: v.string() })),
});
export type Manifest = v.InferOutput<typeof MANIFEST>;

const PART_SIZE = 5000;
/** Each actor's latest entries share the last part, so that the cards which are still in chat need only that one. */
const LATEST = 100;

interface Piece {
  cut: Cut;
  entries: Entry[];
  list: "entries" | "spent";
}

function piecesOf(cut: Cut): { older: Piece[]; latest: Piece[] } {
  const pieces = cut.leaving.map((entries): Piece => ({ cut, entries, list: "entries" }));
  let [from, count] = [pieces.length, 0];
  while (from > 0 && count < LATEST) count += pieces[--from]?.entries.length ?? 0;
  const spent: Piece[] = cut.spent.length ? [{ cut, entries: cut.spent, list: "spent" }] : [];
  return { older: pieces.slice(0, from), latest: [...pieces.slice(from), ...spent] };
}

/** Divides the leaving entries into parts, oldest first. A group is never split. */
export function makeParts(
  cuts: readonly Cut[],
  episode: Omit<Part, "actors">,
  {
    replayOf,
    isPublic,
  }: { replayOf(ledger: Ledger): Replay | undefined; isPublic(ledger: Ledger, entry: Entry): boolean },
): Part[] {
  const sources = new Map(cuts.map((cut) => [cut, { stored: cut.ledger.stored, replay: replayOf(cut.ledger) }]));
  const split = cuts.map(piecesOf);
  const [older, latest] = [split.flatMap((each) => each.older), split.flatMap((each) => each.latest)];
  const isOnePart = [...older, ...latest].reduce((sum, { entries }) => sum + entries.length, 0) <= LATEST * 10;
  const parts: Part[] = [];
  for (const pieces of isOnePart ? [[...older, ...latest]] : [older, latest]) {
    let room = 0;
    for (const { cut, entries, list } of pieces) {
      if (room <= 0) {
        parts.push({ ...episode, actors: {} });
        room = PART_SIZE;
      }
      room -= entries.length;
      const { actors = {} } = parts.at(-1) ?? {};
      const share = (actors[cut.ledger.uuid] ??= { entries: {}, landed: {}, spent: {}, revealed: [] });
      const { stored = {}, replay } = sources.get(cut) ?? {};
      for (const entry of entries) {
        share[list][entry.key] = String(stored[entry.key]);
        if (currentHide(cut.ledger, entry) && isPublic(cut.ledger, entry)) share.revealed.push(entry.key);
        const hasLanded = cut.ledger.standing(entry) === "undone" || cut.ledger.landing(entry);
        const landed = hasLanded && replay?.landed(entry);
        if (landed && landed !== storedEffects(entry))
          share.landed[entry.key] = landed.map((effect) => ({ ...effect }));
      }
    }
  }
  return parts;
}
