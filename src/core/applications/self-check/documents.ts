import { archivePack } from "../../data/archive-pack.ts";
import { t } from "../../platform/language.ts";
import { isTemporary, TEMPORARY } from "../../platform/self-check.ts";

export const TEMPORARY_PACK = "fail-forward-self-check";

/** Those that point at others come first. */
const KINDS = ["ChatMessage", "Combat", "Scene", "Actor"] as const;

/** Creates a document that `clearUp` will find by its id. */
export async function temporary<Name extends (typeof KINDS)[number]>(
  name: Name,
  data: object,
): Promise<foundry.abstract.Document.StoredForName<Name>> {
  const named = { _id: TEMPORARY + foundry.utils.randomID(5), name: t("Setting.selfCheck.name"), ...data };
  return Object(getDocumentClass(name)).create(named, { keepId: true });
}

/** Deletes what any run has made. One deletion that fails does not stop the others. */
export async function clearUp(): Promise<void> {
  const errors: unknown[] = [];
  const keep = (error: unknown): number => errors.push(error);
  for (const name of KINDS) {
    const all: { id: string; delete(): Promise<unknown> }[] = Object(game.collections.get(name)).contents;
    for (const each of all) if (isTemporary(each.id)) await each.delete().catch(keep);
  }
  await archivePack(TEMPORARY_PACK)?.deleteCompendium();
  if (errors.length) throw errors[0];
}
