import { DOCUMENT_NAMES, DOCUMENT_TYPES, PRIMARY_NAMES, type DocumentName } from "../../common/document-types.ts";
import type { Collections, Welcome } from "../../common/protocol.ts";
import { connection } from "../backend/connection.ts";
import { Combats, Scenes, Users, WorldCollection } from "../documents/collections.ts";
import type { Document } from "../documents/document.ts";
import { preparation } from "../documents/live-document.ts";
import { DEFAULT_MODE, MODE_KEY } from "../documents/message-modes.ts";
import { game } from "../globals.ts";
import { Localization, suppliedLanguages } from "../helpers/localization.ts";
import { ClientSettings } from "../helpers/settings.ts";
import { Collection } from "../utils/collection.ts";
import { logOut } from "./login.ts";

const COLLECTION_CLASSES: Partial<Record<DocumentName, new (name: DocumentName) => WorldCollection<Document>>> = {
  User: Users,
  Scene: Scenes,
  Combat: Combats,
};

/** The part of `game` that exists during `init`. */
export function installGame({ manifest, title }: Welcome, userId: string): void {
  const typed = DOCUMENT_NAMES.filter((name) => DOCUMENT_TYPES[name].coreTypes);
  const subtypes = (name: DocumentName): string[] => [
    ...new Set([
      "base",
      ...(DOCUMENT_TYPES[name].coreTypes ?? []),
      ...Object.keys(manifest.documentTypes?.[name] ?? {}),
    ]),
  ];
  Object.assign(game, {
    userId,
    logOut,
    world: { id: "practice", title },
    system: { documentTypes: {}, ...manifest },
    documentTypes: Object.fromEntries(typed.map((name) => [name, subtypes(name)])),
    modules: new Collection(),
    collections: new Collection(),
    packs: new Collection(),
    socket: connection,
    i18n: new Localization(),
    settings: new ClientSettings(),
    clipboard: { copyPlainText: (text: string) => navigator.clipboard.writeText(text) },
  });
  Object.defineProperties(game, {
    user: { get: () => game.users?.get(game.userId) ?? null },
    combat: { get: () => game.combats?.viewed ?? null },
  });

  const choices = Object.fromEntries([
    ...Object.keys(suppliedLanguages()).map((lang) => [lang, lang]),
    ["en", "English"],
    ...(manifest.languages ?? []).map(({ lang, name }) => [lang, name]),
  ]) as Record<string, string>;
  const language = { name: "SETTINGS.LangN", config: true, requiresReload: true, type: String, default: "en", choices };
  game.settings.register("core", "language", language);
  game.settings.register("core", MODE_KEY, { type: String, default: DEFAULT_MODE });
}

export function loadCollection(name: DocumentName, collections: Collections): void {
  const collection = new (COLLECTION_CLASSES[name] ?? WorldCollection)(name);
  game.collections.set(name, collection);
  if (name !== "Setting") Object.assign(game, { [DOCUMENT_TYPES[name].collection]: collection });
  for (const record of collections[name] ?? []) collection.load(record);
}

/** Builds the documents with the classes and models that the system registered, then prepares them. */
export function loadDocuments({ collections, activeUsers }: Welcome): void {
  for (const name of PRIMARY_NAMES) if (!game.collections.has(name)) loadCollection(name, collections);
  for (const id of activeUsers) game.users.activeIds.add(id);
  preparation.enabled = true;
  for (const collection of game.collections) for (const document of collection) document._safePrepareData();
}
