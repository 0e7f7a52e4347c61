import assert from "node:assert/strict";
import type { Chapter, Turn } from "./chapter.ts";
import { call, read, type Reply } from "./client.ts";
import { argumentsOf, randomCommand } from "./commands.ts";
import type { Command } from "./model.ts";
import { Referee } from "./referee.ts";
import { recast, startFight } from "./set-up.ts";
import type { Tab, Tabs } from "./tabs.ts";

/** Three adventurers and nobody else, where the model foresees what every command must do. */
export class ModelledChapter implements Chapter<Command> {
  readonly #referee: Referee;

  private constructor(
    private readonly tabs: Tabs,
    readonly actors: string[],
  ) {
    this.#referee = new Referee({ cast: actors, fight: "" });
  }

  static async open(tabs: Tabs) {
    return new ModelledChapter(tabs, await recast(tabs, "range", { type: "adventurer" }));
  }

  /** The model cannot foresee how two GMs' resolutions interleave, so the GM's second tab only watches. */
  get playing() {
    return this.tabs.all.slice(0, -1);
  }

  /** The last two stretches are a fight. */
  async begin(stretch: number) {
    if (stretch === 4) this.#referee.scene.fight = await startFight(this.tabs, this.actors);
  }

  invent() {
    const { cast, fight } = this.#referee.scene;
    return randomCommand(this.tabs.random, this.#referee.view(), cast, !!fight);
  }

  owns({ seat }: Tab, { actor }: Command) {
    return seat === undefined || this.actors[seat] === actor;
  }

  async play(turns: Turn<Command>[]) {
    const referee = this.#referee;
    const { scene, idOf } = referee;
    const replies = await Promise.all(
      turns.map(async ({ tab, command }) => {
        const reply = await call(tab.page, scene, command.call, argumentsOf(command, idOf, scene.fight));
        return { tab, command, reply };
      }),
    );
    const blaming = ({ tab, command, reply }: Turn<Command> & { reply: Reply }, check: () => void) => {
      try {
        check();
      } catch (cause) {
        const what = `Command ${this.tabs.counts.commands}, ${tab.name}: ${JSON.stringify(command)}`;
        throw new Error(`${what}\n${referee.describe(reply)}`, { cause });
      }
    };
    const waiting = replies.map((turn) => {
      const steps = referee.judge(turn.command, this.owns(turn.tab, turn.command), turn.reply);
      return { ...turn, steps, needs: [] as string[] };
    });
    while (waiting.length) {
      const turn = waiting.find(({ needs }) => referee.knows(needs)) ?? waiting[0]!;
      blaming(turn, () => {
        const step = turn.steps.next();
        if (!step.done) return void (turn.needs = step.value);
        this.tabs.count("commands");
        this.tabs.count(step.value);
        waiting.splice(waiting.indexOf(turn), 1);
      });
    }
    for (const turn of replies) blaming(turn, () => referee.checkStates(turn.reply));
  }

  /** Every client must hold every acknowledged entry, and read the entries as the model does. */
  async check() {
    const referee = this.#referee;
    for (const { page } of this.tabs.all) {
      const reply = await call(page, referee.scene);
      const lost = [...referee.acknowledged].filter((key) => !reply.held.includes(key));
      assert.deepEqual(lost, [], "Every acknowledged entry is kept.");
      referee.checkStates(reply);
      const reads = referee.reads(reply.held);
      assert.deepEqual(await read(page, referee.scene, Object.keys(reads.actions)), reads);
    }
  }
}
