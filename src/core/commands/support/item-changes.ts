import { findByName, LIMITS } from "../../../rules/input.ts";
import { refuse } from "../../../rules/refusal.ts";
import type { EffectEdit, FieldChange, ItemChanges, ItemSource } from "../../../rules/table/sheet-edits.ts";
import type { EffectHolder } from "../../data/active-effects.ts";
import { requireKnownFormat } from "../../data/format.ts";
import { isEmptied } from "../../data/items.ts";
import type { AnyActor } from "../../data/types.ts";
import { itemTypeOf } from "../../registry.ts";

// Working out, checking and writing changes to an actor's items, and to the fields that go with them.

/** A field's new value. `item` is an item's id. */
export type WantedField = Omit<FieldChange, "item" | "from"> & { item?: string };

/** What one gesture asks for. `remove` lists ids. */
export interface WantedChanges {
  add?: readonly Item.CreateData[];
  remove?: readonly string[];
  fields?: readonly WantedField[];
  activeEffect?: EffectEdit;
}

function storedValue(actor: AnyActor, id: string | undefined, path: string): unknown {
  return foundry.utils.getProperty((id === undefined ? actor : actor.items.get(id))?._source ?? {}, path);
}

/** Whether a field is stored with this value. */
export function holdsValue(actor: AnyActor, { item, path }: FieldChange, value: unknown): boolean {
  return JSON.stringify(storedValue(actor, item?.id, path)) === JSON.stringify(value);
}

/** Compares what is wanted with the actor as it is stored, and keeps what differs. */
export function changesFor(
  actor: AnyActor,
  { add = [], remove = [], fields = [], activeEffect }: WantedChanges,
): ItemChanges {
  const change = ({ item: id, ...field }: WantedField): FieldChange => {
    const from = storedValue(actor, id, field.path);
    if (id === undefined) return { ...field, from };
    const { name, type } = actor.items.get(id) ?? refuse("unknownItem", { name: actor.name, item: id });
    return { ...field, from, item: { id, name, type } };
  };
  return {
    added: add.map((data) => ({ ...data, _id: foundry.utils.randomID() })),
    deleted: remove.flatMap((_id) => {
      const item = actor.items.get(_id);
      return item ? [{ ...item._source, _id }] : [];
    }),
    fields: fields.map(change).filter((field) => !holdsValue(actor, field, field.to)),
    activeEffect,
  };
}

/** Refuses changes that would overfill a list, give two skills one name, or write to what a newer version saved. */
export function checkChanges(actor: AnyActor, { added, deleted, fields }: ItemChanges): void {
  for (const { item, path } of fields) {
    if (path.startsWith("system.")) requireKnownFormat(actor.items.get(item?.id ?? "") ?? actor);
  }
  const kept = actor.items
    .filter((item) => !isEmptied(item) && !deleted.some(({ _id }) => _id === item.id))
    .map(({ id, name, type }) => {
      const renamed = fields.find(({ item, path }) => item?.id === id && path === "name");
      return { id: id ?? "", type, name: renamed ? String(renamed.to) : name, isRenamed: !!renamed };
    });
  const arriving = added.filter(({ _id }) => !actor.items.has(_id)).map(({ _id, ...item }) => ({ ...item, id: _id }));
  const all = [...kept, ...arriving];
  const alike = (item: { type: string }): typeof all => all.filter(({ type }) => type === item.type);
  for (const item of arriving) {
    if (alike(item).length <= LIMITS.list) continue;
    refuse("tooManyItems", { name: actor.name, type: game.i18n.localize(`TYPES.Item.${item.type}`), max: LIMITS.list });
  }
  for (const item of [...kept.filter(({ isRenamed }) => isRenamed), ...arriving]) {
    const others = alike(item).filter(({ id }) => id !== item.id);
    if (itemTypeOf(item)?.isSkill && findByName(others, item.name))
      refuse("hasSkill", { name: actor.name, item: item.name });
  }
}

/** Creates, replaces or deletes an Active Effect, so that it is as an edit leaves it. */
export async function applyEffectEdit(holder: EffectHolder | undefined, { id, to }: EffectEdit): Promise<void> {
  const effect = holder?.effects.get(id);
  if (!to) await effect?.delete();
  else if (effect) await effect.update(to as object, { diff: false, recursive: false });
  else if (holder)
    await getDocumentClass("ActiveEffect").create(to as ActiveEffect.CreateData, { parent: holder, keepId: true });
  if (holder?.effects.has(id) === !to) refuse("notSaved", { name: holder.name });
}

/** Writes whatever is still missing of some changes, so it can be called again after an interruption. */
export async function applyChanges(actor: AnyActor, changes: ItemChanges): Promise<void> {
  // Foundry may change the data that it is given, and this belongs to an entry.
  const { added, deleted, fields, activeEffect } = foundry.utils.deepClone(changes);
  const update = (id?: string): Record<string, unknown> =>
    Object.fromEntries(fields.filter(({ item }) => item?.id === id).map(({ path, to }) => [path, to]));
  const toDelete = (): string[] => deleted.map(({ _id }) => _id).filter((id) => actor.items.has(id));
  const toCreate = (): ItemSource[] => added.filter(({ _id }) => !actor.items.has(_id));

  if (fields.some(({ item }) => !item)) await actor.update(update());
  if (toDelete().length) await actor.deleteEmbeddedDocuments("Item", toDelete());
  const edited = actor.items.filter(({ id }) => fields.some(({ item }) => item?.id === id));
  const updates = edited.map(({ id }) => ({ ...update(id ?? ""), _id: id }));
  if (updates.length) await actor.updateEmbeddedDocuments("Item", updates);
  if (toCreate().length) await actor.createEmbeddedDocuments("Item", toCreate() as Item.CreateData[], { keepId: true });
  if (activeEffect) await applyEffectEdit(activeEffect.item ? actor.items.get(activeEffect.item) : actor, activeEffect);
  // A module's hook can cancel a write without an error.
  if (toDelete().length || toCreate().length) refuse("notSaved", { name: actor.name });
}

/** Makes changes that History does not list. */
export async function changeUnrecorded(actor: AnyActor, wanted: WantedChanges): Promise<void> {
  const changes = changesFor(actor, wanted);
  checkChanges(actor, changes);
  await applyChanges(actor, changes);
}
