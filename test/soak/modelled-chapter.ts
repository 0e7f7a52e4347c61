import assert from "node:assert/strict";
import { setTimeout as delay } from "node:timers/promises";
import { expect, type Page } from "@playwright/test";
import { ready, type Table } from "../support/table.ts";
import { blank, call, clearChat, read, recast, reopen, startFight, type Reply } from "./client.ts";
import { argumentsOf, Random, randomCommand } from "./commands.ts";
import type { Command } from "./model.ts";
import { Referee } from "./referee.ts";

const PLAYERS = ["Player 1", "Player 2", "Player 3"];
/** Commands for each cast of characters. The last two fifths are a fight. */
const CHAPTER = 500;
const STRETCHES = 5;

interface Client {
  name: string;
  page: Page;
  /** The place of their character in the cast. The GM has none, and owns them all. */
  seat?: number;
  /** It has missed broadcasts since it last connected. */
  behind?: boolean;
}

interface Turn {
  client: Client;
  command: Command;
}

export type Counts = Record<string, number>;

class Soak {
  readonly counts: Counts = { commands: 0 };
  #referee = new Referee({ cast: [], fight: "" });
  #past: Command[] = [];

  constructor(
    private readonly table: Table,
    private readonly clients: Client[],
    private readonly random: Random,
  ) {}

