import * as v from "valibot";
import { command } from "../../../core/commands/support/command.ts";
import { createCharacter, DESTINATION_OPTIONS, findBlank } from "../../../core/commands/support/creation.ts";
import { giveKit, kitItems } from "../../../core/commands/support/kits.ts";
import type { ActorLike } from "../../../core/data/types.ts";
import { LIMITS } from "../../../rules/input.ts";
import { flagOption, parseOptions, requiredTextOption, type Given } from "../../../rules/options.ts";
import { TRAITS } from "../../../rules/worldlines/kinds.ts";
import { DICE } from "../../../rules/worldlines/pool.ts";
import { starterGauges } from "../data/starter-values.ts";

const KIT = ["Trusted sidearm", "Field medical kit", "Ration bars", "Credits"];

const OPTIONS = v.object({
  name: requiredTextOption("name", LIMITS.name),
  player: DESTINATION_OPTIONS.entries.player,
  random: flagOption("random"),
});

/** Creates a blank worldliner with the starter values and kit, to be filled in on its sheet. Resolves to its UUID. */
export const createWorldliner = command(async (given: Given<typeof OPTIONS>): Promise<string> => {
  const { name, player, random } = parseOptions(OPTIONS, given);
  const items = await kitItems("equipment", KIT);
  const dice = [...DICE];
  const deal = (trait: string): unknown[] => [trait, ...dice.splice(Math.random() * dice.length, 1)];
  const system = { ...starterGauges(), ...(random && { traits: Object.fromEntries(TRAITS.map(deal)) }) };
  return (await createCharacter({ name, type: "worldliner", system, items }, { player })).uuid;
});

/** Gives the starting kit to a blank worldliner that was made in another way. */
export const takeKit = command(async (wanted: ActorLike): Promise<void> =>
  giveKit(findBlank(wanted, "worldliner"), "equipment", KIT),
);
