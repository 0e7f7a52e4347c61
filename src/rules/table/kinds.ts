import * as v from "valibot";
import { kind, trueOrAbsent, optionalString, reference, whole, type EntryOf } from "../ledger/entry.ts";
import { difficulty } from "../worldlines/kinds.ts";

// What belongs to the table in either game. All of it is on the party.

export const Welcome = kind("welcome", {});

/** Its text is the failure that will happen unless each of `members` prevents it. */
export const RollRequest = kind("request", {
  members: v.array(reference),
  skill: optionalString,
  modifier: v.optional(whole),
  difficulty: v.optional(difficulty),
});
export type RollRequest = EntryOf<typeof RollRequest>;

export const PartyRest = kind("partyRest", {
  members: v.array(reference),
  length: v.picklist(["short", "long"]),
  sheltered: trueOrAbsent,
});
export type PartyRest = EntryOf<typeof PartyRest>;

/** The GM's private change in corruption for each UUID, following up a party rest. */
export const Exposure = kind("exposure", { amounts: v.record(v.string(), whole) });

/** Ends the request or rest that it follows up, or the fight that it is `about`. */
export const Close = kind("close", {});

/** A twist solved, or circumstances changed. It is `about` the choice; a follow-up lets a twist's retry go. */
export const SetbackEnd = kind("threadEnd", { how: v.picklist(["solved", "changed", "dropped"]), skill: v.string() });

export const Away = kind("away", { member: reference, away: v.boolean() });

export const TABLE_KINDS = [Welcome, RollRequest, PartyRest, Exposure, Close, SetbackEnd, Away];
