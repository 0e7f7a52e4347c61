import * as v from "valibot";
import { command } from "../../../core/commands/support/command.ts";
import { createCharacter, DESTINATION_OPTIONS, findBlank } from "../../../core/commands/support/creation.ts";
import { changeUnrecorded } from "../../../core/commands/support/item-changes.ts";
import { giveKit } from "../../../core/commands/support/kits.ts";
import { Transaction } from "../../../core/commands/support/transaction.ts";
import { ledgerOf } from "../../../core/data/actors.ts";
import { LIMITS, optionsOf, quote } from "../../../rules/input.ts";
import { findNamed } from "../../../rules/names.ts";
import { deferredOption, option, parseOptions, requiredTextOption, type Given } from "../../../rules/options.ts";
import { draftCreation, newAdventurer, type Picks } from "../../../rules/range/creation.ts";
import { refuse } from "../../../rules/refusal.ts";
import { commaSeparated } from "../../../rules/typed-text.ts";
import { findAdventurer } from "../data/actors.ts";
import { origins } from "../data/origins.ts";
import { defaultSkills } from "../data/skill-list.ts";
import { giftIds, originChanges } from "./support/origins.ts";

const OPTIONS = v.object({
  name: requiredTextOption("name", LIMITS.name),
  ...DESTINATION_OPTIONS.entries,
  /** By UUID or name. */
  race: deferredOption<string>(),
  training: deferredOption<string>(),
  /** Skills go by name. */
  picks: option((picks: Picks) => optionsOf(picks) as Picks),
});

/** Makes an adventurer by the three steps of creation. Resolves to its UUID. */
export const createAdventurer = command(async (given: Given<typeof OPTIONS>): Promise<string> => {
  const options = parseOptions(OPTIONS, given);
  const { name, picks = {} } = options;
  const known = await origins();
  const origin = (kind: "race" | "training"): Item.OfType<"origin"> =>
    known.find((item) => item.system.kind === kind && item.uuid === options[kind]) ??
    findNamed(
      known.filter((item) => item.system.kind === kind),
      options[kind],
    ) ??
    refuse("unknownOrigin", { field: kind, value: quote(options[kind]) });
  const [race, training] = [origin("race"), origin("training")];
  const favoured = { race: race.system.group, training: training.system.group };
  // Checked before any actor is made, so that a refusal leaves nothing behind.
  if (!options.actor) draftCreation(newAdventurer(name, defaultSkills()), favoured, picks);
  const actor = findAdventurer(
    options.actor
      ? findBlank(options.actor, "adventurer")
      : await createCharacter({ name, type: "adventurer" }, options),
  );

  const transaction = new Transaction();
  const entry = transaction.add(actor, draftCreation(actor.system.now, favoured, picks), { chat: false });
  transaction.after(async () => {
    if (ledgerOf(actor).standing(entry) !== "live") refuse("notBlank", { name: actor.name });
    await actor.update({ name });
    const outdated = giftIds(actor, [race.name, training.name]);
    if (outdated.length) await actor.deleteEmbeddedDocuments("Item", outdated);
    for (const item of [race, training]) await changeUnrecorded(actor, originChanges(actor, item));
    await giveKit(
      actor,
      "gear",
      [race, training].flatMap(({ system }) => commaSeparated(system.kit)),
    );
  });
  await transaction.commit();
  return actor.uuid;
});
