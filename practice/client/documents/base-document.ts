import { applyUpdate } from "../../common/changes.ts";
import { DOCUMENT_TYPES, embeddedField, type DocumentName } from "../../common/document-types.ts";
import { expandObject, getProperty, type Source } from "../../common/objects.ts";
import { declaredLevel, isAllowed, OWNERSHIP_LEVELS } from "../../common/permissions.ts";
import type { Action } from "../../common/protocol.ts";
import { DataModel, type ModelContext } from "../data/data-model.ts";
import type { FieldContext } from "../data/fields/data-field.ts";
import { CONFIG, game, rootCollection } from "../globals.ts";
import type { Collection } from "../utils/collection.ts";
import type { CompendiumCollection } from "./compendium.ts";
import type { Document } from "./document.ts";
import type { User } from "./user.ts";

function withType(data: Source, context: FieldContext): FieldContext {
  const type = data.type ?? (context.current as Source | undefined)?.type ?? "base";
  return { ...context, type: String(type) };
}

/** What a document is and who may touch it. `Document` adds writing and the life cycle. */
export class BaseDocument extends DataModel {
  declare static documentName: DocumentName;

  declare _id: string | null;
  declare name: string;
  declare flags: Record<string, Source>;
  declare readonly parent: Document | null;
  declare readonly pack: string | null;
  declare readonly collections: Record<string, Collection<Document>>;

  static get implementation(): typeof Document {
    return CONFIG[this.documentName].documentClass;
  }

  static get collectionName(): string {
    return DOCUMENT_TYPES[this.documentName].collection;
  }

  static get hasTypeData(): boolean {
    return DOCUMENT_TYPES[this.documentName].coreTypes !== undefined;
  }

  static get TYPES(): string[] {
    return game.documentTypes[this.documentName] ?? [];
  }

  static get metadata(): { name: DocumentName; collection: string; label: string; hasTypeData: boolean } {
    const name = this.documentName;
    return { name, collection: this.collectionName, label: `DOCUMENT.${name}`, hasTypeData: this.hasTypeData };
  }

  static override cleanData(source: Source = {}, context: FieldContext = {}): Source {
    return super.cleanData(source, withType(source, context));
  }

  static override assertValid(data: Source, context: FieldContext = {}): void {
    super.assertValid(data, withType(data, context));
  }

  static canUserCreate(user: User): boolean {
    return user.isGM || this.documentName === "ChatMessage" || this.documentName === "Macro";
  }

  protected override _configure(context: ModelContext): void {
    Object.defineProperty(this, "pack", { value: this.parent?.pack ?? context.pack ?? null });
    Object.defineProperty(this, "collections", { value: {} });
  }

  override _applyChanges(changes: Source, recursive: boolean): void {
    applyUpdate(this.documentName, this._source, changes, recursive);
  }

  get documentName(): DocumentName {
    return (this.constructor as typeof BaseDocument).documentName;
  }

  /** Null, whatever the type says, until the document has been saved. */
  get id(): string {
    return this._source._id as string;
  }

  get uuid(): string {
    const within = this.parent?.uuid ?? (this.pack ? `Compendium.${this.pack}` : undefined);
    return [within, this.documentName, this.id].filter((part) => part !== undefined).join(".");
  }

  get isEmbedded(): boolean {
    return this.parent !== null;
  }

  get compendium(): CompendiumCollection | null {
    return game.packs.get(this.pack) ?? null;
  }

  get inCompendium(): boolean {
    return this.pack !== null;
  }

  get collection(): Collection<Document> | undefined {
    if (!this.parent) return rootCollection(this.documentName, this.pack);
    return this.parent.collections[DOCUMENT_TYPES[this.documentName].collection];
  }

  getEmbeddedCollection(name: string): Collection<Document> {
    const collection = this.collections[embeddedField(this.documentName, name) ?? name];
    if (!collection) throw new Error(`${name} is not a valid embedded Document within the ${this.documentName}.`);
    return collection;
  }

  getEmbeddedDocument(name: string, id: string, options?: { strict?: boolean }): Document | undefined {
    return this.getEmbeddedCollection(name).get(id, options);
  }

  /** One step of a UUID. */
  getChild(name: string, id: string): Document | undefined {
    return this.collections[embeddedField(this.documentName, name) ?? ""]?.get(id);
  }

  protected assertFlagScope(scope: string): void {
    if (["core", "world", game.system.id].includes(scope)) return;
    throw new Error(`Flag scope "${scope}" is not valid or not currently active.`);
  }

  getFlag(scope: string, key: string): unknown {
    this.assertFlagScope(scope);
    return getProperty(this.flags[scope] ?? {}, key);
  }

  getUserLevel(user: User = game.user): number {
    return (this.compendium ?? this.parent)?.getUserLevel(user) ?? declaredLevel(this._source, user.id);
  }

  testUserPermission(user: User, permission: keyof typeof OWNERSHIP_LEVELS | number, { exact = false } = {}): boolean {
    const level = user.isGM ? OWNERSHIP_LEVELS.OWNER : this.getUserLevel(user);
    const wanted = typeof permission === "string" ? OWNERSHIP_LEVELS[permission] : permission;
    return exact ? level === wanted : level >= wanted;
  }

  canUserModify(user: User, action: Action, data: Source = {}): boolean {
    const { documentName, _source: record, isEmbedded: embedded } = this;
    const owner = this.testUserPermission(user, "OWNER");
    const changes = expandObject(data);
    return isAllowed({ action, documentName, user: user._source, record, changes, owner, embedded }, game.system);
  }

  get permission(): number {
    return game.user.isGM ? OWNERSHIP_LEVELS.OWNER : this.getUserLevel(game.user);
  }

  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }

  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  get hasPlayerOwner(): boolean {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }
}
