import { episodeId } from "../../rules/episodes/episodes.ts";
import { MANIFEST, PART, type Manifest, type Part } from "../../rules/episodes/parts.ts";
import { parseStored } from "../../rules/json.ts";
import { refuse } from "../../rules/refusal.ts";
import { t } from "../platform/language.ts";
import { SYSTEM_ID } from "../platform/system.ts";

// The world compendium of closed episodes. Each document is a journal entry with JSON in one flag.

const NAME = "fail-forward-episodes";

type Pack = foundry.documents.collections.CompendiumCollection.Any;

/** A document of the archive, with its JSON. */
export interface Archived {
  id: string;
  json: string;
  /** By the server's clock. */
  created: number;
}

export function archivePack(name = NAME): Pack | undefined {
  return game.packs.get(`world.${name}`);
}

/** The compendium, made if it is missing. */
async function writablePack(name = NAME): Promise<Pack> {
  try {
    const metadata = { name, label: t("Episode.pack"), type: "JournalEntry" } as const;
    if (!archivePack(name)) await foundry.documents.collections.CompendiumCollection.createCompendium(metadata);
  } catch (error) {
    // Another GM may have been quicker.
    if (!archivePack(name)) throw error;
  }
  const pack = archivePack(name) ?? refuse("notSaved", { name: t("Episode.pack") });
  return pack.locked ? refuse("archiveLocked", { name: pack.title }) : pack;
}

/** Asks the server, never the cache, for the documents with this name or these ids. */
export async function readArchived(
  query: { name: string } | { _id__in: string[] },
  packName?: string,
): Promise<Archived[]> {
  const documents: unknown[] = (await archivePack(packName)?.getDocuments(query)) ?? [];
  return documents
    .filter((document) => document instanceof JournalEntry)
    .map((document) => ({
      id: document.id ?? "",
      json: document.getFlag(SYSTEM_ID, "archived") ?? "",
      created: document._stats.createdTime ?? 0,
    }));
}

export async function writeArchived(name: string, id: string, json: string, packName?: string): Promise<void> {
  const pack = await writablePack(packName);
  const data = { _id: id, name, flags: { [SYSTEM_ID]: { archived: json } } };
  await getDocumentClass("JournalEntry").createDocuments([data], { pack: pack.collection, keepId: true });
}

/** The ids of the documents with this name, by the compendium's index. */
export function archivedIds(name: string): string[] {
  return (archivePack()?.index.contents ?? []).flatMap((entry) => (entry.name === name ? [entry._id] : []));
}

export async function deleteArchived(wanted: readonly string[]): Promise<void> {
  const pack = archivePack();
  const ids = wanted.filter((id) => pack?.index.has(id));
  if (pack && ids.length) await getDocumentClass("JournalEntry").deleteDocuments(ids, { pack: pack.collection });
}

/** A part of an episode. Undefined if it is missing or damaged. */
export async function readPart(id: string): Promise<Part | undefined> {
  const [document] = await readArchived({ _id__in: [id] });
  return parseStored(PART, document?.json);
}

/** The manifest that holds: the first that the server saved. Two GMs may each write one, and both must follow the same. */
export async function firstManifest(number: number): Promise<(Manifest & { id: string }) | undefined> {
  const documents = await readArchived({ name: episodeId(number) });
  const [first] = documents.sort((a, b) => a.created - b.created || (a.id < b.id ? -1 : 1));
  return first && { ...(parseStored(MANIFEST, first.json) ?? refuse("archiveDamaged")), id: first.id };
}
