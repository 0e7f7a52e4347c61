import { deepClone, deepEqual, flattenObject, getProperty, type Source } from "../../common/objects.ts";
import { INDEX_FIELDS, pickFields, WORLD_PACKS, type PackDefinition, type PackType } from "../../common/packs.ts";
import { OWNERSHIP_LEVELS, type USER_ROLES } from "../../common/permissions.ts";
import { fetchFromPacks } from "../backend/fetch-packs.ts";
import { game, ui } from "../globals.ts";
import { presenter } from "../presenter.ts";
import { Collection } from "../utils/collection.ts";
import { DocumentCollection } from "./collections.ts";
import type { Document } from "./document.ts";
import type { PortableOptions } from "./transfer.ts";
import type { User } from "./user.ts";

export type IndexEntry = Source & { _id: string; uuid: string; name: string };

export interface PackMetadata extends Required<Pick<PackDefinition, "ownership">>, Omit<PackDefinition, "ownership"> {
  id: string;
  packageName: string;
  packageType: "system" | "world";
}

function matches(record: Source, query: Source): boolean {
  return Object.entries(flattenObject(query)).every(([key, wanted]) => {
    const [path = "", operator] = key.split("__");
    const value = getProperty(record, path);
    if (operator === "in") return (wanted as unknown[]).includes(value);
    return deepEqual(value, wanted) !== (operator === "ne");
  });
}

/** One pack. A system's holds only the documents that were asked for; a world's holds all of its own. */
export class CompendiumCollection extends DocumentCollection<Document> {
  readonly metadata: PackMetadata;
  readonly index = new Collection<IndexEntry>();
  readonly indexFields: Set<string>;
  #indexed = false;
  #stored: Source[] | undefined;

  constructor(definition: PackDefinition, packageType: PackMetadata["packageType"], index: Source[] = []) {
    super(definition.type);
    const packageName = packageType === "world" ? "world" : game.system.id;
    const { ownership = { PLAYER: "OBSERVER", ASSISTANT: "OWNER" } } = definition;
    this.metadata = { ...definition, ownership, id: `${packageName}.${definition.name}`, packageName, packageType };
    this.indexFields = new Set(INDEX_FIELDS[definition.type]);
    for (const record of index) this.#indexRecord(record);
  }

  static async createCompendium(metadata: { label: string; type: PackType; name?: string }): Promise<unknown> {
    const { label, type, name = label.toLowerCase().replace(/[^a-z0-9]+/g, "-") } = metadata;
    if (!game.user.isGM) throw new Error("Only a Gamemaster may create a compendium.");
    if (!Object.hasOwn(INDEX_FIELDS, type)) throw new Error(`The practice table has no compendia of ${type}.`);
    if (!/^[\w-]+$/.test(name)) throw new Error(`"${name}" cannot name a compendium.`);
    if (game.packs.has(`world.${name}`)) throw new Error(`The compendium "${name}" already exists in this world.`);
    const created = { name, label, type, path: `packs/${name}`, system: game.system.id };
    await game.settings.set("core", WORLD_PACKS, [...(game.settings.get("core", WORLD_PACKS) as unknown[]), created]);
    return game.packs.get(`world.${name}`);
  }

  get collection(): string {
    return this.metadata.id;
  }

  protected override get packId(): string {
    return this.collection;
  }

  get title(): string {
    return this.metadata.label;
  }

  get locked(): boolean {
    return this.metadata.packageType !== "world";
  }

  get ownership(): PackMetadata["ownership"] {
    return this.metadata.ownership;
  }

  get visible(): boolean {
    return this.testUserPermission(game.user, "OBSERVER");
  }

  get indexed(): boolean {
    return this.#indexed;
  }

  getUserLevel(user: User = game.user): number {
    const granted = Object.entries(this.ownership).filter(([role]) => user.hasRole(role as keyof typeof USER_ROLES));
    return Math.max(OWNERSHIP_LEVELS.NONE, ...granted.map(([, level]) => OWNERSHIP_LEVELS[level]));
  }

  testUserPermission(user: User, permission: keyof typeof OWNERSHIP_LEVELS | number, { exact = false } = {}): boolean {
    const wanted = typeof permission === "string" ? OWNERSHIP_LEVELS[permission] : permission;
    return exact ? this.getUserLevel(user) === wanted : this.getUserLevel(user) >= wanted;
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<IndexEntry>> {
    for (const record of await this.#records()) this.#indexRecord(record, fields);
    this.#indexed = true;
    return this.index;
  }

  async getDocument(id: string): Promise<Document | undefined> {
    return (await this.getDocuments({ _id: id }))[0];
  }

  async getDocuments(query: Source = {}): Promise<Document[]> {
    const found = (await this.#records()).filter((record) => matches(record, query));
    return found.flatMap((record) => this.get(record._id as string) ?? this.load(deepClone(record)) ?? []);
  }

  async importDocument(document: Document, options: PortableOptions = {}): Promise<Document | undefined> {
    if (document.documentName !== this.documentName)
      throw new Error(`${this.title} holds ${this.documentName} documents, not ${document.documentName}.`);
    return this.documentClass.create(document.toCompendium(this, options), { ...options, pack: this.collection });
  }

  /** Brings the index of a world's pack in line with its documents. */
  override afterWrite(): void {
    this.index.clear();
    for (const { _source } of this) this.#indexRecord(_source);
  }

  override render(force = false): void {
    void presenter.packWindow(this).render({ force });
    for (const app of this.apps) void app.render();
    void ui.compendium?.render();
  }

  #indexRecord(record: Source, more: string[] = []): void {
    const id = record._id as string;
    const fields = [...this.indexFields, ...Object.keys(flattenObject(this.index.get(id) ?? {})), ...more];
    this.index.set(id, { ...pickFields(record, fields), uuid: this.getUuid(id) } as IndexEntry);
  }

  async #records(): Promise<Source[]> {
    if (!this.visible) throw new Error(`You do not have permission to read the compendium ${this.title}.`);
    if (!this.locked) return this.map(({ _source }) => _source);
    return (this.#stored ??= await fetchFromPacks<Source[]>(`/${this.metadata.name}`));
  }
}
