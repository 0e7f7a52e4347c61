import { readFileSync } from "node:fs";
import type { ClockTerms } from "../../src/rules/table/clocks.ts";
import { foe, foes, opponent, person, type PersonSource } from "./actors.ts";
import { idOf, inOrder, named, readSource, SOURCES, type Entry } from "./entry.ts";
import { gear, places, spells, weapons } from "./items.ts";
import { pagesOf, prompts } from "./reading.ts";

// An adventure is a journal entry. Its flag holds the clock, places and actors that are imported with it.

interface AdventureSource<Foe> {
  id: string;
  name: string;
  clock: ClockTerms;
  /** Names in the compendium of places. */
  places?: string[];
  people: Record<string, PersonSource>;
  leader: Record<string, Foe>;
  /** The fight has one of these for each character. */
  follower: Record<string, Foe>;
}

const LARGEST_PARTY = 5;

/** The UUIDs of the compendium entries that a page may link to, by name. */
function linkable(): [string, string][] {
  const packs = { Item: { gear, weapons, spells, places }, Actor: { foes }, RollTable: { prompts } };
  return Object.entries(packs).flatMap(([type, sources]) =>
    Object.entries(sources).flatMap(([pack, entries]) =>
      entries().map((entry): [string, string] => [
        entry.name,
        `Compendium.fail-forward.${pack}.${type}.${idOf(pack, entry)}`,
      ]),
    ),
  );
}

/** Turns `@[Name]` and `@[Name]{label}` into links to the adventure's own actors, or to compendium entries. */
function linked(html: string, actors: Entry[]): string {
  const uuids = new Map([...linkable(), ...actors.map(({ name, _id }): [string, string] => [name, `Actor.${_id}`])]);
  return html.replace(/\s+/g, " ").replace(/@\[(.+?)](?:{(.+?)})?/g, (_link, name: string, label = name) => {
    if (!uuids.has(name)) throw new Error(`An adventure links to "${name}", which does not exist.`);
    return `@UUID[${uuids.get(name)}]{${label}}`;
  });
}

function adventure<Foe>(file: string, build: (name: string, source: Foe) => Entry): Entry {
  const { id, name, clock, ...cast } = readSource<AdventureSource<Foe>>(`adventures/${file}`);
  const withId = (entry: Entry): Entry => ({ ...entry, _id: idOf(id, entry) });
  const sites = (cast.places ?? []).map((place) => withId(named(places(), "place", place)));
  const people = Object.entries(cast.people).map((each) => withId(person(...each)));
  const followers = Object.entries(cast.follower).flatMap(([called, source]) =>
    Array.from({ length: LARGEST_PARTY }, (_, index): [string, Foe] => [`${called} ${index + 1}`, source]),
  );
  const fighters = [...Object.entries(cast.leader), ...followers].map((each) => withId(build(...each)));
  const html = linked(readFileSync(`${SOURCES}/adventures/${file}.html`, "utf8"), [...people, ...fighters]);
  const flags = { "fail-forward": { adventure: { clock, places: sites, people, foes: fighters } } };
  return { _id: id, name, flags, pages: inOrder(pagesOf(html)) };
}

export function adventures(): Entry[] {
  return [adventure("wrong-bell", foe), adventure("one-short", opponent)];
}
