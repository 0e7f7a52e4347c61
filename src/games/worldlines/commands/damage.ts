import * as v from "valibot";
import { command } from "../../../core/commands/support/command.ts";
import { owned } from "../../../core/commands/support/permissions.ts";
import { write } from "../../../core/commands/support/transaction.ts";
import { usuallyHidden } from "../../../core/data/secrets.ts";
import type { ActorLike } from "../../../core/data/types.ts";
import { parseOptions, textOption, type Given, type Typed } from "../../../rules/options.ts";
import { draftDamage } from "../../../rules/worldlines/damage.ts";
import { findWorldliner } from "../data/actors.ts";

const OPTIONS = v.object({ text: textOption("reason") });

/** Lowers Health, not below 0. A negative amount heals, not above the maximum. */
export const damage = command(
  async (wanted: ActorLike, amount: Typed, given?: Given<typeof OPTIONS>): Promise<void> => {
    const actor = owned(findWorldliner(wanted));
    const draft = draftDamage(actor.system.now, amount, parseOptions(OPTIONS, given).text);
    if (draft) await write(actor, { ...draft, ...usuallyHidden(actor) });
  },
);
