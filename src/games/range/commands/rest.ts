import * as v from "valibot";
import { command } from "../../../core/commands/support/command.ts";
import { owned } from "../../../core/commands/support/permissions.ts";
import { write } from "../../../core/commands/support/transaction.ts";
import { usuallyHidden } from "../../../core/data/secrets.ts";
import type { ActorLike } from "../../../core/data/types.ts";
import type { Draft } from "../../../rules/ledger/entry.ts";
import { changeOption, flagOption, parseOptions, type Given } from "../../../rules/options.ts";
import { MAX_WEARINESS } from "../../../rules/range/odds.ts";
import { draftRest } from "../../../rules/range/recovery.ts";
import { findAdventurer } from "../data/actors.ts";
import { acceptFirstAid } from "./accept.ts";

const OPTIONS = v.object({ sheltered: flagOption("sheltered"), corruption: changeOption("corruption", MAX_WEARINESS) });

/** One character's short or long rest. */
export const rest = command(
  async (wanted: ActorLike, length: "short" | "long", given?: Given<typeof OPTIONS>): Promise<void> => {
    const actor = owned(findAdventurer(wanted));
    const options = parseOptions(OPTIONS, given);
    const draft = (): Draft => draftRest(actor.system.now, length, options, usuallyHidden(actor));
    // Drafted once beforehand, so that bad input is refused before anything is written.
    draft();
    if (length === "long") await acceptFirstAid(actor);
    await write(actor, draft());
  },
);
