import type { CompendiumCollection } from "../../documents/compendium.ts";
import { fromUuid, game } from "../../globals.ts";
import { Hooks } from "../../hooks.ts";
import { ApplicationV2 } from "../api/application.ts";
import { HandlebarsApplicationMixin } from "../api/handlebars-application.ts";
import type { Options, RenderOptions } from "../api/types.ts";
import type { Data } from "../dom.ts";
import { report } from "../notifications.ts";
import { openSheet } from "../sheets/registry.ts";
import { localize } from "../text.ts";
import { attachContextMenu, contextEntry } from "../ux/context-menu.ts";
import { DragDrop, getDragEventData, setDragEventData } from "../ux/drag-drop.ts";
import { entryId, entryRows, mayCreate } from "./entries.ts";

/** The window that lists a pack's entries. */
export class Compendium extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS: Options = {
    classes: ["compendium-directory", "directory"],
    position: { top: 70, left: 12, width: 300, height: 560 },
    window: { icon: "fa-solid fa-book-atlas", resizable: true },
    actions: { activateEntry: this.#onActivate },
  };

  static override PARTS = { directory: { template: "templates/sidebar/directory/directory.hbs", scrollable: [""] } };

  get collection(): CompendiumCollection {
    return this.options.collection as CompendiumCollection;
  }

  override get title(): string {
    return this.collection.title;
  }

  get #editable(): boolean {
    return !this.collection.locked && this.collection.testUserPermission(game.user, "OWNER");
  }

  protected override _canRender(): undefined {
    if (!this.collection.visible) throw new Error(localize("COMPENDIUM.CannotView", { name: this.title }));
  }

  protected override async _prepareContext(): Promise<Data> {
    const { documentName, index } = this.collection;
    return { entries: entryRows(documentName, index.contents, () => mayCreate(documentName)) };
  }

  protected override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const pack = this.collection;
    const bringIn = (row: HTMLElement): unknown =>
      game.collections.get(pack.documentName)?.importFromCompendium(pack, entryId(row)).catch(report);
    const remove = (row: HTMLElement): unknown =>
      pack
        .getDocument(entryId(row))
        .then((entry) => entry?.deleteDialog())
        .catch(report);
    const entries = [
      contextEntry("COMPENDIUM.ImportEntry", "fa-download", () => mayCreate(pack.documentName), bringIn),
      contextEntry("SIDEBAR.Delete", "fa-trash", () => this.#editable, remove),
    ];
    Hooks.callAll(`get${pack.documentName}ContextOptions`, this, entries);
    attachContextMenu(this.element, ".directory-item", entries);
  }

  protected override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const pack = this.collection;
    new DragDrop({
      dragSelector: ".directory-item",
      permissions: { drop: () => this.#editable },
      callbacks: {
        dragstart: (event) =>
          setDragEventData(event, { type: pack.documentName, uuid: pack.getUuid(entryId(event.target)) }),
        drop: (event) => this.#onDrop(event).catch(report),
      },
    }).bind(this.element);
  }

  async #onDrop(event: DragEvent): Promise<void> {
    const dropped = await fromUuid(String(getDragEventData(event).uuid ?? ""));
    if (dropped && dropped.collection !== this.collection) await this.collection.importDocument(dropped);
  }

  static #onActivate(this: Compendium, _event: Event, target: HTMLElement): void {
    this.collection.getDocument(entryId(target)).then(openSheet).catch(report);
  }
}

const windows = new WeakMap<CompendiumCollection, Compendium>();

/** The pack's one window, made on first use. */
export function packWindow(collection: CompendiumCollection): Compendium {
  const id = `compendium-${collection.collection.replace(".", "_")}`;
  const app = windows.get(collection) ?? new Compendium({ id, collection });
  windows.set(collection, app);
  return app;
}
