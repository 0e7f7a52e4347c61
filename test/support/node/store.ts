import type { Collections, Operation } from "../../../practice/common/protocol.ts";
import { newWorld } from "../../../practice/server/new-world.ts";
import type { Store } from "../../../practice/server/room.ts";
import { World } from "../../../practice/server/world.ts";

interface Saved {
  collections: Collections;
  packs?: Record<string, Collections>;
}

/** A world that is kept in memory. */
export class MemoryStore implements Store {
  world = newWorld();

  /** `saved` is the text of a `world.json`. */
  constructor(saved?: string) {
    if (!saved) return;
    const { collections, packs } = JSON.parse(saved) as Saved;
    this.world = new World(collections, true, packs);
  }

  commit(operations: Operation[]) {
    for (const operation of operations) this.world.apply(operation);
  }

  finishSeeding() {
    this.world.seeded = true;
  }

  abandonSeeding() {
    this.world = newWorld();
  }

  save() {
    return JSON.stringify({ collections: this.world.collections(), packs: this.world.packs() } satisfies Saved);
  }
}
