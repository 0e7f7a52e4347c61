import type { PackType } from "../../../common/packs.ts";
import type { Document } from "../../documents/document.ts";
import { fromUuid, game, getDocumentClass } from "../../globals.ts";
import { Hooks } from "../../hooks.ts";
import type { Options, RenderOptions } from "../api/types.ts";
import { importData } from "../dialogs/import-data.ts";
import { configureOwnership } from "../dialogs/ownership.ts";
import type { Data } from "../dom.ts";
import { report } from "../notifications.ts";
import { openSheet } from "../sheets/registry.ts";
import { localize, typeLabel } from "../text.ts";
import { attachContextMenu, contextEntry, type ContextEntry } from "../ux/context-menu.ts";
import { DragDrop, getDragEventData, setDragEventData } from "../ux/drag-drop.ts";
import { entryId, entryRows, mayCreate } from "./entries.ts";
import { HandlebarsSidebarTab } from "./sidebar-tab.ts";

function duplicate(entry: Document): unknown {
  const name = localize("DOCUMENT.CopyOf", { name: String(entry.name) });
  return entry.clone({ name, "_stats.duplicateSource": entry.uuid }, { save: true });
}

export abstract class DocumentDirectory extends HandlebarsSidebarTab {
  static override DEFAULT_OPTIONS: Options = {
    classes: ["directory"],
    actions: { activateEntry: this.#onActivate, createEntry: this.#onCreate },
  };

  static override PARTS = {
    header: { template: "templates/sidebar/directory/header.hbs" },
    directory: { template: "templates/sidebar/directory/directory.hbs", scrollable: [""] },
    footer: { template: "templates/sidebar/directory/footer.hbs" },
  };

  abstract get documentName(): PackType;

  get #canCreate(): boolean {
    return mayCreate(this.documentName);
  }

  #entry(target: EventTarget | null): Document | undefined {
    return game.collections.get(this.documentName)?.get(entryId(target));
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { documentName } = this;
    const collection = game.collections.get(documentName);
    const records = collection?.filter(({ visible }) => visible).map(({ _source }) => _source) ?? [];
    const entries = entryRows(documentName, records, (id) => Boolean(collection?.get(id)?.isOwner));
    const createLabel = localize("DOCUMENT.Create", { type: typeLabel(documentName) });
    return {
      ...(await super._prepareContext(options)),
      title: this.title,
      entries,
      createLabel,
      canCreate: this.#canCreate,
    };
  }

  protected _getEntryContextOptions(): ContextEntry[] {
    const entry = (
      label: string,
      icon: string,
      may: (entry: Document) => boolean,
      run: (entry: Document) => unknown,
    ): ContextEntry =>
      contextEntry(
        label,
        icon,
        (row) => [this.#entry(row)].some((found) => found && may(found)),
        (row) =>
          Promise.resolve(this.#entry(row))
            .then((found) => found && run(found))
            .catch(report),
      );
    return [
      entry("OWNERSHIP.Configure", "fa-lock", () => game.user.isGM, configureOwnership),
      entry(
        "SIDEBAR.Export",
        "fa-file-export",
        ({ isOwner }) => isOwner,
        (found) => found.exportToJSON(),
      ),
      entry("SIDEBAR.Import", "fa-file-import", ({ isOwner }) => isOwner, importData),
      entry("SIDEBAR.Duplicate", "fa-copy", () => this.#canCreate, duplicate),
      entry(
        "SIDEBAR.Delete",
        "fa-trash",
        () => game.user.isGM,
        (found) => found.deleteDialog(),
      ),
    ];
  }

  protected override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const entries = this._getEntryContextOptions();
    Hooks.callAll(`get${this.documentName}ContextOptions`, this, entries);
    attachContextMenu(this.element, ".directory-item", entries);
  }

  protected override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    new DragDrop({
      dragSelector: ".directory-item",
      permissions: { drop: () => this.#canCreate },
      callbacks: {
        dragstart: (event) => setDragEventData(event, this.#entry(event.target)?.toDragData() ?? {}),
        drop: (event) => this.#onDrop(event).catch(report),
      },
    }).bind(this.element);
  }

  /** An entry dragged out of a pack, or an item out of a sheet, is copied into the world. */
  async #onDrop(event: DragEvent): Promise<void> {
    const dropped = await fromUuid(String(getDragEventData(event).uuid ?? ""));
    const world = game.collections.get(this.documentName);
    if (!world || dropped?.documentName !== this.documentName || dropped.collection === world) return;
    await world.documentClass.create(dropped.pack ? world.fromCompendium(dropped) : dropped.toObject());
  }

  static #onActivate(this: DocumentDirectory, _event: Event, target: HTMLElement): void {
    void openSheet(this.#entry(target));
  }

  static #onCreate(this: DocumentDirectory): void {
    getDocumentClass(this.documentName).createDialog().catch(report);
  }
}

export class ActorDirectory extends DocumentDirectory {
  static override tabName = "actors";

  get documentName(): "Actor" {
    return "Actor";
  }
}

export class ItemDirectory extends DocumentDirectory {
  static override tabName = "items";

  get documentName(): "Item" {
    return "Item";
  }
}

export class JournalDirectory extends DocumentDirectory {
  static override tabName = "journal";

  get documentName(): "JournalEntry" {
    return "JournalEntry";
  }
}

export class RollTableDirectory extends DocumentDirectory {
  static override tabName = "tables";

  get documentName(): "RollTable" {
    return "RollTable";
  }
}
