import { applyChanges } from "../../common/changes.ts";
import { DOCUMENT_TYPES, type DocumentName } from "../../common/document-types.ts";
import { expandObject, type Source } from "../../common/objects.ts";
import type { Operation } from "../../common/protocol.ts";
import { game, getDocumentClass, ui } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import type { Renderable } from "../types.ts";
import { Collection } from "../utils/collection.ts";
import type { Combat } from "./combat.ts";
import type { CompendiumCollection } from "./compendium.ts";
import type { Document } from "./document.ts";
import type { Scene } from "./scene.ts";
import { worldSource, type PortableOptions } from "./transfer.ts";
import type { User } from "./user.ts";

export abstract class DocumentCollection<Entry extends Document> extends Collection<Entry> {
  readonly apps: Renderable[] = [];
  /** Stored documents that the current schema rejects. They stay on the server, untouched. */
  readonly invalidDocumentIds = new Set<string>();

  constructor(readonly documentName: DocumentName) {
    super();
  }

  get documentClass(): typeof Document {
    return getDocumentClass(this.documentName);
  }

  protected get packId(): string | null {
    return null;
  }

  /** Takes in a document that the server holds. */
  load(record: Source): Entry | undefined {
    try {
      const document = new this.documentClass(record, { pack: this.packId }) as Entry;
      this.set(document.id, document);
      return document;
    } catch (error) {
      this.invalidDocumentIds.add(record._id as string);
      Hooks.onError(`loading ${this.documentName}.${String(record._id)}`, error);
      return undefined;
    }
  }

  /** Runs once a write to one of its own documents is stored. */
  afterWrite(_operation: Operation): void {}

  abstract render(force?: boolean, context?: Source): void;
}

export class WorldCollection<Entry extends Document> extends DocumentCollection<Entry> {
  fromCompendium(document: Document | Source, options: PortableOptions = {}): Source {
    return worldSource(document, options);
  }

  async importFromCompendium(
    pack: CompendiumCollection,
    id: string,
    changes: Source = {},
    options: PortableOptions = {},
  ): Promise<Entry | undefined> {
    const document = pack.documentName === this.documentName ? await pack.getDocument(id) : undefined;
    if (!document) throw new Error(`The compendium ${pack.title} has no ${this.documentName} "${id}".`);
    const data = applyChanges(this.fromCompendium(document, options), expandObject(changes));
    return (await this.documentClass.create(data, { ...options })) as Entry | undefined;
  }

  render(_force?: boolean, _context?: Source): void {
    const directory = ui[DOCUMENT_TYPES[this.documentName].collection] as Renderable | undefined;
    // The settings tab is not a directory of Setting documents.
    if (this.documentName !== "Setting") void directory?.render();
    for (const app of this.apps) void app.render();
  }
}

export class Users extends WorldCollection<User> {
  readonly activeIds = new Set<string>();

  get current(): User {
    return game.user;
  }

  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }

  get activeGM(): User | null {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }

  getDesignatedUser(condition: (user: User) => boolean): User | null {
    return this.filter(condition).sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }

  override render(): void {
    void ui.players?.render();
  }
}

export class Scenes extends WorldCollection<Scene> {
  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }

  /** With no canvas nothing is viewed, so the current scene is the active one. */
  get current(): Scene | undefined {
    return this.active;
  }
}

export class Combats extends WorldCollection<Combat> {
  get combats(): Combat[] {
    return this.filter((combat) => !combat.scene || combat.scene === game.scenes.current);
  }

  get active(): Combat | undefined {
    return this.combats.find((combat) => combat.active);
  }

  get viewed(): Combat | null {
    return this.get(ui.combat?.viewed?.id) ?? this.active ?? null;
  }

  override render(_force?: boolean, context?: Source): void {
    void ui.combat?.render(context);
  }
}
