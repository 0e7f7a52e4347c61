import { sameName } from "../../rules/names.ts";
import { allCharacters } from "./characters.ts";
import type { AnyActor } from "./types.ts";

/** A skill's id in its game's list, which stays when it is renamed or translated. */
export function originOf({ system }: Item.Implementation): string | undefined {
  return Object(system).origin;
}

/** What a character calls the skill that a link or a request names, in English or as another character has it. */
export function ownSkillName(actor: AnyActor | undefined, wanted: string): string {
  const items = actor?.items.contents ?? [];
  const isNamed = ({ name }: Item.Implementation): boolean => sameName(name, wanted);
  // A built-in skill's id is its English name, closed up.
  const origins = [
    wanted.replace(/[ -]/g, ""),
    ...allCharacters().flatMap(({ items }) => items.filter(isNamed).map(originOf)),
  ];
  const same = items.find((item) => origins.some((origin) => origin && sameName(origin, originOf(item) ?? "")));
  return same && !items.some(isNamed) ? same.name : wanted;
}
