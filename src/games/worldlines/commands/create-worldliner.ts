import * as v from "valibot";
import { command } from "../../../core/commands/support/command.ts";
import { createCharacter, DESTINATION_OPTIONS } from "../../../core/commands/support/creation.ts";
import { LIMITS } from "../../../rules/input.ts";
import { parseOptions, requiredTextOption, type Given } from "../../../rules/options.ts";
import { starterGauges } from "../data/starter-values.ts";

const OPTIONS = v.object({ name: requiredTextOption("name", LIMITS.name), player: DESTINATION_OPTIONS.entries.player });

/** Creates a blank worldliner with the starter values, to be filled in on its sheet. Resolves to its UUID. */
export const createWorldliner = command(async (given: Given<typeof OPTIONS>): Promise<string> => {
  const { name, player } = parseOptions(OPTIONS, given);
  return (await createCharacter({ name, type: "worldliner", system: starterGauges() }, { player })).uuid;
});
