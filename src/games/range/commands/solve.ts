import { command } from "../../../core/commands/support/command.ts";
import { findParty } from "../../../core/commands/support/party.ts";
import { write } from "../../../core/commands/support/transaction.ts";
import { draftSetbackEnd } from "../../../rules/range/setbacks.ts";
import { findSetback } from "../data/setbacks.ts";

/** Marks a twist solved, or says that circumstances have changed since a give-up. Anyone may. */
export const solve = command(async (id: string): Promise<void> => {
  const setback = findSetback(id);
  if (!setback.end)
    await write(await findParty(), draftSetbackEnd(setback, setback.choice.option === "twist" ? "solved" : "changed"));
});
