import { onlyKnown } from "../../../rules/input.ts";
import type * as commands from "../index.ts";

type Commands = typeof commands;
type Last<List> = List extends [...unknown[], infer Member] ? Member : never;
type OptionOf<Name extends keyof Commands> = keyof NonNullable<Last<Required<Parameters<Commands[Name]>>>>;

export const THROW = ["modifier", "circumstances", "gear", "traits", "experience", "dice"] as const;
const TD = ["td", "partial"] as const;
const DECISIONS = ["round", "hits", "armour", "flee", "threats"] as const;
const DESTINATION = ["name", "actor", "player"] as const;
export const CHECK_OPTIONS = [
  ...TD,
  "bonus",
  "equipment",
  "advantage",
  "disadvantage",
  "augment",
  "text",
  "mode",
  "dice",
] as const;

/** For each command that ends in options: their place among its arguments, and their names. */
const OPTIONS = {
  roll: [2, [...THROW, "text", "mode", "target", "wound", "kill", "threat", "answering", "retry"]],
  help: [2, [...THROW, "skill", "bonusOnly", "sum"]],
  choose: [2, ["text", "item"]],
  amend: [1, ["modifier", "bonus", "text", "experience"]],
  overrule: [2, ["text"]],
  scar: [2, ["text"]],
  rest: [2, ["sheltered", "corruption"]],
  editMark: [2, ["name", "group", "reopen"]],
  adjust: [1, ["fatigue", "corruption", "experience", "wounds", "group", "reason"]],
  arrangeSkills: [2, ["remove"]],
  applyDefaultSkills: [1, ["prune"]],
  setThreat: [1, ["id", "text", "foes", "victims", "wounds", "fatigue", "group"]],
  setFoe: [1, ["status", "fleeing"]],
  resolveRound: [1, DECISIONS],
  rewindRound: [1, ["round"]],
  endFight: [1, DECISIONS],
  check: [2, [...CHECK_OPTIONS, "attack", "answering"]],
  ruleCheck: [1, [...TD, "sum", "veto", "failure", "text"]],
  spend: [2, ["text"]],
  setStandingTd: [0, TD],
  startDowntime: [0, ["text"]],
  downtime: [2, ["text", "skill", "raise", "item", "close", "check"]],
  rollMomentum: [1, ["dice"]],
  nextPhase: [1, ["step"]],
  previousPhase: [1, ["step"]],
  request: [1, [...TD, "members", "skill", "modifier"]],
  partyRest: [1, ["sheltered", "members", "text"]],
  createAdventurer: [0, [...DESTINATION, "race", "training", "picks"]],
  createWorldliner: [0, ["name", "player"]],
  takeReadyMade: [1, DESTINATION],
} as const satisfies { [Name in keyof Commands]?: readonly [number, readonly OptionOf<Name>[]] };

type Listed = typeof OPTIONS;
type Unlisted = { [Name in keyof Listed]: Exclude<OptionOf<Name>, Listed[Name][1][number]> }[keyof Listed];

// This stops compiling when a command takes an option that the list lacks.
const KNOWN: [Unlisted] extends [never] ? Partial<Record<string, readonly [number, readonly string[]]>> : Unlisted =
  OPTIONS;

/** Macros are untyped, so a misspelt option must not quietly roll without it. */
export function checkOptions(name: string, args: readonly unknown[]): void {
  const known = KNOWN[name];
  if (known) onlyKnown(args[known[0]], known[1]);
}
