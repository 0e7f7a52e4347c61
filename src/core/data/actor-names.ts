import { quote } from "../../rules/input.ts";
import { allNamed } from "../../rules/names.ts";
import { refuse } from "../../rules/refusal.ts";
import type { AnyActor } from "./types.ts";

/** The world's actors that a typed name fits. Those that the user cannot see count only if there is no other. */
export function actorsNamed(wanted: string): AnyActor[] {
  const all: AnyActor[] = allNamed(game.actors.contents, wanted);
  const seen = all.filter(({ visible }) => visible);
  return seen.length ? seen : all;
}

/** The one actor of that name. It refuses a name that two have. */
export function actorNamed(wanted: string): AnyActor | undefined {
  const [first, second] = actorsNamed(wanted);
  if (!first || !second) return first;
  const told = ({ name, uuid }: AnyActor): string => `${quote(name)} (${uuid})`;
  return refuse("ambiguousName", { value: quote(wanted), first: told(first), second: told(second) });
}

/** A name with the first number that no actor has: "Wolf 2". */
export function numberedName(name: string): string {
  const stem = name.replace(/ \d+$/, "");
  let count = 2;
  while (game.actors.getName(`${stem} ${count}`)) count++;
  return `${stem} ${count}`;
}
