import * as v from "valibot";
import { kind, optionalString, reference, trueOrAbsent, whole, type EntryOf } from "../ledger/entry.ts";
import { ClockEdit, Tick } from "./clocks.ts";
import { SheetEdit } from "./sheet-edits.ts";
import { Count } from "./stacks.ts";
import { Answer, Share, Trade } from "./trades.ts";

// What belongs to the table in either game. All of it is on the party.

export const Welcome = kind("welcome", {});

/** The total to meet, and the lower one that is a partial success, in a game that has them. */
export const difficulty = v.object({ td: whole, partial: whole });

/** Its text is the failure that will happen unless each of `members` prevents it. */
export const RollRequest = kind("request", {
  members: v.array(reference),
  /** What happens if nobody succeeds. */
  stakes: optionalString,
  skill: optionalString,
  modifier: v.optional(whole),
  difficulty: v.optional(difficulty),
  advantage: trueOrAbsent,
  disadvantage: trueOrAbsent,
});
export type RollRequest = EntryOf<typeof RollRequest>;

/** Ends the request or rest that it follows up, or the fight that it is `about`. */
export const Close = kind("close", {});

export const Away = kind("away", { member: reference, away: v.boolean() });

/** Story with no roll. `teller` is the name that it is told under. */
export const Narration = kind("narration", { teller: v.string() });

export const TABLE_KINDS = [
  Welcome,
  RollRequest,
  Close,
  Away,
  Narration,
  ClockEdit,
  Tick,
  Count,
  Trade,
  Answer,
  Share,
  SheetEdit,
];
