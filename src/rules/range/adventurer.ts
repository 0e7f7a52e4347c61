import { sameName } from "../names.ts";
import { commaSeparated } from "../typed-text.ts";
import type { ActiveEffects } from "../table/effect-bonuses.ts";

export interface Group {
  id: string;
  name: string;
  /** What a new wound in this group is called. */
  wound: string;
}

/** What a skill is used for. Rules find Wealth and First Aid by role, because names are edited and translated. */
export const ROLES = ["ordinary", "wealth", "firstAid"] as const;
export type Role = (typeof ROLES)[number];

export interface Skill {
  id: string;
  name: string;
  group: string;
  role: Role;
  level: number;
  /** Its id in the world's list, which stays when it is renamed or translated. */
  origin?: string;
}

export const QUALITIES = ["good", "plain", "bad"] as const;

/** What a hard success does with it: gear takes wear, a supply is used up, and a contact is called in. */
export const GEAR_KINDS = ["gear", "supply", "contact"] as const;

export interface Gear {
  id: string;
  name: string;
  kind: (typeof GEAR_KINDS)[number];
  quality: (typeof QUALITIES)[number];
  quantity: number;
  /** In a stack, the wear of the one in use. */
  wear: number;
  /** The wear at which it breaks. */
  maxWear: number;
  /** Gained by each roll that uses it. */
  corruption?: number;
}

export interface Trait {
  id: string;
  name: string;
  modifier: number;
  /** Gained by each roll that uses it. */
  corruption?: number;
  /** Skills by origin or name, with commas between them. */
  suits?: string;
}

export function suitsSkill({ suits = "" }: Trait, { name, origin }: Skill): boolean {
  return commaSeparated(suits).some((each) => sameName(each, name) || (!!origin && sameName(each, origin)));
}

/** An adventurer's starting values: what the ledger is replayed over. */
export interface AdventurerStart {
  name: string;
  fatigue: number;
  corruption: number;
  groups: Group[];
  skills: Skill[];
  gear: Gear[];
  traits: Trait[];
}

/** Something that an entry gave. `from` is that entry's key. */
export interface Mark {
  id: string;
  from: string;
  name: string;
}

export interface Wound extends Mark {
  group: string;
  /** The key of the entry that stabilised it. */
  stabilised?: string;
}

export interface Adventurer extends AdventurerStart {
  wounds: Wound[];
  scars: (Mark & { group: string })[];
  /** Unspent experiences, oldest first. */
  experience: Mark[];
  /** The keys of entries that spent an experience which another tab had just spent. */
  spentTwice: string[];
  activeEffects?: ActiveEffects;
}

export function activeWounds(adventurer: Adventurer, group?: string): Wound[] {
  return adventurer.wounds.filter((wound) => !wound.stabilised && (group === undefined || wound.group === group));
}

/** A skill's group. Wealth has none, whatever its item says. */
export function groupOf(adventurer: AdventurerStart, skill: Skill): Group | undefined {
  return skill.role === "wealth" ? undefined : adventurer.groups.find((group) => group.id === skill.group);
}

/** The groups that any of these adventurers has, one for each id. */
export function groupsOf(adventurers: readonly AdventurerStart[]): Group[] {
  return [...new Map(adventurers.flatMap(({ groups }) => groups.map((group) => [group.id, group] as const))).values()];
}

export function skillsIn(adventurer: AdventurerStart, group: string): Skill[] {
  return adventurer.skills.filter((skill) => groupOf(adventurer, skill)?.id === group);
}

export function isBroken(gear: Gear): boolean {
  return gear.kind === "gear" && gear.wear >= gear.maxWear;
}

/** The modifier that gear gives. Broken gear gives no bonus, but bad gear keeps its penalty. */
export function gearBonus(gear: Gear): number {
  if (gear.quantity < 1) return 0;
  if (gear.quality === "bad") return -1;
  return gear.quality === "good" && !isBroken(gear) ? 1 : 0;
}

export function canWear(gear: Gear): boolean {
  return gear.quantity > 0 && !isBroken(gear);
}

/** The most wounds or experiences that one entry gives or takes. */
export const MAX_MARKS = 20;
