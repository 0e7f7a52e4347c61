import { applyChanges } from "../../common/changes.ts";
import { deepClone, type Source } from "../../common/objects.ts";
import {
  INDEX_FIELDS,
  matches,
  pickFields,
  WORLD_PACKS,
  type PackDefinition,
  type PackType,
} from "../../common/packs.ts";
import { OWNERSHIP_LEVELS, type USER_ROLES } from "../../common/permissions.ts";
import type { Operation } from "../../common/protocol.ts";
import { connection } from "../backend/connection.ts";
import { fetchFromPacks } from "../backend/fetch-packs.ts";
import { game, getDocumentClass, ui } from "../globals.ts";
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

/** One pack. It holds its index, and only the documents that were asked for or created since joining. */
export class CompendiumCollection extends DocumentCollection<Document> {
  readonly metadata: PackMetadata;
  readonly index = new Collection<IndexEntry>();
  readonly indexFields: Set<string>;
  readonly #moreFields = new Set<string>();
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
    const created = { name, label, type, path: `packs/${name}`, system: game.system.id };
    await getDocumentClass("Setting").create({ key: `core.${WORLD_PACKS}`, value: JSON.stringify([created]) });
    return game.packs.get(`world.${name}`);
  }

  async deleteCompendium(): Promise<this> {
    if (!game.user.isGM || this.locked)
      throw new Error("Only a Gamemaster may delete a compendium, and only a world's.");
    const setting = game.collections.get("Setting")?.find((each) => each._source.key === `core.${WORLD_PACKS}`);
    const listed = game.settings.get("core", WORLD_PACKS) as PackDefinition[];
    const others = listed.filter(({ name }) => name !== this.metadata.name);
    await (others.length ? setting?.update({ value: JSON.stringify(others) }) : setting?.delete());
    return this;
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
    for (const field of fields) this.#moreFields.add(field);
    for (const record of await this.#records({}, this.#fields)) this.#indexRecord(record);
    this.#indexed = true;
    return this.index;
  }

  async getDocument(id: string): Promise<Document | undefined> {
    return this.get(id) ?? (await this.getDocuments({ _id: id }))[0];
  }

  async getDocuments(query: Source = {}): Promise<Document[]> {
    const found = await this.#records(query);
    return found.flatMap((record) => this.get(record._id as string) ?? this.load(deepClone(record)) ?? []);
  }

  async importDocument(document: Document, options: PortableOptions = {}): Promise<Document | undefined> {
    if (document.documentName !== this.documentName)
      throw new Error(`${this.title} holds ${this.documentName} documents, not ${document.documentName}.`);
    return this.documentClass.create(document.toCompendium(this, options), { ...options, pack: this.collection });
  }

  /** Brings the index in line with a write, whether or not the documents are loaded. */
  override afterWrite({ action, records, options }: Operation): void {
    for (const record of records) {
      const id = record._id as string;
      const before = action === "update" ? this.index.get(id) : {};
      if (action === "delete") this.index.delete(id);
      else if (before) this.#indexRecord(applyChanges(before, record, options.recursive !== false));
    }
  }

  /** After a reconnection, takes the server's index and forgets the documents that no window shows. */
  catchUp(index: Source[]): void {
    this.index.clear();
    for (const record of index) this.#indexRecord(record);
    for (const { id, apps } of [...this]) if (!this.index.has(id) || !Object.keys(apps).length) this.delete(id);
    this.render();
  }

  override render(force = false): void {
    void presenter.packWindow(this).render({ force });
    for (const app of this.apps) void app.render();
    void ui.compendium?.render();
  }

  get #fields(): string[] {
    return [...this.indexFields, ...this.#moreFields];
  }

  #indexRecord(record: Source): void {
    const id = record._id as string;
    this.index.set(id, { ...pickFields(record, this.#fields), uuid: this.getUuid(id) } as IndexEntry);
  }

  async #records(query: Source, fields?: string[]): Promise<Source[]> {
    if (!this.visible) throw new Error(`You do not have permission to read the compendium ${this.title}.`);
    if (!this.locked) return connection.request({ type: "read", pack: this.collection, query, fields });
    this.#stored ??= await fetchFromPacks<Source[]>(`/${this.metadata.name}`);
    return this.#stored.filter((record) => matches(record, query));
  }
}
