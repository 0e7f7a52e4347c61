import * as v from "valibot";
import { kind, optionalString, reference, strings, trueOrAbsent, whole, type EntryOf } from "../ledger/entry.ts";
import { difficulty } from "../table/kinds.ts";

export const TRAITS = ["combat", "wisdom", "intellect", "charisma"] as const;
export type Trait = (typeof TRAITS)[number];
export const GAUGES = ["energy", "health"] as const;
export const ACTIVITIES = ["rest", "training", "crafting", "goal", "consequence"] as const;
/** How much of an attack's damage is applied. */
export const SHARES = ["full", "half", "none"] as const;
export type Share = (typeof SHARES)[number];

const amount = { to: v.optional(whole), by: v.optional(whole) };
const change = v.variant("type", [
  v.object({ type: v.picklist(GAUGES), ...amount }),
  v.object({ type: v.picklist(["bonus", "shots", "quantity"]), id: v.string(), name: v.string(), ...amount }),
  v.object({ type: v.literal("status"), name: v.string() }),
  // With `reword` it renames a consequence that is open, and opens none.
  v.object({ type: v.literal("consequence"), id: v.string(), name: v.string(), reword: trueOrAbsent }),
  v.object({ type: v.picklist(["lift", "close"]), id: v.string(), name: v.string() }),
]);
export type Change = v.InferOutput<typeof change>;
/** What an entry does to a worldliner. */
const changes = v.optional(v.array(change));

export function changesOf(entry: { kind: string; changes?: Change[] }): readonly Change[] {
  return entry.changes ?? [];
}

const die = v.pipe(whole, v.minValue(2), v.maxValue(20));
const face = v.pipe(whole, v.minValue(1));
const trait = v.picklist(TRAITS);

const bonus = v.object({
  source: v.picklist(["training", "equipment", "circumstance", "effect"]),
  value: whole,
  label: optionalString,
});
export type Bonus = v.InferOutput<typeof bonus>;

/** With `waits`, the die counts only once the GA allows it. */
const loan = v.object({ name: v.string(), trait, die, face, typed: trueOrAbsent, waits: trueOrAbsent });
export type Loan = v.InferOutput<typeof loan>;

/** Energy spent beyond what was left. It warns, and never blocks. */
const overspent = v.optional(whole);

const share = v.optional(v.picklist(SHARES));

export const Check = kind("check", {
  skill: optionalString,
  trait,
  die,
  edge: v.optional(v.picklist(["advantage", "disadvantage"])),
  faces: v.pipe(v.array(face), v.minLength(1), v.maxLength(2)),
  bonuses: v.array(bonus),
  difficulty,
  /** It was rolled while a total below the partial number failed. */
  harshFails: trueOrAbsent,
  typed: trueOrAbsent,
  /** A die that was lent before the roll. */
  loan: v.optional(loan),
  sum: trueOrAbsent,
  attack: trueOrAbsent,
  /** An attack's target, its weapon's name, and the damage of a full success. */
  target: v.optional(reference),
  weapon: optionalString,
  damage: v.optional(whole),
  overspent,
  changes,
});
export type Check = EntryOf<typeof Check>;

/** On the augmenter's actor: a die lent after the roll. */
export const Augment = kind("augment", { roller: v.string(), loan });
export type Augment = EntryOf<typeof Augment>;
/** Keeps a lent die on the checker's own actor, so that it outlives the augmenter. */
export const LoanSeal = kind("loanSeal", { loan });
export const BonusAmend = kind("bonusAmend", { bonus });
/** Only what it names changes. */
export const CheckRuling = kind("checkRuling", {
  difficulty: v.optional(difficulty),
  sum: v.optional(v.boolean()),
  veto: v.optional(v.boolean()),
  failure: v.optional(v.boolean()),
});
export const Consequence = kind("consequence", { changes });
export const Spend = kind("spend", { cost: whole, overspent, changes });
/** On the target's actor: an attack's damage, as the `share` that was applied when the result suggested `due`. */
export const Damage = kind("damage", { attacker: optionalString, share, due: share, changes });
export type Damage = EntryOf<typeof Damage>;
/** Reloading a weapon, or using up a healing item. */
export const ItemUse = kind("itemUse", { item: v.string(), reload: trueOrAbsent, overspent, changes });
/** Using up a healing item on someone else, whose owner accepts it. */
export const Healing = kind("healing", { item: v.string(), target: reference, heals: whole, changes });
export type Healing = EntryOf<typeof Healing>;
/** On the patient's actor: the healing that it is `about`. */
export const Healed = kind("healed", { healer: v.string(), changes });
export const Refresh = kind("refresh", { changes });
/** A character has finished acting in the `step`th phase of the fight that it is `about`. */
export const TurnEnd = kind("turnEnd", { step: whole });
export const WorldlinerEdit = kind("worldlinerEdit", { changes });
/** What a character does in the Downtime Phase that it is `about`. */
export const Activity = kind("activity", { activity: v.picklist(ACTIVITIES), item: optionalString, changes });
export type Activity = EntryOf<typeof Activity>;

// On the party.

export const StandingTd = kind("standingTd", { difficulty: v.optional(difficulty) });
export const Downtime = kind("downtime", {});
export const DowntimeClose = kind("downtimeClose", {});

export type Side = 0 | 1;
const side = v.picklist([0, 1]);
export const Team = kind("team", { member: reference, side });
const teamDice = v.array(v.object({ name: v.string(), die, face }));
export const MomentumRoll = kind("momentumRoll", { teams: v.tuple([teamDice, teamDice]), typed: trueOrAbsent });
export type MomentumRoll = EntryOf<typeof MomentumRoll>;
/** A broken tie, or momentum stolen: `side` holds it from round `since`. */
export const MomentumShift = kind("momentumShift", { side, since: whole });
/** The fight has moved on to its `step`th phase, counting from 0. A refresh phase lists the UUIDs of those it `refills`. */
export const Phase = kind("phase", { step: whole, refills: v.optional(strings) });
export type Phase = EntryOf<typeof Phase>;

/** Ends the fight that it is `about`, with how it stood then. `pending` has the ids of the attacks whose damage had not landed. */
export const FightSummary = kind("fightSummary", {
  rounds: whole,
  fighters: v.array(v.object({ name: v.string(), uuid: optionalString, damage: whole, down: trueOrAbsent })),
  pending: v.array(v.object({ id: v.string(), name: v.string(), count: whole })),
});
export type FightSummary = EntryOf<typeof FightSummary>;

export const WORLDLINES_KINDS = [
  Check,
  Augment,
  LoanSeal,
  BonusAmend,
  CheckRuling,
  Consequence,
  Spend,
  Damage,
  ItemUse,
  Healing,
  Healed,
  Refresh,
  TurnEnd,
  WorldlinerEdit,
  Activity,
  StandingTd,
  Downtime,
  DowntimeClose,
  Team,
  MomentumRoll,
  MomentumShift,
  Phase,
  FightSummary,
];
