import * as v from "valibot";
import { command } from "../../../core/commands/support/command.ts";
import { owned } from "../../../core/commands/support/permissions.ts";
import { write } from "../../../core/commands/support/transaction.ts";
import { usuallyHidden } from "../../../core/data/secrets.ts";
import type { ActorLike } from "../../../core/data/types.ts";
import { isOn } from "../../../core/platform/settings.ts";
import { parseOptions, textOption, type Given } from "../../../rules/options.ts";
import { draftScar } from "../../../rules/range/recovery.ts";
import { findAdventurer } from "../data/actors.ts";

const OPTIONS = v.object({ text: textOption("text") });

/** Trades a group's wounds for a level of each of its skills. */
export const scar = command(async (wanted: ActorLike, group: string, given?: Given<typeof OPTIONS>): Promise<void> => {
  const actor = owned(findAdventurer(wanted));
  const { text } = parseOptions(OPTIONS, given);
  const draft = draftScar(actor.system.now, group, text, isOn("scarClearsAll"));
  await write(actor, { ...draft, ...usuallyHidden(actor) });
});
