import { refuse } from "../../rules/refusal.ts";
import { actorAt, findActor, isActor } from "./actors.ts";
import { allCharacters } from "./characters.ts";
import { isEmptied } from "./items.ts";
import { nameOf } from "./secrets.ts";
import type { ActorLike, AnyActor } from "./types.ts";

// A contact is a character's item whose `system.person` holds a person's UUID.

export function findPerson(wanted: ActorLike): Actor.OfType<"person"> {
  const actor = findActor(wanted);
  return isActor(actor, "person") && !actor.pack ? actor : refuse("notPerson", { name: nameOf(actor) });
}

/** The person whom an item stands for, if they still exist. */
export function personOf(item: Item.Implementation | undefined): AnyActor | undefined {
  return actorAt(Reflect.get(item?.system ?? {}, "person"));
}

/** The contacts that stand for a person, on every character. */
export function contactsTo(person: AnyActor): Item.Implementation[] {
  return allCharacters().flatMap(({ items }) => items.filter((item) => personOf(item) === person && !isEmptied(item)));
}
