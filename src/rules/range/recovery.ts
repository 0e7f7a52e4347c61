import { oneOf, quote } from "../input.ts";
import type { Draft, Links, Place } from "../ledger/entry.ts";
import { refuse } from "../refusal.ts";
import { activeWounds, skillsIn, type Adventurer, type Skill, type Wound } from "./adventurer.ts";
import { weariness, type Effect } from "./effects.ts";
import { findGroup } from "./find.ts";
import { USUAL_RULES } from "./house-rules.ts";
import { Rest, Scar } from "./kinds.ts";
import { MIN_LEVEL } from "./odds.ts";

/** The effects that clear these wounds, and the entries that must then stay. */
export function healing(wounds: readonly Wound[]): { effects: Effect[]; needs: string[] } {
  return {
    effects: wounds.map(({ id, name }) => ({ type: "heal", id, name })),
    needs: [...new Set(wounds.flatMap(({ from, stabilised }) => (stabilised ? [from, stabilised] : [from])))],
  };
}

export function canScar(adventurer: Adventurer, group: string): boolean {
  const active = activeWounds(adventurer, group).length;
  return active > 0 && skillsIn(adventurer, group).some(({ level }) => active > level);
}

/** The wounds that a scar clears, and the skills that lose a level. */
export function scarPrice(
  adventurer: Adventurer,
  group: string,
  clearsAll: boolean,
): { wounds: Wound[]; skills: Skill[] } {
  return {
    wounds: adventurer.wounds.filter((wound) => clearsAll || wound.group === group),
    skills: skillsIn(adventurer, group).filter(({ level }) => level > MIN_LEVEL),
  };
}

export function draftScar(
  adventurer: Adventurer,
  wanted: unknown,
  text: string | undefined,
  clearsAll: boolean,
): Draft {
  const group = findGroup(adventurer, wanted);
  if (!canScar(adventurer, group.id)) refuse("noScar", { name: adventurer.name, group: group.name });
  const { wounds, skills: dropped } = scarPrice(adventurer, group.id, clearsAll);
  const { effects, needs } = healing(wounds);
  const previous = adventurer.scars.findLast((scar) => clearsAll || scar.group === group.id);
  const rivalry = clearsAll ? "all" : group.id.replace(/[^a-z\d]/gi, (sign) => `-${sign.charCodeAt(0)}-`);
  return Scar.draft({
    // Tabs may disagree on which wounds there are, but a repeat always follows the same earlier scar.
    topic: `scar-${rivalry}-${previous?.id ?? 0}`,
    needs,
    effects: [
      { type: "scar", group: group.id, name: group.name, text },
      ...effects,
      ...dropped.map(({ id, name }): Effect => ({ type: "level", id, name, by: -1 })),
    ],
  });
}

/** Somewhere to rest, with the change in corruption that each rest there brings. */
export interface RestPlace {
  id: string;
  name: string;
  sheltered: boolean;
  corruption: number;
}

export interface RestOptions {
  place?: Pick<RestPlace, "name" | "corruption"> & Partial<RestPlace>;
  /** The fatigue that a short rest lifts. */
  restFatigue?: number;
  /** A short rest lifts fatigue only somewhere protected and warm. By default the place says. */
  sheltered?: boolean;
  /** A long rest's change in corruption. */
  corruption?: number;
  /** The ids of stabilised wounds that a long rest leaves untreated. */
  keep?: readonly string[];
}

export function draftRest(adventurer: Adventurer, wanted: unknown, options: RestOptions, extra?: Links & Place): Draft {
  const length = oneOf(wanted, "rest", ["short", "long"]);
  const { place, sheltered = place?.sheltered, corruption: by = 0, restFatigue = USUAL_RULES.restFatigue } = options;
  const exposure = weariness("corruption", by + (place?.corruption ?? 0));
  const text = place?.name;
  const { name, wounds } = adventurer;
  const { keep = [] } = options;
  for (const id of keep)
    if (!wounds.some((wound) => wound.id === id)) refuse("unknownWound", { name, wound: quote(id) });
  if (length === "short") {
    if (by) refuse("shortCorruption");
    return Rest.draft({
      length,
      text,
      effects: [...weariness("fatigue", sheltered ? -restFatigue : 0), ...exposure],
      ...extra,
    });
  }
  const { effects, needs } = healing(wounds.filter(({ id, stabilised }) => stabilised && !keep.includes(id)));
  return Rest.draft({
    length,
    text,
    effects: [{ type: "fatigue", to: 0 }, ...exposure, ...effects],
    ...extra,
    needs: [...needs, ...(extra?.needs ?? [])],
  });
}
