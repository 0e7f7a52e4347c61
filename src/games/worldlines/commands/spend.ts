import * as v from "valibot";
import { command } from "../../../core/commands/support/command.ts";
import { owned } from "../../../core/commands/support/permissions.ts";
import { usuallyHidden } from "../../../core/data/secrets.ts";
import type { ActorLike } from "../../../core/data/types.ts";
import { LIMITS } from "../../../rules/input.ts";
import { parseOptions, textOption, type Given, type Typed } from "../../../rules/options.ts";
import { draftSpend } from "../../../rules/worldlines/energy.ts";
import { findWorldliner } from "../data/actors.ts";
import { refreshed, writeAfterRefresh } from "./support/refresh.ts";

const OPTIONS = v.object({ text: textOption("reason", LIMITS.name) });

/** Spends Energy. Spending more than is left warns, and is never refused. */
export const spend = command(async (wanted: ActorLike, cost: Typed, given?: Given<typeof OPTIONS>): Promise<void> => {
  const actor = owned(findWorldliner(wanted));
  const { text } = parseOptions(OPTIONS, given);
  await writeAfterRefresh(actor, { ...draftSpend(refreshed(actor), cost, text), ...usuallyHidden(actor) });
});
