import type { Source } from "../../practice/common/objects.ts";
import type { GameName } from "../../practice/common/protocol.ts";
import { attempt } from "./attempt.ts";
import type { Audit } from "./audit.ts";
import type { Chapter, Turn } from "./chapter.ts";
import { Stage, type Move, type Moves } from "./moves.ts";
import { createOpponents, PARTY_UUID, recast, startFight } from "./set-up.ts";
import type { Tab, Tabs } from "./tabs.ts";

/** A game's actors and moves, and how often each move is made. */
export interface Script<Name extends string = string> {
  game: GameName;
  character: Source;
  opponent: Source;
  moves: Moves;
  /** What must be done first in a fight. */
  opening?: Moves[string];
  /** Makes a check of its own, which runs after each stretch. */
  checker?(tabs: Tabs, actors: string[]): Promise<() => Promise<void>>;
  peace: Partial<Record<Name, number>>;
  fight: Partial<Record<Name, number>>;
}

/** A whole game, opponents included. No model foresees its commands, so the audit alone judges it. */
export class FreeChapter implements Chapter<Move> {
  readonly actors: string[];

  private constructor(
    private readonly tabs: Tabs,
    private readonly audit: Audit,
    private readonly script: Script,
    private readonly stage: Stage,
  ) {
    this.actors = [...stage.cast, ...stage.opponents];
  }

  static async open(tabs: Tabs, audit: Audit, script: Script) {
    const cast = await recast(tabs, script.game, script.character);
    const stage = new Stage(tabs.random, cast, await createOpponents(tabs, script.opponent));
    const chapter = new FreeChapter(tabs, audit, script, stage);
    chapter.check = (await script.checker?.(tabs, chapter.actors)) ?? chapter.check;
    return chapter;
  }

  get playing() {
    return this.tabs.all;
  }

  /** The third and fourth stretches are a fight. */
  async begin(stretch: number) {
    const { tabs, stage } = this;
    stage.orphans = this.audit.orphans;
    if (stretch === 3) {
      stage.fight = await startFight(tabs, this.actors);
      const opening = this.script.opening?.(stage, stage.cast[0]!);
      if (opening) await attempt(tabs, this.audit, tabs.all[0]!, opening);
    }
    if (stretch !== 5) return;
    const { entries } = await attempt(tabs, this.audit, tabs.all[0]!, { call: "endFight", args: [stage.fight] });
    stage.sent.push(...entries);
    stage.fight = "";
  }

  invent(): Move {
    const { script, stage } = this;
    if (stage.queue.length) return stage.queue.shift()!;
    const name = stage.random.weighted(stage.fight ? script.fight : script.peace);
    return script.moves[name]!(stage, stage.random.pick(stage.cast)) ?? this.invent();
  }

  owns({ seat }: Tab, { by }: Move) {
    // A GM owns everyone, and so would take an effect back along with its cause. Races need the players to act.
    if (seat === undefined) return !this.stage.cast.includes(by ?? "") || this.stage.random.chance(0.2);
    return by === PARTY_UUID || by === this.stage.cast[seat];
  }

  async play(turns: Turn<Move>[]) {
    const replies = await Promise.all(turns.map(({ tab, command }) => attempt(this.tabs, this.audit, tab, command)));
    for (const { entries, result } of replies) {
      this.tabs.count("commands");
      this.tabs.count(result);
      this.stage.sent.push(...entries);
    }
    this.audit.note("--");
  }

  check = async () => {};
}
