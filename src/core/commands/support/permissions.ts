import {
  findActor,
  isActor,
  type ActorLike,
  type AdventurerActor,
  type AnyActor,
  type WorldlinerActor,
} from "../../data/actors.ts";
import { isOn } from "../../platform/settings.ts";
import { refuse } from "../../../rules/refusal.ts";

export function owned<Owned extends AnyActor>(actor: Owned): Owned {
  return actor.isOwner ? actor : refuse("notOwner", { name: actor.name });
}

export function findAdventurer(wanted: ActorLike): AdventurerActor {
  const actor = findActor(wanted);
  const { name } = actor;
  return isActor(actor, "adventurer") ? actor : refuse("notAdventurer", { name });
}

export function ownedAdventurer(wanted: ActorLike): AdventurerActor {
  return owned(findAdventurer(wanted));
}

export function findWorldliner(wanted: ActorLike): WorldlinerActor {
  const actor = findActor(wanted);
  const { name } = actor;
  return isActor(actor, "worldliner") ? actor : refuse("notWorldliner", { name });
}

export function ownedWorldliner(wanted: ActorLike): WorldlinerActor {
  return owned(findWorldliner(wanted));
}

export function requireGM(): void {
  if (!game.user.isGM) refuse("gmOnly");
}

/** Whether this user may type dice, amend a roll and undo one. */
export function mayCorrectDice(): boolean {
  return game.user.isGM || !isOn("strictDice");
}

export function requireCorrections(): void {
  if (!mayCorrectDice()) refuse("strictDice");
}
