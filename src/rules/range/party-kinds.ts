import * as v from "valibot";
import { kind, reference, trueOrAbsent, whole, type EntryOf } from "../ledger/entry.ts";

// What Success Range writes on the party outside a fight.

export const PartyRest = kind("partyRest", {
  members: v.array(reference),
  length: v.picklist(["short", "long"]),
  sheltered: trueOrAbsent,
  // The card states these two, so they are kept as they were when the rest was called.
  restFatigue: v.optional(whole),
  place: v.optional(v.object({ name: v.string(), corruption: whole })),
});

export type PartyRest = EntryOf<typeof PartyRest>;

/** The GM's private change in corruption for each UUID, following up a party rest. */
export const Exposure = kind("exposure", { amounts: v.record(v.string(), whole) });

/** Ends a setback (`threadEnd` is the stored name): a twist solved, circumstances changed, or a retry dropped. It is `about` the choice. */
export const SetbackEnd = kind("threadEnd", { how: v.picklist(["solved", "changed", "dropped"]), skill: v.string() });

export const RANGE_PARTY_KINDS = [PartyRest, Exposure, SetbackEnd];
