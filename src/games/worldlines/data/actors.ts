import { findActor, isActor } from "../../../core/data/actors.ts";
import type { ActorLike } from "../../../core/data/types.ts";
import { refuse } from "../../../rules/refusal.ts";

export type WorldlinerActor = Actor.OfType<"worldliner">;

export function findWorldliner(wanted: ActorLike): WorldlinerActor {
  const actor = findActor(wanted);
  const { name } = actor;
  return isActor(actor, "worldliner") ? actor : refuse("notWorldliner", { name });
}
