import { refuse } from "./refusal.ts";
import { plainText } from "./typed-text.ts";

export interface Named {
  name: string;
}

// The locale is fixed, so that every client finds the same thing.
const ANY_CASE = new Intl.Collator("en", { sensitivity: "accent" });
const ANY_ACCENT = new Intl.Collator("en", { sensitivity: "base" });

function plainName(name: string): string {
  return plainText(name).normalize("NFKC");
}

/** Whether two names are one, whatever their letter case, spacing and encoding. An accent tells them apart. */
export function sameName(a: string, b: string): boolean {
  return a === b || ANY_CASE.compare(plainName(a), plainName(b)) === 0;
}

/** A list's names in the collator's order. `given` is each name as the list had it. */
type Index = { at: number; given: string; plain: string }[];

// A command may look up many names in one list, so the list is sorted once.
const indexes = new WeakMap<readonly Named[], Index>();

function indexOf(things: readonly Named[]): Index {
  const known = indexes.get(things);
  if (known?.length === things.length && known.every(({ at, given }) => things[at]?.name === given)) return known;
  const index = things
    .map(({ name }, at) => ({ at, given: name, plain: plainName(name) }))
    .sort((a, b) => ANY_ACCENT.compare(a.plain, b.plain));
  indexes.set(things, index);
  return index;
}

/** The things whose names differ from `typed` in letter case and accents at most. */
function nearTo<T extends Named>(things: readonly T[], typed: string): T[] {
  const index = indexOf(things);
  const order = (place: number): number => ANY_ACCENT.compare(index[place]?.plain ?? "", typed);
  let [from, to] = [0, index.length];
  while (from < to) {
    const middle = (from + to) >> 1;
    if (order(middle) < 0) from = middle + 1;
    else to = middle;
  }
  while (to < index.length && order(to) === 0) to++;
  return index.slice(from, to).flatMap(({ at }) => things[at] ?? []);
}

/** The things that a typed name fits best: as it is, else in any letter case, else with any accents. */
export function allNamed<T extends Named>(things: readonly T[], wanted: string): T[] {
  const exact = things.filter(({ name }) => name === wanted);
  if (exact.length) return exact;
  const typed = plainName(wanted);
  const near = nearTo(things, typed);
  const closest = [
    near.filter(({ name }) => plainName(name) === typed),
    near.filter(({ name }) => sameName(name, wanted)),
  ];
  return closest.find((found) => found.length) ?? near;
}

/** The first thing of that name. It refuses a name that fits two different ones equally well. */
export function findNamed<T extends Named>(things: readonly T[], wanted: unknown): T | undefined {
  if (typeof wanted !== "string") return undefined;
  const [first, ...rest] = allNamed(things, wanted);
  const other = first && rest.find(({ name }) => !sameName(name, first.name));
  return other ? refuse("ambiguousName", { value: wanted, first: first.name, second: other.name }) : first;
}

/** Gathers the things that have the same name, each set in its original order. It sorts, so a long list stays quick. */
export function groupByName<T extends Named>(things: readonly T[]): T[][] {
  const sorted = things
    .map((thing) => ({ thing, name: plainName(thing.name) }))
    .sort((a, b) => ANY_CASE.compare(a.name, b.name));
  const groups: T[][] = [];
  sorted.forEach(({ thing, name }, index) => {
    const before = sorted[index - 1];
    if (before && ANY_CASE.compare(before.name, name) === 0) groups.at(-1)?.push(thing);
    else groups.push([thing]);
  });
  return groups;
}

/** A name that an earlier thing in the list has too. */
export function repeatedName(things: readonly Named[]): string | undefined {
  return groupByName(things).find((group) => group.length > 1)?.[1]?.name;
}

/** The things with their repeated names numbered: "Injured", "Injured 2". */
export function numbered<T extends Named>(things: readonly T[]): T[] {
  const taken = new Set(things.map(({ name }) => name));
  const names = new Map<T, string>();
  for (const [, ...repeats] of groupByName(things)) {
    let count = 2;
    for (const thing of repeats) {
      while (taken.has(`${thing.name} ${count}`)) count++;
      names.set(thing, `${thing.name} ${count++}`);
    }
  }
  return things.map((thing) => (names.has(thing) ? { ...thing, name: names.get(thing) } : thing));
}
