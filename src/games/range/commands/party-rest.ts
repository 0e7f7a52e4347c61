import * as v from "valibot";
import { command } from "../../../core/commands/support/command.ts";
import { byGM, findParty } from "../../../core/commands/support/party.ts";
import { requestMembers } from "../../../core/commands/support/requests.ts";
import { write } from "../../../core/commands/support/transaction.ts";
import type { ActorLike } from "../../../core/data/types.ts";
import { oneOf } from "../../../rules/input.ts";
import { idOf } from "../../../rules/ledger/keys.ts";
import { deferredOption, flagOption, option, parseOptions, textOption, type Given } from "../../../rules/options.ts";
import { PartyRest } from "../../../rules/range/party-kinds.ts";
import { findAdventurer } from "../data/actors.ts";
import { houseRules } from "../data/house-rules.ts";
import { findPlace } from "../data/places.ts";

const OPTIONS = v.object({
  sheltered: flagOption("sheltered"),
  place: option(findPlace),
  members: deferredOption<readonly ActorLike[]>(),
  text: textOption("text"),
});

/** Asks the party to rest. Anyone may. Resolves to the rest's id. */
export const partyRest = command(async (length: "short" | "long", given?: Given<typeof OPTIONS>): Promise<string> => {
  const { place, sheltered = place?.sheltered, members, text } = parseOptions(OPTIONS, given);
  const draft = PartyRest.draft({
    members: requestMembers(members).filter(({ uuid }) => findAdventurer(uuid)),
    length: oneOf(length, "rest", ["short", "long"]),
    sheltered: sheltered || undefined,
    restFatigue: length === "short" && sheltered ? houseRules().restFatigue : undefined,
    place: place && { name: place.name, corruption: place.corruption },
    text,
    ...byGM(),
  });
  return idOf(await write(await findParty(), draft));
});
