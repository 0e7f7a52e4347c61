export type DocumentName =
  | "ActiveEffect"
  | "Actor"
  | "ActorDelta"
  | "ChatMessage"
  | "Combat"
  | "Combatant"
  | "Item"
  | "JournalEntry"
  | "JournalEntryPage"
  | "Macro"
  | "RollTable"
  | "Scene"
  | "Setting"
  | "TableResult"
  | "Token"
  | "User";

export interface DocumentType {
  /** The name of its collection, on `game` or on its parent. */
  collection: string;
  /** Whether the world holds a collection of them. */
  primary?: true;
  /** Embedded collections, by field. */
  embedded: Record<string, DocumentName>;
  /** Present if a system may declare subtypes; lists the ones that core always has. */
  coreTypes?: string[];
  /** Core fields that the server sanitises. */
  htmlFields?: string[];
}

/** World collections are prepared in this order, so a type comes after those it refers to. */
export const DOCUMENT_TYPES: Record<DocumentName, DocumentType> = {
  Setting: { collection: "settings", primary: true, embedded: {} },
  User: { collection: "users", primary: true, embedded: {} },
  Actor: { collection: "actors", primary: true, embedded: { items: "Item", effects: "ActiveEffect" }, coreTypes: [] },
  Item: { collection: "items", primary: true, embedded: { effects: "ActiveEffect" }, coreTypes: [] },
  Scene: { collection: "scenes", primary: true, embedded: { tokens: "Token" } },
  Combat: { collection: "combats", primary: true, embedded: { combatants: "Combatant" }, coreTypes: ["base"] },
  Macro: { collection: "macros", primary: true, embedded: {} },
  JournalEntry: { collection: "journal", primary: true, embedded: { pages: "JournalEntryPage" } },
  RollTable: { collection: "tables", primary: true, embedded: { results: "TableResult" }, htmlFields: ["description"] },
  ChatMessage: {
    collection: "messages",
    primary: true,
    embedded: {},
    coreTypes: ["base"],
    htmlFields: ["content", "flavor"],
  },
  ActiveEffect: { collection: "effects", embedded: {}, coreTypes: ["base"], htmlFields: ["description"] },
  ActorDelta: { collection: "delta", embedded: {} },
  Combatant: { collection: "combatants", embedded: {}, coreTypes: ["base"] },
  JournalEntryPage: { collection: "pages", embedded: {}, coreTypes: ["text"], htmlFields: ["text.content"] },
  TableResult: { collection: "results", embedded: {}, htmlFields: ["description"] },
  Token: { collection: "tokens", embedded: {} },
};

export const DOCUMENT_NAMES = Object.keys(DOCUMENT_TYPES) as DocumentName[];
export const PRIMARY_NAMES = DOCUMENT_NAMES.filter((name) => DOCUMENT_TYPES[name].primary);

export function isDocumentName(name: unknown): name is DocumentName {
  return typeof name === "string" && Object.hasOwn(DOCUMENT_TYPES, name);
}

/** The field of `parent` that holds documents called `child`. */
export function embeddedField(parent: DocumentName, child: string): string | undefined {
  return Object.entries(DOCUMENT_TYPES[parent].embedded).find(([, name]) => name === child)?.[0];
}
