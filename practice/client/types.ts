import type { Source } from "../common/objects.ts";
import type { Generation, Manifest } from "../common/protocol.ts";
import type { TypeDataModel } from "./data/type-data-model.ts";
import type { Roll } from "./dice/roll.ts";
import type { Combats, Scenes, Users, WorldCollection } from "./documents/collections.ts";
import type { CompendiumCollection } from "./documents/compendium.ts";
import type { Document } from "./documents/document.ts";
import type * as documents from "./documents/index.ts";
import type { Localization } from "./helpers/localization.ts";
import type { ClientSettings } from "./helpers/settings.ts";
import type { Collection } from "./utils/collection.ts";
import type * as utils from "./utils/index.ts";

export interface DocumentClasses {
  ActiveEffect: typeof documents.ActiveEffect;
  Actor: typeof documents.Actor;
  ActorDelta: typeof documents.ActorDelta;
  ChatMessage: typeof documents.ChatMessage;
  Combat: typeof documents.Combat;
  Combatant: typeof documents.Combatant;
  Item: typeof documents.Item;
  JournalEntry: typeof documents.JournalEntry;
  JournalEntryPage: typeof documents.JournalEntryPage;
  Macro: typeof documents.Macro;
  RollTable: typeof documents.RollTable;
  Scene: typeof documents.Scene;
  Setting: typeof documents.Setting;
  TableResult: typeof documents.TableResult;
  Token: typeof documents.TokenDocument;
  User: typeof documents.User;
}

/** What documents need from an application that shows them. */
export interface Renderable {
  render(options?: boolean | Source): unknown;
  close(options?: Source): unknown;
}

export interface Game {
  ready: boolean;
  release: { generation: Generation; build: number; version: string };
  version: string;
  world: { id: string; title: string };
  system: Manifest & { documentTypes: NonNullable<Manifest["documentTypes"]>; api?: unknown };
  /** Each document's subtypes, `base` included. */
  documentTypes: Record<string, string[]>;
  modules: Collection<{ id: string; active: boolean }>;
  socket: { readonly connected: boolean };
  i18n: Localization;
  settings: ClientSettings;
  clipboard: { copyPlainText(text: string): Promise<void> };
  keybindings: unknown;
  userId: string;
  readonly user: documents.User;
  collections: Collection<WorldCollection<Document>>;
  users: Users;
  actors: WorldCollection<documents.Actor>;
  items: WorldCollection<documents.Item>;
  journal: WorldCollection<documents.JournalEntry>;
  tables: WorldCollection<documents.RollTable>;
  packs: Collection<CompendiumCollection>;
  macros: WorldCollection<documents.Macro>;
  messages: WorldCollection<documents.ChatMessage>;
  scenes: Scenes;
  combats: Combats;
  readonly combat: documents.Combat | null;
  /** The table never sets this. A test does, to stand in for Dice So Nice. */
  dice3d?: unknown;
  logOut(): void;
}

type Notify = (message: string, options?: Source) => unknown;

export interface Interface {
  notifications?: { info: Notify; warn: Notify; error: Notify };
  chat?: Renderable & {
    postOne(message: documents.ChatMessage, options?: Source): unknown;
    updateMessage(message: documents.ChatMessage, options?: Source): unknown;
    deleteMessage(id: string, options?: Source): unknown;
  };
  combat?: Renderable & { viewed?: documents.Combat | null };
  actors?: Renderable;
  items?: Renderable;
  compendium?: Renderable;
  scenes?: Renderable;
  macros?: Renderable;
  players?: Renderable;
  hotbar?: Renderable;
  [name: string]: unknown;
}

export interface DocumentConfig<Class> {
  documentClass: Class;
  dataModels: Record<string, typeof TypeDataModel>;
  typeLabels: Record<string, string>;
  typeIcons: Record<string, string>;
  sheetClasses: Record<string, unknown>;
}

export interface StatusEffect {
  id: string;
  name: string;
  img: string;
  _id?: string;
  hud?: boolean | { actorTypes?: string[] };
}

export type ModeTable = Record<string, { label: string; icon: string }>;

export type Config = { [Name in keyof DocumentClasses]: DocumentConfig<DocumentClasses[Name]> } & {
  Actor: { trackableAttributes: Record<string, { bar: string[]; value: string[] }> };
  /** `modes` is v14's. */
  ChatMessage: { modes?: ModeTable };
  /** `rollModes` is v13's. */
  Dice: { rolls: (typeof Roll)[]; randomUniform: () => number; rollModes?: ModeTable };
  statusEffects: StatusEffect[];
  specialStatusEffects: Record<string, string>;
  sounds: Record<string, string>;
  ui: Record<string, unknown>;
  [name: string]: unknown;
};

export interface Foundry {
  applications: Record<string, unknown>;
  utils: typeof utils;
  documents: typeof documents;
  [name: string]: unknown;
}
