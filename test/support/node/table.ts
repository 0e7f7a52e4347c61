import { readFileSync } from "node:fs";
import { join } from "node:path";
import { vi } from "vitest";
import type { Generation } from "../../../practice/common/protocol.ts";
import { Room } from "../../../practice/server/room.ts";
import { ErrorLog } from "../errors.ts";
import type { WorldOptions } from "../server.ts";
import { Client } from "./client.ts";
import { MANIFEST } from "./files.ts";
import { MemoryStore } from "./store.ts";

const samples = new Map<string, string>();

/** The practice table's room and its clients, all in this process. */
export class NodeTable extends ErrorLog {
  readonly #clients: Client[] = [];
  #store: MemoryStore;
  #room: Room;

  private constructor(
    readonly generation: Generation,
    private readonly world: WorldOptions,
    saved?: string,
  ) {
    super();
    this.#store = new MemoryStore(saved);
    this.#room = this.#newRoom();
  }

  /** Each sample world is filled once, and copied after that. */
  static async open(generation: Generation, world: WorldOptions) {
    if (world.from) return new NodeTable(generation, world, readFileSync(join(world.from, "world.json"), "utf8"));
    if (world.empty) return new NodeTable(generation, world);
    const key = `${generation} ${world.game ?? "range"}`;
    if (!samples.has(key)) {
      const first = new NodeTable(generation, world);
      await first.join("Player 1");
      await first.close();
      if (first.errors.length) throw new Error(`The sample world could not be filled.\n${first.errors.join("\n")}`);
      samples.set(key, first.#store.save());
    }
    return new NodeTable(generation, world, samples.get(key));
  }

  /** A new client of that user, once `game.ready`. */
  async join(name: string) {
    const user = this.#store.world.all("User").find((each) => each.name === name);
    if (!user) throw new Error(`This world has no user called ${name}.`);
    const client = new Client(
      String(user._id),
      () => this.#room,
      (text) => this.logError(text),
    );
    this.#clients.push(client);
    await client.start();
    // A GM's first visit to an empty world makes the party and then the welcome card, after the game is ready.
    if (this.world.empty && client.game.user.isGM && !client.game.actors.size)
      await vi.waitUntil(() => client.game.messages.size, { interval: 1, timeout: 10_000 });
    client.link.writes.splice(0);
    return client;
  }

  link(client: Client) {
    return client.link;
  }

  async reload(client: Client) {
    await client.close();
    await client.start();
  }

  /** Drops every connection, opens the world again from its JSON, and waits for the clients to catch up. */
  async restart(edit = (saved: string) => saved) {
    this.#room.close();
    this.#store = new MemoryStore(edit(this.#store.save()));
    this.#room = this.#newRoom();
    await Promise.all(this.#clients.filter(({ open }) => open).map((client) => client.ready()));
  }

  async close() {
    await Promise.all(this.#clients.map((client) => client.close()));
    this.#room.close();
  }

  #newRoom() {
    const { game = "range", empty = false } = this.world;
    return new Room(this.#store, MANIFEST, { generation: this.generation, game, empty });
  }
}
