import * as v from "valibot";
import { causedTick, CLOCK_OPTION } from "../../../core/commands/support/clocks.ts";
import { command } from "../../../core/commands/support/command.ts";
import { owned } from "../../../core/commands/support/permissions.ts";
import { Transaction } from "../../../core/commands/support/transaction.ts";
import { ledgerOf, partyLedger } from "../../../core/data/actors.ts";
import { hideFor, usuallyHidden } from "../../../core/data/secrets.ts";
import type { ActorLike } from "../../../core/data/types.ts";
import { t } from "../../../core/platform/language.ts";
import {
  changeOption,
  deferredOption,
  nestedOption,
  parseOptions,
  textOption,
  type Given,
  type Typed,
} from "../../../rules/options.ts";
import { refuse } from "../../../rules/refusal.ts";
import { draftCheck } from "../../../rules/worldlines/check.ts";
import { openDowntime } from "../../../rules/worldlines/downtime-phase.ts";
import { activityTopic, draftActivity } from "../../../rules/worldlines/downtime.ts";
import type { Activity } from "../../../rules/worldlines/kinds.ts";
import { MAX_BONUS } from "../../../rules/worldlines/worldliner.ts";
import { findWorldliner } from "../data/actors.ts";
import { CHECK_COMMAND_OPTIONS, prepareCheck } from "./check.ts";
import { rollCheckDice } from "./support/checks.ts";
import { craft } from "./support/crafting.ts";

const CHECK = v.object({
  skill: deferredOption<string>(),
  ...v.omit(CHECK_COMMAND_OPTIONS, ["attack", "target", "weapon", "damage", "answering"]).entries,
});

// Each activity reads only the options that are its own.
const OPTIONS = v.object({
  text: textOption("text"),
  skill: deferredOption<string>(),
  raise: deferredOption<Typed>(),
  item: nestedOption(v.object({ name: deferredOption<string>(), bonus: changeOption("bonus", MAX_BONUS) })),
  close: deferredOption<string>(),
  check: nestedOption(CHECK),
  clock: CLOCK_OPTION,
});

/** Records what a character does in the open Downtime Phase, with a check if it has one. */
export const downtime = command(
  async (wanted: ActorLike, activity: Activity["activity"], given?: Given<typeof OPTIONS>): Promise<void> => {
    const actor = owned(findWorldliner(wanted));
    const { check: checking, ...options } = parseOptions(OPTIONS, given);
    const phase = openDowntime(partyLedger()) ?? refuse("noDowntime");
    const draft = draftActivity(actor.system.now, phase, activity, options);
    const setup = checking && prepareCheck(actor, String(checking.skill), checking);
    const hide = hideFor(actor, checking ?? {});
    const dice = setup && (await rollCheckDice(actor, setup, checking, hide));

    // With a check, that takes the slot and the activity follows it, so that the two stand or fall together.
    const topic = activityTopic(ledgerOf(actor), phase);
    const transaction = new Transaction();
    const rolled =
      setup && dice && transaction.add(actor, draftCheck(setup, dice.faces, dice.typed, { topic, hide }), dice);
    const entry = transaction.add(actor, {
      ...draft,
      ...(checking?.mode !== "public" && usuallyHidden(actor)),
      ...(rolled ? { of: rolled.key } : { topic }),
    });
    causedTick(options.clock, actor, t(`Activity.${activity}`))(transaction, rolled ?? entry);
    transaction.after(() => craft(actor, entry, options.item?.bonus));
    await transaction.commit();
  },
);
