import { findActor, isActor, type ActorLike } from "../../../core/data/actors.ts";
import { refuse } from "../../../rules/refusal.ts";

export type WorldlinerActor = Actor.OfType<"worldliner">;

export function findWorldliner(wanted: ActorLike): WorldlinerActor {
  const actor = findActor(wanted);
  const { name } = actor;
  return isActor(actor, "worldliner") ? actor : refuse("notWorldliner", { name });
}
