import * as v from "valibot";
import { command } from "../../../core/commands/support/command.ts";
import { createCharacter, DESTINATION_OPTIONS, findBlank } from "../../../core/commands/support/creation.ts";
import { giveKit, kitItems } from "../../../core/commands/support/kits.ts";
import type { ActorLike } from "../../../core/data/types.ts";
import { LIMITS } from "../../../rules/input.ts";
import { flagOption, parseOptions, requiredTextOption, type Given } from "../../../rules/options.ts";
import { TRAITS } from "../../../rules/worldlines/kinds.ts";
import { DICE } from "../../../rules/worldlines/pool.ts";
import { findWorldliner } from "../data/actors.ts";
import { starterGauges } from "../data/starter-values.ts";

const KIT = ["Trusted sidearm", "Field medical kit", "Ration bars", "Credits"];

const OPTIONS = v.object({
  name: requiredTextOption("name", LIMITS.name),
  ...DESTINATION_OPTIONS.entries,
  random: flagOption("random"),
});

/** Gives a blank worldliner the kit, and the starter value for each maximum that the GA has not set. */
async function fillBlank(wanted: ActorLike, name?: string, system?: object): Promise<string> {
  const actor = findWorldliner(findBlank(wanted, "worldliner"));
  const gauges = Object.entries(starterGauges()).filter(([gauge]) => !Reflect.get(actor.system, gauge).max);
  // These are starting values, and the ledger among them keeps `update` from reading them as edits.
  const starting: object = { ...system, ...Object.fromEntries(gauges), ledger: {} };
  await actor.update({ name: name ?? actor.name, system: starting });
  await giveKit(actor, "equipment", KIT);
  return actor.uuid;
}

/** Creates a worldliner with the starter values and kit, to be filled in on its sheet. Resolves to its UUID. */
export const createWorldliner = command(async (given: Given<typeof OPTIONS>): Promise<string> => {
  const { name, actor, player, random } = parseOptions(OPTIONS, given);
  const dice = [...DICE];
  const deal = (trait: string): unknown[] => [trait, ...dice.splice(Math.random() * dice.length, 1)];
  const dealt = random ? { traits: Object.fromEntries(TRAITS.map(deal)) } : {};
  if (actor) return fillBlank(actor, name, dealt);
  const [system, items] = [{ ...starterGauges(), ...dealt }, await kitItems("equipment", KIT)];
  return (await createCharacter({ name, type: "worldliner", system, items }, { player })).uuid;
});

/** Gives the starter values and kit to a blank worldliner that was made in another way. */
export const takeKit = command(async (wanted: ActorLike): Promise<void> => void (await fillBlank(wanted)));
