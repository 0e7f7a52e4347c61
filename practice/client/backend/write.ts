// The writer's half of a write: the `_pre*` methods, the `pre*` hooks and validation, then the request.
import { expandObject, type Source } from "../../common/objects.ts";
import { assertSpelling, ForcedReplacement } from "../../common/operators.ts";
import type { Action } from "../../common/protocol.ts";
import { toPlain } from "../data/fields/objects.ts";
import type { Document } from "../documents/document.ts";
import { generation } from "../generation.ts";
import { game, rootCollection, ui } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import { connection } from "./connection.ts";

export interface WriteOptions {
  parent?: Document | null;
  pack?: string | null;
  keepId?: boolean;
  diff?: boolean;
  recursive?: boolean;
  noHook?: boolean;
  deleteAll?: boolean;
  [option: string]: unknown;
}

type Class = typeof Document;

export function findDocument(name: string, id: unknown, { parent, pack }: WriteOptions): Document | undefined {
  return parent ? parent.getChild(name, String(id)) : rootCollection(name, pack)?.get(String(id));
}

function assertUnlocked({ parent, pack }: WriteOptions): void {
  const compendium = game.packs.get(parent?.pack ?? pack);
  if (compendium?.locked) throw new Error(`You may not change the locked compendium ${compendium.title}.`);
}

/** A compendium's document may not be loaded yet, or any longer. */
async function loadFromPack(ids: unknown[], { parent, pack }: WriteOptions): Promise<void> {
  const compendium = game.packs.get(pack);
  const missing = parent ? [] : ids.filter((id) => !compendium?.has(String(id)));
  if (missing.length) await compendium?.getDocuments({ _id__in: missing });
}

function requireDocument({ documentName }: Class, id: unknown, options: WriteOptions): Document {
  const document = findDocument(documentName, id, options);
  if (!document) throw new Error(`${documentName} "${String(id)}" does not exist!`);
  return document;
}

/** As in Foundry, invalid data is reported and left out, and the call does not reject. */
function unlessInvalid<T>(cls: Class, action: Action, build: () => T): T | undefined {
  try {
    return build();
  } catch (error) {
    Hooks.onError(`${action} ${cls.documentName}`, error, { notify: "error" });
    return undefined;
  }
}

function hooksAllow(hook: string, options: WriteOptions, ...args: unknown[]): boolean {
  return Boolean(options.noHook) || Hooks.call(hook, ...args, options, game.userId);
}

async function send(
  action: Action,
  { documentName }: Class,
  records: Source[],
  { parent, pack: given, ...options }: WriteOptions,
): Promise<Document[]> {
  if (!records.length) return [];
  try {
    const pack = parent?.pack ?? given ?? undefined;
    const operation = { action, documentName, parentUuid: parent?.uuid ?? null, pack, records, options };
    return await connection.request({ type: "write", operation });
  } catch (error) {
    ui.notifications?.error((error as Error).message);
    throw error;
  }
}

export async function createDocuments(cls: Class, list: object[], given: WriteOptions): Promise<Document[]> {
  const options = { render: true, ...given };
  assertUnlocked(options);
  const records: Source[] = [];
  for (const item of list) {
    const data = expandObject(toPlain(item));
    if (!options.keepId) delete data._id;
    const document = unlessInvalid(cls, "create", () => new cls(data, { parent: options.parent, pack: options.pack }));
    if (!document || (await document._preCreate(data, options, game.user)) === false) continue;
    if (hooksAllow(`preCreate${cls.documentName}`, options, document, data)) records.push(document._source);
  }
  return send("create", cls, records, options);
}

function assertTypeChange(document: Document, changes: Source, { recursive }: WriteOptions): void {
  if (changes.type === undefined || changes.type === document._source.type || !document.schema.has("system")) return;
  if ((recursive === false && changes.system) || "==system" in changes || changes.system instanceof ForcedReplacement)
    return;
  throw new Error("The type of a Document can be changed only if the system field is replaced with it.");
}

export async function updateDocuments(cls: Class, updates: Source[], given: WriteOptions): Promise<Document[]> {
  const options = { diff: true, recursive: true, render: true, ...given };
  assertUnlocked(options);
  if (options.pack)
    await loadFromPack(
      updates.map(({ _id }) => _id),
      options,
    );
  const records: Source[] = [];
  for (const update of updates) {
    const document = requireDocument(cls, update._id, options);
    const raw = expandObject(update);
    assertSpelling(raw, generation);
    // v14 cleans an update before `_preUpdate` sees it. Neither generation has diffed it yet.
    const changes = generation >= 14 ? document._cleanChanges(raw, options.recursive) : cls.migrateData(raw);
    if ((await document._preUpdate(changes, options, game.user)) === false) continue;
    if (!hooksAllow(`preUpdate${cls.documentName}`, options, document, changes)) continue;
    const checked = unlessInvalid(cls, "update", () => {
      assertTypeChange(document, changes, options);
      return document.updateSource(changes, { ...options, dryRun: true });
    });
    const { _id, _stats, ...difference } = checked ?? {};
    if (checked && (!options.diff || Object.keys(difference).length)) records.push({ ...difference, _id: document.id });
  }
  return send("update", cls, records, options);
}

export async function deleteDocuments(cls: Class, ids: string[], given: WriteOptions): Promise<Document[]> {
  const options = { render: true, ...given };
  assertUnlocked(options);
  const collection =
    options.parent?.getEmbeddedCollection(cls.documentName) ??
    game.packs.get(options.pack)?.index ??
    rootCollection(cls.documentName);
  const doomed = options.deleteAll ? [...(collection?.keys() ?? [])] : ids;
  if (options.pack) await loadFromPack(doomed, options);
  const records: Source[] = [];
  for (const id of doomed) {
    const document = requireDocument(cls, id, options);
    if ((await document._preDelete(options, game.user)) === false) continue;
    if (hooksAllow(`preDelete${cls.documentName}`, options, document)) records.push({ _id: id });
  }
  return send("delete", cls, records, options);
}
