import { command } from "../../../../core/commands/support/command.ts";
import { transact } from "../../../../core/commands/support/transaction.ts";
import { addUndo } from "../../../../core/commands/support/undoing.ts";
import { findUnresolved } from "../support/fights.ts";

/** Undoes an action that no round will release. */
export const discard = command(async (id: string): Promise<void> => {
  const found = findUnresolved(id);
  if (found) await transact((transaction) => addUndo(transaction, found.actor, found.entry));
});
