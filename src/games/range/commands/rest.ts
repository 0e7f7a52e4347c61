import * as v from "valibot";
import { command } from "../../../core/commands/support/command.ts";
import { owned } from "../../../core/commands/support/permissions.ts";
import { write } from "../../../core/commands/support/transaction.ts";
import { usuallyHidden } from "../../../core/data/secrets.ts";
import type { ActorLike } from "../../../core/data/types.ts";
import { previewEffects } from "../../../rules/ledger/replay.ts";
import { changeOption, flagOption, listOption, option, parseOptions, type Given } from "../../../rules/options.ts";
import type { Wound } from "../../../rules/range/adventurer.ts";
import { effectsOf, type Effect } from "../../../rules/range/effects.ts";
import { MAX_WEARINESS } from "../../../rules/range/odds.ts";
import { draftRest, type RestOptions } from "../../../rules/range/recovery.ts";
import { findAdventurer, type AdventurerActor } from "../data/actors.ts";
import { houseRules } from "../data/house-rules.ts";
import { offersTo } from "../data/offers.ts";
import { findPlace } from "../data/places.ts";
import { acceptFirstAid } from "./accept.ts";

export const REST_OPTIONS = v.object({
  sheltered: flagOption("sheltered"),
  corruption: changeOption("corruption", MAX_WEARINESS),
  place: option(findPlace),
  keep: listOption<string>("wounds"),
});

function restOptions(given: unknown): RestOptions {
  return { ...parseOptions(REST_OPTIONS, given), restFatigue: houseRules().restFatigue };
}

/** The wounds as a long rest finds them. It first accepts the first aid that waits, so those heal too. */
export function woundsAtRest(actor: AdventurerActor): Wound[] {
  const treatments = new Map(offersTo(actor).map(({ roll }) => [roll.wound, roll.key]));
  return actor.system.now.wounds.map((wound) => ({
    ...wound,
    stabilised: wound.stabilised ?? treatments.get(wound.id),
  }));
}

/** What a rest will do. */
export function previewRest(
  actor: AdventurerActor,
  length: "short" | "long",
  given?: Given<typeof REST_OPTIONS>,
): Effect[] {
  const { now, replay } = actor.system;
  const draft = draftRest({ ...now, wounds: woundsAtRest(actor) }, length, restOptions(given));
  return previewEffects(replay.numbers, effectsOf(draft));
}

/** One character's short or long rest. */
export const rest = command(
  async (wanted: ActorLike, length: "short" | "long", given?: Given<typeof REST_OPTIONS>): Promise<void> => {
    const actor = owned(findAdventurer(wanted));
    // Previewed first, so that bad input is refused before anything is written.
    previewRest(actor, length, given);
    if (length === "long") await acceptFirstAid(actor);
    await write(actor, draftRest(actor.system.now, length, restOptions(given), usuallyHidden(actor)));
  },
);
