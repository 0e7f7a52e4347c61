import { refuse } from "../../../rules/refusal.ts";

/** Creates those of these documents whose ids are free. Another GM, or another tab, may be creating the same ones. */
export async function createMissing<Data extends { _id: string; name?: string }>(
  documentName: "Actor" | "Combat" | "Combatant" | "Item" | "JournalEntry",
  collection: { has(id: string): boolean },
  wanted: readonly Data[],
  options?: object,
): Promise<void> {
  const documents: { createDocuments(data: object[], options: object): Promise<unknown> } = Object(
    getDocumentClass(documentName),
  );
  const missing = (): Data[] => wanted.filter(({ _id }) => !collection.has(_id));
  try {
    // The sources disagree on whether embedded documents keep their ids by default.
    if (missing().length)
      await documents.createDocuments(missing(), { ...options, keepId: true, keepEmbeddedIds: true });
  } catch (error) {
    if (missing().length) throw error;
  }
  // A module's hook can cancel a write without an error.
  for (const { _id, name = _id } of missing()) refuse("notSaved", { name });
}
