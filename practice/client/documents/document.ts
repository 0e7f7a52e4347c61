import { applyChanges } from "../../common/changes.ts";
import { embeddedField, isDocumentName } from "../../common/document-types.ts";
import { expandObject, type Source } from "../../common/objects.ts";
import { ForcedDeletion } from "../../common/operators.ts";
import { connection } from "../backend/connection.ts";
import { createDocuments, deleteDocuments, updateDocuments, type WriteOptions } from "../backend/write.ts";
import type { ModelContext } from "../data/data-model.ts";
import { generation } from "../generation.ts";
import { fromUuid, game, getDocumentClass } from "../globals.ts";
import { presenter } from "../presenter.ts";
import { LiveDocument } from "./live-document.ts";
import { exportSource, importSource, portableSource, type PortableOptions } from "./transfer.ts";

interface CloneContext extends ModelContext {
  save?: boolean;
  keepId?: boolean;
}

export class Document extends LiveDocument {
  static readonly database = {
    /** The server's copies of the world's documents that match. */
    async get(documentClass: typeof Document, { query = {} }: { query?: Source }): Promise<Document[]> {
      const records = await connection.request({ type: "read", documentName: documentClass.documentName, query });
      return records.map((record) => new documentClass(record));
    },
  };

  static createDocuments(data: object[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return createDocuments(this.implementation, data, options);
  }

  static updateDocuments(updates: Source[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return updateDocuments(this.implementation, updates, options);
  }

  static deleteDocuments(ids: string[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return deleteDocuments(this.implementation, ids, options);
  }

  static create<Class extends typeof Document>(
    this: Class,
    data: object[],
    options?: WriteOptions,
  ): Promise<InstanceType<Class>[]>;
  static create<Class extends typeof Document>(
    this: Class,
    data?: object,
    options?: WriteOptions,
  ): Promise<InstanceType<Class> | undefined>;
  static async create(data: object = {}, options: WriteOptions = {}): Promise<unknown> {
    const created = await this.implementation.createDocuments(Array.isArray(data) ? data : [data], options);
    return Array.isArray(data) ? created : created[0];
  }

  static createDialog(data: Source = {}, createOptions: Source = {}, options: Source = {}): Promise<unknown> {
    return presenter.createDocumentDialog(this.implementation, data, createOptions, options);
  }

  static async fromDropData(drop: { uuid?: string; data?: Source }): Promise<Document> {
    const document = drop.data ? new this.implementation(drop.data) : await fromUuid(drop.uuid);
    if (document?.documentName === this.documentName) return document;
    throw new Error(`The dropped data does not name a ${this.documentName}.`);
  }

  private get documentClass(): typeof Document {
    return (this.constructor as typeof Document).implementation;
  }

  private get home(): Pick<WriteOptions, "parent" | "pack"> {
    return { parent: this.parent, pack: this.pack };
  }

  get sheet(): ReturnType<typeof presenter.sheetFor> {
    return presenter.sheetFor(this);
  }

  get link(): string {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  async update(changes: Source = {}, options: WriteOptions = {}): Promise<this | undefined> {
    const updates = [{ ...changes, _id: this.id }];
    const [updated] = await this.documentClass.updateDocuments(updates, { ...options, ...this.home });
    return updated as this | undefined;
  }

  async delete(options: WriteOptions = {}): Promise<this | undefined> {
    const [deleted] = await this.documentClass.deleteDocuments([this.id], { ...options, ...this.home });
    return deleted as this | undefined;
  }

  async deleteDialog(): Promise<this | false | undefined> {
    const type = game.i18n.localize(`DOCUMENT.${this.documentName}`);
    const title = `${game.i18n.format("DOCUMENT.Delete", { type })}: ${this.name}`;
    const confirmed = await presenter.confirmDialog(title, game.i18n.format("SIDEBAR.DeleteWarning", { type }));
    return confirmed ? this.delete() : false;
  }

  private embeddedClass(name: string): typeof Document {
    if (isDocumentName(name) && embeddedField(this.documentName, name)) return getDocumentClass(name);
    throw new Error(`${name} is not a valid embedded Document within the ${this.documentName}.`);
  }

  async createEmbeddedDocuments(name: string, data: object[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return this.embeddedClass(name).createDocuments(data, { ...options, parent: this });
  }

  async updateEmbeddedDocuments(name: string, updates: Source[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return this.embeddedClass(name).updateDocuments(updates, { ...options, parent: this });
  }

  async deleteEmbeddedDocuments(name: string, ids: string[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return this.embeddedClass(name).deleteDocuments(ids, { ...options, parent: this });
  }

  override clone(
    changes: Source = {},
    { save, keepId, ...context }: CloneContext = {},
  ): this | Promise<this | undefined> {
    const data = applyChanges(this.toObject(), expandObject(changes));
    if (!keepId) data._id = null;
    if (!save) return new this.documentClass(data, { ...this.home, ...context }) as this;
    return this.documentClass.create(data, { ...this.home, keepId }) as Promise<this | undefined>;
  }

  async setFlag(scope: string, key: string, value: unknown): Promise<this | undefined> {
    this.assertFlagScope(scope);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }

  async unsetFlag(scope: string, key: string): Promise<this | undefined> {
    this.assertFlagScope(scope);
    const path = `flags.${scope}.${key}`;
    return this.update(
      generation >= 14 ? { [path]: new ForcedDeletion() } : { [path.replace(/[^.]+$/, "-=$&")]: null },
    );
  }

  toDragData(): Source {
    return this.id ? { type: this.documentName, uuid: this.uuid } : { type: this.documentName, data: this.toObject() };
  }

  toCompendium(_pack?: unknown, options: PortableOptions = {}): Source {
    return portableSource(this, options);
  }

  exportToJSON(options: PortableOptions = {}): void {
    const name = this.name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-");
    const text = JSON.stringify(exportSource(this, options), null, 2);
    presenter.saveDataToFile(text, "text/json", `fvtt-${this.documentName}-${name}-${this.id}.json`);
  }

  async importFromJSON(json: string): Promise<this> {
    await this.update(importSource(this, json), { diff: false, recursive: false, noHook: true });
    return this;
  }
}
