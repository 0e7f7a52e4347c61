import * as v from "valibot";
import { kind, optionalString, reference, strings, trueOrAbsent, whole, type EntryOf } from "../ledger/entry.ts";
import { effects } from "./effects.ts";
import { FAILURE_OPTIONS } from "./failure-options.ts";

export const OUTCOMES = ["open", "success", "helped", ...FAILURE_OPTIONS, "overspent", "failure", "undone"] as const;
export type Outcome = (typeof OUTCOMES)[number];

const SOURCES = [
  "level",
  "wounds",
  "circumstance",
  "gear",
  "trait",
  "experience",
  "stabilised",
  "helpers",
  "effect",
] as const;
const modifier = v.object({ source: v.picklist(SOURCES), value: whole, label: optionalString });
export type Modifier = v.InferOutput<typeof modifier>;

const face = v.pipe(whole, v.minValue(1), v.maxValue(6));

/** Two dice and the values that applied when they were rolled. Entries store it as `throw`. */
const rolledDice = v.object({
  skill: v.object({ id: v.string(), name: v.string(), wealth: trueOrAbsent }),
  dice: v.tuple([face, face]),
  modifiers: v.array(modifier),
  fatigue: whole,
  corruption: whole,
  /** The faces were rolled elsewhere. */
  typed: trueOrAbsent,
  /** Criticals were on a sum of 5, not on doubles. */
  onFive: trueOrAbsent,
});
export type RolledDice = v.InferOutput<typeof rolledDice>;

/** What each helper did, kept with whatever closes a roll so that it no longer depends on their actors. */
export const helpers = v.array(
  v.object({ id: v.string(), name: v.string(), part: v.picklist(["bonus", "saved", "failed", "owes"]) }),
);
export type Helper = v.InferOutput<typeof helpers>[number];

// The columns of a roll's stored rows, which save space because most of a ledger is rolls. See `ledger/rows.ts`.
const ROLL_ROWS = {
  throw: ["skill", "dice", "modifiers", "fatigue", "corruption", "typed", "onFive"],
  skill: ["id", "name", "wealth"],
  "modifiers[]": ["source", "value", "label"],
  "effects[]": ["type", "id", "name", "by", "group"],
  target: ["uuid", "name"],
  hide: ["mode", "user"],
};

export const SkillRoll = kind(
  "roll",
  {
    throw: rolledDice,
    target: v.optional(reference),
    /** The target's wound, when this is first aid. */
    wound: optionalString,
    /** The id of the threat that it tries to stop. */
    threat: optionalString,
    /** Takes the kill if a critical offers it. */
    kill: trueOrAbsent,
    /** The target was already out when the dice were rolled, so a success kills. */
    finish: trueOrAbsent,
    /** The key of the twist that it retries. */
    retry: optionalString,
    effects,
  },
  ROLL_ROWS,
);
export type SkillRoll = EntryOf<typeof SkillRoll>;

/** On the helper's actor. Without dice it offers the +1; `saw` lists the helps that its writer knew of. */
export const Help = kind(
  "help",
  { roller: v.string(), saw: strings, throw: v.optional(rolledDice), effects },
  ROLL_ROWS,
);
export type Help = EntryOf<typeof Help>;

/** The roll of a helper who offered the +1 just after someone else. */
export const OwedRoll = kind("owedRoll", { throw: rolledDice, effects }, ROLL_ROWS);

export const Choice = kind("choice", { option: v.picklist(FAILURE_OPTIONS), helpers: v.optional(helpers), effects });
export type Choice = EntryOf<typeof Choice>;

/** How corruption showed on the roll that it follows up. The latest counts. */
export const PromptNote = kind("promptNote", {});

/** Copies a roll's help to the roller's own actor. */
export const Seal = kind("seal", { helpers });
export const Amend = kind("amend", { modifier, effects });
export const Ruling = kind("ruling", { outcome: v.picklist(["success", "failure"]), effects });
export type Ruling = EntryOf<typeof Ruling>;
/** The GM discounts one help. */
export const Strike = kind("strike", { help: v.string(), name: v.string() });

/** On the patient's actor: first aid, accepted. */
export const Treatment = kind("treatment", { healer: v.string(), effects });
export const Scar = kind("scar", { effects });
export const Rest = kind("rest", { length: v.picklist(["short", "long"]), effects });
export const Edit = kind("edit", { effects });
/** What the GM gives or takes. */
export const Adjustment = kind("adjustment", { effects });

export const RANGE_KINDS = [
  SkillRoll,
  Help,
  OwedRoll,
  Choice,
  PromptNote,
  Seal,
  Amend,
  Ruling,
  Strike,
  Treatment,
  Scar,
  Rest,
  Edit,
  Adjustment,
];
