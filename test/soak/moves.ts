import type { Random } from "./random.ts";
import { PARTY_UUID } from "./set-up.ts";
import type { Stored } from "./stored.ts";

/** A call to the API. `by` is the actor whose owner would make it: the party's is anyone, and with none it is a GM. */
export interface Move {
  by?: string;
  call: string;
  args: unknown[];
}

export const move = (by: string | undefined, call: string, ...args: unknown[]): Move => ({ by, call, args });

const CLOCKS = ["heat", "storm"];

/** What moves are made from. */
export class Stage {
  fight = "";
  /** Every entry that a client has tried to write, oldest first. */
  readonly sent: Stored[] = [];
  /** The ids of the effects that were flagged when the clients last caught up. */
  orphans: string[] = [];
  /** Moves to make next, which often start together with the one before. */
  readonly queue: Move[] = [];

  constructor(
    readonly random: Random,
    readonly cast: string[],
    readonly opponents: string[],
  ) {}

  /** One of the last few entries that are of these kinds, or pass this test. */
  recent(wanted: string | ((entry: Stored) => unknown), among = 3): Stored | undefined {
    const test = typeof wanted === "string" ? ({ kind }: Stored) => wanted.split(" ").includes(kind) : wanted;
    return this.random.pick(this.sent.filter(test).slice(-among));
  }

  /** Now and then has the cause of the move in hand undone at the same moment, so that neither tab knows of the other. */
  cross(cause: Stored | undefined) {
    if (cause && this.random.chance(0.3)) this.queue.push(move(cause.on, "undo", cause.on, cause.key));
  }

  /** The option `clock`, about half the time once there has been a clock. */
  ticking() {
    const clock = { id: this.random.pick(CLOCKS), by: this.random.pick([-1, 1, 1, 2]) };
    return this.recent("clock") && this.random.chance(0.5) ? { clock } : {};
  }

  mode() {
    return this.random.weighted({ public: 16, gm: 1, blind: 2, self: 1 });
  }
}

/** Each makes a move, or nothing if the stage has nothing to make it from. */
export type Moves = Record<string, (stage: Stage, actor: string) => Move | undefined>;

export const SHARED_MOVES = {
  undo(stage) {
    const entry = stage.recent(({ kind, rider }) => kind !== "undo" && !rider, stage.random.chance(0.8) ? 10 : 60);
    return entry && move(entry.on, "undo", entry.on, entry.key);
  },
  /** Aims at what a recent effect on another actor rests on, which only a tab that is behind can undo. */
  undoCause(stage) {
    const cause = stage
      .recent(({ needs }) => needs?.some((id) => /#.*~/.test(id)), 2)
      ?.needs?.find((id) => /#.*~/.test(id));
    const [on, key] = cause?.split("#") ?? [];
    return on ? move(on, "undo", on, key) : undefined;
  },
  reveal(stage) {
    const entry = stage.recent(({ hide, of, kind }) => hide && !of && ["roll", "check"].includes(kind));
    return entry && move(stage.random.chance(0.5) ? entry.on : undefined, "reveal", entry.id);
  },
  settleOrphan({ orphans, random }) {
    const id: string | undefined = random.pick(orphans);
    const on = id?.split("#")[0];
    return on ? (random.chance(0.5) ? move(on, "keep", id) : move(on, "undo", on, id)) : undefined;
  },
  closeEpisode: ({ random }) =>
    move(undefined, "closeEpisode", { title: "In mid-play", lapse: random.chance(0.3) || [] }),
  setClock({ random }) {
    const id = random.pick(CLOCKS);
    if (random.chance(0.1)) return move(undefined, "removeClock", id);
    return move(undefined, "setClock", { id, name: id, size: random.between(2, 6), secret: random.chance(0.2) });
  },
  tick: ({ random }) => move(PARTY_UUID, "tick", random.pick(CLOCKS), random.pick([-2, 1, 1, 3])),
  narrate: (stage) => move(PARTY_UUID, "narrate", "The ice groans.", { mode: stage.mode() }),
  request: () => move(undefined, "request", "The bridge falls"),
  close(stage) {
    const entry = stage.recent("request partyRest", 4);
    return entry && move(PARTY_UUID, "close", entry.id);
  },
} satisfies Moves;
