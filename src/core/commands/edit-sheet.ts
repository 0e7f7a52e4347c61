import { LIMITS, requiredText } from "../../rules/input.ts";
import { refuse } from "../../rules/refusal.ts";
import { draftSheetEdit, laterUse, reversed, type ItemSource, type SheetEdit } from "../../rules/table/sheet-edits.ts";
import { ledgerOf } from "../data/actors.ts";
import { describeIfVisible } from "../data/descriptions.ts";
import type { AnyActor, Located } from "../data/types.ts";
import { command } from "./support/command.ts";
import { applyChanges, changesFor, checkChanges, holdsValue, type WantedChanges } from "./support/item-changes.ts";
import { owned } from "./support/permissions.ts";
import { Transaction } from "./support/transaction.ts";

/** By actor, the edit whose writes were cut off. */
const unfinished = new Map<string, SheetEdit>();

/** Writes what an entry says, leaving alone any field that has changed since. */
async function finishEdit(actor: AnyActor, entry: SheetEdit): Promise<void> {
  const fields = entry.fields.filter((field) => holdsValue(actor, field, field.from));
  const ledger = ledgerOf(actor);
  if (ledger.isLive(entry) && !laterUse(ledger, entry)) await applyChanges(actor, { ...entry, fields });
}

/** Finishes an edit that was cut off. Resolves to the items that this added. */
async function finishEarlier(actor: AnyActor): Promise<ItemSource[]> {
  const entry = unfinished.get(actor.uuid);
  if (!entry) return [];
  const missing = entry.added.filter(({ _id }) => !actor.items.has(_id));
  unfinished.delete(actor.uuid);
  await finishEdit(actor, entry);
  return missing.filter(({ _id }) => actor.items.has(_id));
}

/**
 * Makes what `plan` asks for, as one row in History. The entry is written first, so that nothing is deleted without a
 * way back. Resolves to the first item that it added.
 */
export const editSheet = command(
  async (
    actor: AnyActor,
    plan: () => WantedChanges | Promise<WantedChanges>,
  ): Promise<Item.Implementation | undefined> => {
    owned(actor);
    const asked = await plan();
    const [late] = await finishEarlier(actor);
    // Asking for the same item again is the retry of the click that was cut off.
    if (late && late.name === asked.add?.[0]?.name && asked.add.length === 1) return actor.items.get(late._id);
    const changes = changesFor(actor, late ? await plan() : asked);
    const { added, deleted, fields } = changes;
    if (!added.length && !deleted.length && !fields.length && !changes.activeEffect) return undefined;
    for (const { name } of added) requiredText(name, "name", LIMITS.name);
    checkChanges(actor, changes);

    const transaction = new Transaction();
    const entry = transaction.add(actor, draftSheetEdit(ledgerOf(actor), changes), { chat: false }) as SheetEdit;
    unfinished.set(actor.uuid, entry);
    transaction.after(async () => {
      await finishEdit(actor, entry);
      unfinished.delete(actor.uuid);
    });
    await transaction.commit();
    return actor.items.get(added[0]?._id ?? "");
  },
);

/** Puts the items and fields back as they were before an edit. */
export async function revertSheetEdit({ actor, ledger, entry }: Located<SheetEdit>): Promise<void> {
  const later = laterUse(ledger, entry);
  if (later) refuse("undoBlocked", { name: actor.name, what: describeIfVisible(ledger, later) });
  const changes = reversed(entry);
  checkChanges(actor, changes);
  await applyChanges(actor, changes);
}
