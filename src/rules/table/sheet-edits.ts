import * as v from "valibot";
import { inOrder, kind, optionalString, type Draft, type Entry, type EntryOf } from "../ledger/entry.ts";
import { history } from "../ledger/history.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { firstFreeTopic } from "../ledger/write.ts";

// Adding, deleting and editing on a sheet. The items hold the change, and the entry holds what it takes to undo it.

export const itemSource = v.looseObject({ _id: v.string(), name: v.string(), type: v.string() });
export type ItemSource = v.InferOutput<typeof itemSource>;

const fieldChange = v.object({
  /** Without an item, the field is the actor's own. */
  item: v.optional(v.object({ id: v.string(), name: v.string(), type: v.string() })),
  // Whoever undoes the entry writes this path, so it cannot be one such as `ownership`.
  path: v.pipe(v.string(), v.regex(/^(name|img|sort|system\.(?!ledger)[\w.]+)$/)),
  from: v.unknown(),
  to: v.unknown(),
  /** The key of the field's name under `FF`, if its data model gives it none. */
  label: optionalString,
  /** The new value in words, if it is an id or a code. */
  shown: optionalString,
});
export type FieldChange = v.InferOutput<typeof fieldChange>;

/** An Active Effect, on the actor or on its `item`, before and after. A new one has no `from`, and a deleted one no `to`. */
const effectEdit = v.object({
  id: v.string(),
  item: optionalString,
  from: v.optional(itemSource),
  to: v.optional(itemSource),
  /** What it adds afterwards, in words. */
  shown: optionalString,
});
export type EffectEdit = v.InferOutput<typeof effectEdit>;

const edit = v.object({
  added: v.array(itemSource),
  deleted: v.array(itemSource),
  fields: v.array(fieldChange),
  activeEffect: v.optional(effectEdit),
});
export type ItemChanges = v.InferOutput<typeof edit>;

export const SheetEdit = kind("sheetEdit", edit.entries);
export type SheetEdit = EntryOf<typeof SheetEdit>;

/** The changes that take these back. */
export function reversed({ added, deleted, fields, activeEffect }: ItemChanges): ItemChanges {
  return {
    added: deleted,
    deleted: added,
    fields: fields.map((field) => ({ ...field, from: field.to, to: field.from })),
    activeEffect: activeEffect && { ...activeEffect, from: activeEffect.to, to: activeEffect.from },
  };
}

/** The entry for some changes. Two tabs that delete one item, or change one Active Effect, get the same slot. */
export function draftSheetEdit(ledger: Ledger, changes: ItemChanges): Draft {
  const { added, deleted, fields, activeEffect } = changes;
  const only = added.length + deleted.length + fields.length === 1 ? deleted[0] : undefined;
  const subject = only ? `delete-${only._id}` : activeEffect && `effect-${activeEffect.id}`;
  return SheetEdit.draft({ ...changes, topic: subject && firstFreeTopic(ledger, subject) });
}

/** Whether undoing `earlier` would lose what `later` did, or would not show because of it. The order of rows is no loss. */
function buildsOn(later: Entry, earlier: SheetEdit): boolean {
  const added = earlier.added.map(({ _id }) => _id);
  // Any kind of entry may name an item, and each does so by its id.
  if (!SheetEdit.is(later)) return added.some((id) => JSON.stringify(later).includes(id));
  const edited = earlier.fields.filter(({ path }) => path !== "sort");
  const overwrites = ({ item, path }: FieldChange): boolean =>
    (path !== "sort" && added.includes(item?.id ?? "")) ||
    edited.some((field) => field.item?.id === item?.id && field.path === path);
  return (
    later.fields.some(overwrites) ||
    added.includes(later.activeEffect?.item ?? "") ||
    (!!later.activeEffect && later.activeEffect.id === earlier.activeEffect?.id) ||
    later.deleted.some(
      ({ _id }) =>
        added.includes(_id) || _id === earlier.activeEffect?.item || edited.some(({ item }) => item?.id === _id),
    )
  );
}

/** The latest entry that has to be undone before this one can be. */
export function laterUse(ledger: Ledger, entry: SheetEdit): Entry | undefined {
  return history(ledger).findLast((later) => inOrder(entry, later) < 0 && buildsOn(later, entry));
}
