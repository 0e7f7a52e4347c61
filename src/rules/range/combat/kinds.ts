import * as v from "valibot";
import { kind, optionalString, reference, strings, trueOrAbsent, whole, type EntryOf } from "../../ledger/entry.ts";
import { RELEASE_FIELDS } from "../../ledger/kinds.ts";
import { effects, STATUSES } from "../effects.ts";
import { helpers, OUTCOMES } from "../kinds.ts";

// On a combatant's actor.

export const Pass = kind("pass", {});
/** One more action in the round that it is `about`. */
export const Grant = kind("grant", {});
/** Moves this character's action before another's, in the round that it is `about`. */
export const Reorder = kind("reorder", { before: reference });
/** Takes the kill that a critical offered. */
export const Kill = kind("kill", {});

const releaseShape = {
  ...RELEASE_FIELDS,
  /** For each roll that it closes, by key, who had helped. */
  closes: v.optional(v.record(v.string(), helpers)),
  effects,
};
export const RoundRelease = kind("release", { ...releaseShape, number: v.optional(whole) });
export type ReleaseFields = v.InferOutput<v.ObjectSchema<typeof releaseShape, undefined>>;

/** On a foe: an attack or a killing outside any round, accepted. */
export const Hit = kind("hit", {
  attacker: v.string(),
  /** What its writer expected it to do. */
  effects,
  /** What was done, which replay judges. `armour` is the foe's full armour then, so that editing that later revives nobody. */
  blow: v.optional(v.object({ armour: whole, kill: trueOrAbsent, finish: trueOrAbsent })),
});

// On the party, each `about` its fight.

const harm = v.object({ wounds: whole, fatigue: whole, group: optionalString });
export type Harm = v.InferOutput<typeof harm>;

/** One version of a threat. The latest that was written by round `since` holds, so threats carry over. */
export const Threat = kind("threat", {
  id: v.string(),
  since: whole,
  foes: v.array(reference),
  victims: v.array(reference),
  harm: v.optional(harm),
  /** The clock that it ticks each time it comes true. */
  tick: v.optional(v.object({ id: v.string(), steps: whole })),
  removed: trueOrAbsent,
  /** How the fittest of its foes stood when it was written, if none was fighting. It lapses only once they are worse off. */
  despite: v.optional(v.picklist(["fleeing", "out", "dead"])),
});
export type Threat = EntryOf<typeof Threat>;

/** A round as the GM told it, with the threats that players could know of then. A rewording follows up the first. */
export const RoundPost = kind("roundPost", {
  number: whole,
  threats: v.array(
    v.object({
      text: v.string(),
      from: v.optional(strings),
      victims: strings,
      harm: v.optional(harm),
      clock: optionalString,
    }),
  ),
});
export type RoundPost = EntryOf<typeof RoundPost>;

const FOE_RESULTS = ["withstands", "flees", ...STATUSES] as const;

/** What a round's summary shows. `deeds` is the stored name for its actions. A hidden roll keeps only its id. */
const roundSummary = v.object({
  deeds: v.array(
    v.object({
      name: v.string(),
      did: v.picklist(["roll", "help", "pass", "nothing", "hidden"]),
      id: optionalString,
      skill: optionalString,
      /** The foe, patient or roller that it was aimed at. */
      at: optionalString,
      outcome: v.optional(v.picklist(OUTCOMES)),
      critical: trueOrAbsent,
      /** What landed on the character. */
      effects,
    }),
  ),
  foes: v.array(
    v.object({
      uuid: optionalString,
      name: v.string(),
      result: v.picklist(FOE_RESULTS),
      armour: v.optional(whole),
      /** It was fleeing already. */
      fleeing: trueOrAbsent,
      /** The ids of the successes that hit it, and of those that were aimed at it and hit nobody. */
      hitBy: v.optional(strings),
      missedBy: v.optional(strings),
    }),
  ),
  threats: v.array(
    v.object({
      id: optionalString,
      text: v.string(),
      happens: v.boolean(),
      /** The names of its foes, as far as the players know them. */
      from: v.optional(strings),
      victims: strings,
      harm: v.optional(harm),
      /** For each victim, the fatigue that landed. */
      fatigue: v.optional(v.array(whole)),
      /** For each victim, the name of the group that took the wounds. It is blank for one who has no group. */
      groups: v.optional(strings),
    }),
  ),
  /** By UUID, the targets whose names have changed since they were rolled against. */
  renamed: v.optional(v.record(v.string(), v.string())),
});
export type RoundSummary = v.InferOutput<typeof roundSummary>;

/** Where a plan departed from the proposals. It is kept to be offered again after a rewind. */
const departures = v.object({
  hits: v.record(v.string(), v.nullable(v.string())),
  armour: v.record(v.string(), whole),
  flee: strings,
  threats: v.record(v.string(), v.partial(v.object({ ...harm.entries, happens: v.boolean(), victims: strings }))),
});
export type Departures = v.InferOutput<typeof departures>;

/** Everything that resolving a round will do, written before any of it is done. */
export const Plan = kind("plan", {
  number: whole,
  releases: v.array(v.object({ uuid: v.string(), ...releaseShape })),
  story: roundSummary,
  departures: v.optional(departures),
});
export type Plan = EntryOf<typeof Plan>;

export const Aftermath = kind("aftermath", {
  survivors: v.array(reference),
  /** The UUIDs of the foes whose gear its card lists, once they are defeated. */
  foes: v.optional(v.array(v.string())),
});
export type Aftermath = EntryOf<typeof Aftermath>;

export const FATES = ["spare", "question", "leave", "kill"] as const;
export const Fate = kind("fate", { foe: reference, fate: v.picklist(FATES) });
export type Fate = EntryOf<typeof Fate>;

export const COMBAT_KINDS = [Pass, Grant, Reorder, Kill, RoundRelease, Hit, Threat, RoundPost, Plan, Aftermath, Fate];
