import { findActor, isActor } from "../../../core/data/actors.ts";
import { nameOf } from "../../../core/data/secrets.ts";
import type { ActorLike } from "../../../core/data/types.ts";
import { refuse } from "../../../rules/refusal.ts";

export type WorldlinerActor = Actor.OfType<"worldliner">;

export function findWorldliner(wanted: ActorLike): WorldlinerActor {
  const actor = findActor(wanted);

  return isActor(actor, "worldliner") ? actor : refuse("notWorldliner", { name: nameOf(actor) });
}
