import { refuse } from "../../rules/refusal.ts";
import { findActor } from "../data/actors.ts";
import { charactersOf } from "../data/characters.ts";
import { findPerson, personOf } from "../data/contacts.ts";
import { nextSort } from "../data/items.ts";
import { nameOf } from "../data/secrets.ts";
import type { ActorLike } from "../data/types.ts";
import { editSheet } from "./edit-sheet.ts";

/** Makes a person a character's contact, unless they are one. A GM who does so lets the players see that person. */
export async function addContact(wanted: ActorLike, whom: ActorLike): Promise<void> {
  const [actor, person] = [findActor(wanted), findPerson(whom)];
  await editSheet(actor, () => {
    const { name, img, uuid, visible } = person;
    const contact = charactersOf(actor)?.contact ?? refuse("wrongItem", { name: nameOf(actor), item: name });
    if (!visible) refuse("notOwner", { name: nameOf(person) });
    if (actor.items.some((item) => personOf(item) === person)) return {};
    return { add: [{ ...contact, name, img, sort: nextSort(actor), system: { ...contact.system, person: uuid } }] };
  });
  const { LIMITED } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  if (game.user.isGM && actor.hasPlayerOwner && !person.ownership.default)
    await person.update({ ownership: { default: LIMITED } });
}