  #count(what: string, by = 1) {
    this.counts[what] = (this.counts[what] ?? 0) + by;
  }

  #owns({ seat }: Client, { actor }: Command) {
    return seat === undefined || this.#referee.scene.cast[seat] === actor;
  }

  /** Commands that start together, each on a client of its own. */
  #deal(most: number): Turn[] {
    const { chance, pick, between } = this.random;
    const { cast, fight } = this.#referee.scene;
    const view = this.#referee.view();
    const turns: Turn[] = [];
    for (let left = Math.min(most, between(1, 5)); left > 0; left--) {
      const echo = chance(0.6) ? turns.at(-1)?.command : pick(this.#past.slice(-12));
      const repeat = echo && chance(0.3);
      const command = repeat ? echo : randomCommand(this.random, view, cast, !!fight);
      const trespass = chance(0.01);
      const free = this.clients.filter((client) => turns.every((turn) => turn.client !== client));
      const client: Client | undefined = pick(free.filter((each) => trespass || this.#owns(each, command)));
      if (!client) continue;
      turns.push({ client, command });
      if (repeat) this.#count("repeats");
      else this.#past.push(command);
    }
    return turns;
  }

  #disturb(turns: Turn[]) {
    const { chance, pick, between } = this.random;
    const client = pick(this.clients);
    const link = this.table.link(client.page);
    if (chance(0.2)) link.latency = chance(0.25) ? between(10, 150) : 0;
    if (link.dropBroadcasts) link.dropBroadcasts = chance(0.4);
    else if (chance(0.08)) {
      link.dropBroadcasts = client.behind = true;
      this.#count("sleeps");
    }
    if (!chance(0.03)) return;
    const cut = this.table.link(pick(turns).client.page).cutAtWrite(between(1, 3), pick(["before", "after"] as const));
    void cut.then(() => this.#count("cuts"));
  }

  async #play(turns: Turn[]) {
    const referee = this.#referee;
    const { scene, idOf } = referee;
    const replies = await Promise.all(
      turns.map(async ({ client, command }) => {
        const reply = await call(client.page, scene, command.call, argumentsOf(command, idOf, scene.fight));
        return { client, command, reply };
      }),
    );
    const blaming = ({ client, command, reply }: Turn & { reply: Reply }, check: () => void) => {
      try {
        check();
      } catch (cause) {
        const what = `Command ${this.counts.commands}, ${client.name}: ${JSON.stringify(command)}`;
        throw new Error(`${what}\n${referee.describe(reply)}`, { cause });
      }
    };
    const waiting = replies.map((turn) => {
      const steps = referee.judge(turn.command, this.#owns(turn.client, turn.command), turn.reply);
      return { ...turn, steps, needs: [] as string[] };
    });
    while (waiting.length) {
      const turn = waiting.find(({ needs }) => referee.knows(needs)) ?? waiting[0]!;
      blaming(turn, () => {
        const step = turn.steps.next();
        if (!step.done) return void (turn.needs = step.value);
        this.#count("commands");
        this.#count(step.value);
        waiting.splice(waiting.indexOf(turn), 1);
      });
    }
    for (const turn of replies) blaming(turn, () => referee.checkStates(turn.reply));
    await Promise.all(replies.map(({ client, reply }) => reply.error && !reply.error.code && ready(client.page)));
  }

  async #reconnect(client: Client) {
    const link = this.table.link(client.page);
    link.disconnect();
    await client.page.waitForFunction("!game.socket.connected", undefined, { polling: 20 });
    link.restore();
    await ready(client.page);
    client.behind = false;
  }

  /** Ends every fault, and then all five must hold the same entries and read them as the model does. */
  async agree() {
    const referee = this.#referee;
    for (const { page } of this.clients) this.table.link(page).restore();
    await Promise.all(this.clients.map((client) => client.behind && this.#reconnect(client)));
    let replies: Reply[] = [];
    await expect(async () => {
      replies = await Promise.all(this.clients.map(({ page }) => call(page, referee.scene)));
      for (const { held } of replies) assert.deepEqual(held.toSorted(), replies[0]!.held.toSorted());
    }).toPass({ timeout: 30_000 });
    const { held } = replies[0]!;
    const lost = [...referee.acknowledged].filter((key) => !held.includes(key));
    assert.deepEqual(lost, [], "Every acknowledged entry is kept.");
    const reads = referee.reads(held);
    for (const reply of replies) referee.checkStates(reply);
    for (const { page } of this.clients)
      assert.deepEqual(await read(page, referee.scene, Object.keys(reads.actions)), reads);
    assert.deepEqual(this.table.errors, []);
    return referee.view(held);
  }

  /** Waits until every client has heard of what the GM has just set up. */
  async #heard(condition: string) {
    await Promise.all(this.clients.map(({ page }) => page.waitForFunction(condition, undefined, { polling: 20 })));
  }

  async chapter(commands: number) {
    const { between, chance, pick } = this.random;
    const gm = this.clients[0]!.page;
    const cast = await recast(gm, PLAYERS);
    await this.#heard(`fromUuidSync("${cast.at(-1)}")`);
    const { scene } = (this.#referee = new Referee({ cast, fight: "" }));
    this.#past = [];
    const first = this.counts.commands!;
    const due = { kills: first + between(0, commands * 0.9), reloads: first + between(0, commands * 0.9) };
    const isDue = (fault: keyof typeof due) => {
      if (this.counts.commands! < due[fault]) return false;
      due[fault] = Infinity;
      this.#count(fault);
      return true;
    };

    for (let stretch = 1; stretch <= STRETCHES; stretch++) {
      if (stretch === STRETCHES - 1) {
        scene.fight = await startFight(gm, cast);
        await this.#heard(`game.combats.get("${scene.fight}")?.round`);
      }
      const last = first + Math.round((commands * stretch) / STRETCHES);
      while (this.counts.commands! < last) {
        const turns = this.#deal(last - this.counts.commands!);
        this.#disturb(turns);
        // The server dies while the commands are on their way.
        const killing = isDue("kills") && delay(between(0, 60)).then(() => this.table.restart());
        await Promise.all([this.#play(turns), killing]);
        if (isDue("reloads")) await reopen(this.table, pick(this.clients).page);
        const client = pick(this.clients);
        if (client.behind && chance(0.1)) await this.#reconnect(client);
        // Every card on show is redrawn at every write, so a short log keeps the run quick.
        if (chance(0.25)) await clearChat(gm);
      }
      const view = await this.agree();
      if (stretch < STRETCHES) continue;
      for (const { kind } of view.all) this.#count(`${kind} entries`);
      this.#count("rivals", view.rivals.size);
    }
  }
}

/** Plays random commands from five clients at an empty table, and throws at the first departure from the model. */
export async function soak(table: Table, seed: number, commands: number, progress?: (counts: Counts) => void) {
  table.allowErrors(/connection to the server/);
  // The browser itself reports a file that it was fetching when the server was killed.
  table.allowErrors(/Failed to load resource: net::ERR_/);
  const clients: Client[] = [{ name: "Gamemaster", page: await table.join("Gamemaster") }];
  await clients[0]!.page.waitForFunction("game.actors.get('failForwardParty')");
  for (const [seat, name] of PLAYERS.entries()) clients.push({ name, seat, page: await table.join(name) });
  clients.push({ name: "Player 1's second tab", seat: 0, page: await table.openTab(clients[1]!.page) });
  await Promise.all(clients.map(({ page }) => reopen(table, page)));
  for (const { page } of clients) await blank(page);

  const run = new Soak(table, clients, new Random(seed));
  for (let left = commands; left > 0; left -= CHAPTER) {
    await run.chapter(Math.min(left, CHAPTER));
    progress?.(run.counts);
  }
  // What is on the disk must be enough.
  await table.restart();
  await Promise.all(clients.map(({ page }) => reopen(table, page)));
  await run.agree();
  return run.counts;
}
