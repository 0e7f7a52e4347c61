import { entriesOf, flag, list, oneOf, onlyKnown, optionalText, wholeNumber } from "../../input.ts";
import { refuse } from "../../refusal.ts";
import { effectTotal } from "../../table/effect-bonuses.ts";
import { activeWounds, groupOf, MAX_MARKS, type Adventurer } from "../adventurer.ts";
import { HIT_BY, MAX_ARMOUR, type Foe } from "../combat/foe.ts";
import type { Round } from "../combat/proposal.ts";
import { woundedGroup } from "../combat/summary.ts";
import { USUAL_RULES, type HouseRules } from "../house-rules.ts";
import { MAX_LEVEL, MAX_WEARINESS, MIN_LEVEL } from "../odds.ts";

// What a forecast is made from: a round in play, or the terms that another program gives.

/** The house rules that a forecast depends on. One that is left out is as usual. */
type PushTerms = Partial<Pick<HouseRules, "pushFatigue" | "offerPush">>;

/** A fight, reduced to the numbers that decide it. Foes, characters and groups go by their places in these lists. */
export interface Encounter extends PushTerms {
  party: Character[];
  foes: Pick<Foe, "armour" | "hitBy">[];
  threats: { foes: number[]; fatigue: number; wounds: number; victims: { who: number; group: number }[] }[];
  criticalOnFive: boolean;
}

export interface Character {
  fatigue: number;
  /** For each group, the modifier of its best skill. The first is for skills in no group, which take no wounds. */
  modifiers: number[];
}

const NO_SKILL = -1;

function characterOf(adventurer: Adventurer): Character {
  const skills = adventurer.skills.filter(({ role }) => role !== "wealth");
  const modifiers = [undefined, ...adventurer.groups].map((group) => {
    const levels = skills.filter((skill) => groupOf(adventurer, skill) === group).map(({ level }) => level);
    const wounds = group ? activeWounds(adventurer, group.id).length : 0;
    return Math.max(NO_SKILL, ...levels) - wounds + (levels.length && effectTotal(adventurer, group?.id));
  });
  return { fatigue: adventurer.fatigue, modifiers };
}

/** The fight from the start of this round, without characters who are away and foes that have fallen or fled. */
export function encounterOf({ fighters, enemies, threats }: Round, criticalOnFive: boolean): Encounter {
  const party = fighters.filter(({ away }) => !away);
  const foes = enemies.filter(({ foe }) => foe.status === "fighting" && !foe.fleeing);
  const places = (wanted: readonly { uuid: string }[], among: readonly { uuid: string }[]): number[] =>
    among.flatMap(({ uuid }, at) => (wanted.some((each) => each.uuid === uuid) ? at : []));
  return {
    party: party.map(({ adventurer }) => characterOf(adventurer)),
    foes: foes.map(({ foe: { armour, hitBy } }) => ({ armour, hitBy })),
    threats: threats.flatMap(({ harm, ...threat }) => {
      const behind = places(threat.foes, foes);
      if (!harm || (threat.foes.length && !behind.length)) return [];
      const victims = party.flatMap(({ ledger, adventurer }, who) => {
        if (!threat.victims.some(({ uuid }) => uuid === ledger.uuid)) return [];
        return { who, group: 1 + adventurer.groups.findIndex((group) => group === woundedGroup(adventurer, harm)) };
      });
      return { foes: behind, fatigue: harm.fatigue, wounds: harm.wounds, victims };
    }),
    criticalOnFive,
  };
}

/** A fight for `forecast`. A number that is left out is 0. */
export interface ForecastTerms extends PushTerms {
  /** `levels` has the best skill of each group, and `wounds` its active wounds, by the group's name. */
  party: { levels: Record<string, number>; wounds?: Record<string, number>; fatigue?: number }[];
  foes: { armour?: number; hitBy?: Foe["hitBy"] }[];
  /** `foes` and `victims` are places in the two lists above. Wounds fall on `group`, or else on the victim's first. */
  threats?: { foes?: number[]; victims: number[]; wounds?: number; fatigue?: number; group?: string }[];
  criticalOnFive?: boolean;
}

function readCharacter(terms: ForecastTerms["party"][number]): Character {
  onlyKnown(terms, ["levels", "wounds", "fatigue"]);
  const { levels, wounds = {}, fatigue = 0 } = { ...terms };
  const groups = list(entriesOf(levels, "level"), "level");
  if (!groups.length) refuse("blank", { field: "level" });
  onlyKnown(wounds, Object.keys(levels));
  const hurt = new Map(entriesOf(wounds, "wounds"));
  const modifiers = groups.map(
    ([group, level]) =>
      wholeNumber(level, "level", MIN_LEVEL, MAX_LEVEL) - wholeNumber(hurt.get(group) ?? 0, "wounds", 0, MAX_LEVEL + 1),
  );
  return { fatigue: wholeNumber(fatigue, "fatigue", 0, MAX_WEARINESS), modifiers: [NO_SKILL, ...modifiers] };
}

export function readEncounter(terms: ForecastTerms): Encounter {
  onlyKnown(terms, ["party", "foes", "threats", "criticalOnFive", "pushFatigue", "offerPush"]);
  const { pushFatigue = USUAL_RULES.pushFatigue, offerPush = USUAL_RULES.offerPush } = { ...terms };
  const { party: characters, foes: enemies, threats, criticalOnFive } = { ...terms };
  const party = list(characters, "characters").map(readCharacter);
  const foes = list(enemies, "foes").map((foe) => {
    onlyKnown(foe, ["armour", "hitBy"]);
    const { armour = 0, hitBy = "any" } = { ...foe };
    return { armour: wholeNumber(armour, "armour", 0, MAX_ARMOUR), hitBy: oneOf(hitBy, "foes", HIT_BY) };
  });
  const places = (given: number[] | undefined, field: string, among: readonly unknown[]): number[] =>
    list(given, field).map((at) => wholeNumber(at, field, 0, among.length - 1));
  const readThreat = (threat: NonNullable<typeof threats>[number]): Encounter["threats"][number] => {
    onlyKnown(threat, ["foes", "victims", "wounds", "fatigue", "group"]);
    const { foes: behind, victims, wounds = 0, fatigue = 0, group } = { ...threat };
    const name = optionalText(group, "group") ?? "";
    return {
      foes: places(behind, "foes", foes),
      wounds: wholeNumber(wounds, "wounds", 0, MAX_MARKS),
      fatigue: wholeNumber(fatigue, "fatigue", 0, MAX_WEARINESS),
      victims: places(victims, "characters", party).map((who) => ({
        who,
        group: 1 + Math.max(0, Object.keys(characters[who]?.levels ?? {}).indexOf(name)),
      })),
    };
  };
  return {
    party,
    foes,
    threats: list(threats, "threat").map(readThreat),
    criticalOnFive: flag(criticalOnFive, "option"),
    pushFatigue: wholeNumber(pushFatigue, "fatigue", 0, MAX_WEARINESS),
    offerPush: flag(offerPush, "option"),
  };
}
