import assert from "node:assert/strict";
import type { Reply, Scene, Write } from "./client.ts";
import { View, type Fact, type Intent } from "./facts.ts";
import { actionOf, sheetOf, stateOf } from "./game.ts";
import { Model, type Command } from "./model.ts";

export type Result = "written" | "quiet" | "refused" | "unanswered";

/** Holds what the clients did with one cast of characters against the model. */
export class Referee {
  /** Every entry that a client tried to write. */
  readonly #facts = new Map<string, Fact>();
  readonly #seen = new Set<string>();
  readonly acknowledged = new Set<string>();

  constructor(readonly scene: Scene) {}

  /** By default, all that any client has been seen to hold. */
  view(keys: Iterable<string> = this.#seen) {
    return new View(Array.from(keys, (key) => this.#facts.get(key) ?? assert.fail(`Nobody wrote ${key}.`)));
  }

  idOf = (key: string) => `${this.#facts.get(key)!.actor}#${key}`;

  #model(keys: string[]) {
    return new Model(this.view(keys), this.scene.cast, !!this.scene.fight);
  }

  knows(keys: string[]) {
    return keys.every((key) => this.#facts.has(key));
  }

  /** Before each step it yields the keys that it must know by then, which may be from a command that ran alongside. */
  *judge(command: Command, owns: boolean, { writes, held, error }: Reply): Generator<string[], Result> {
    yield writes[0]?.held ?? held;
    const verdict = owns ? this.#model(writes[0]?.held ?? held).decide(command) : "refused";
    assert.equal(!!error?.code, verdict === "refused", `Refusal: the client said ${JSON.stringify(error)}.`);
    const unanswered = !!error && !error.code;
    if (unanswered) assert.match(error.message, /connection/);
    const due = verdict === "refused" ? [] : verdict;
    assert.ok(unanswered ? writes.length <= due.length : writes.length === due.length, "One write to each actor.");
    for (const write of writes) {
      yield write.held;
      const keys = this.#record(write, due.find(({ actor }) => actor === write.actor) ?? assert.fail("Wrong actor."));
      if (!error) for (const key of keys) this.acknowledged.add(key);
    }
    if (error) return unanswered ? "unanswered" : "refused";
    return writes.length ? "written" : "quiet";
  }

  #record({ actor, added, held }: Write, intent: Intent) {
    const written = Object.entries(added).map(([key, json]) => ({ ...JSON.parse(json), key }));
    const latest = this.view(held).all.findLast((fact) => fact.actor === actor)?.at ?? 0;
    const keep = (wanted: Intent) => {
      const entry = written.find(({ kind, of }) => kind === wanted.kind && of === wanted.of);
      assert.ok(entry, `No ${wanted.kind} is among ${JSON.stringify(added)}.`);
      assert.ok(entry.at > latest, "An entry comes after all that its writer had seen.");
      this.#facts.set(entry.key, { ...wanted, key: entry.key, at: entry.at, slot: wanted.slot ?? entry.key });
      return entry.key as string;
    };
    const key = keep(intent);
    const seals = this.#model([...held, key]).seals(actor);
    const keys = [key, ...seals.map(keep)];
    assert.deepEqual(Object.keys(added).sort(), keys.sort(), "Nothing else is written.");
    return keys;
  }

  /** However much a client has missed, its numbers follow from what it holds. */
  checkStates({ held, states }: Reply) {
    const view = this.view(held);
    assert.deepEqual(
      states,
      this.scene.cast.map((actor) => stateOf(sheetOf(view, actor))),
    );
    for (const key of held) this.#seen.add(key);
  }

  /** The latest entries, to explain a failure. */
  describe({ held }: Reply) {
    const lines = [...this.#facts.values()].slice(-40).map(({ key, at, actor, kind, slot, changes }) => {
      const heard = held.includes(key) ? "held" : "missed";
      return [heard, at, actor, kind, key, `(${slot})`, JSON.stringify(changes ?? [])].join(" ");
    });
    return lines.join("\n");
  }

  /** What a client that holds these keys must read. */
  reads(held: string[]) {
    const view = this.view(held);
    const rolls = view.all.filter((fact) => fact.kind === "roll" && !view.rivals.has(fact));
    const actions = rolls.map((roll) => {
      const { outcome, range, critical } = actionOf(view, roll);
      return [this.idOf(roll.key), { outcome, range, critical }] as const;
    });
    return {
      histories: this.scene.cast.map((actor) => view.history(actor).map(({ key }) => key)),
      actions: Object.fromEntries(actions),
    };
  }
}
