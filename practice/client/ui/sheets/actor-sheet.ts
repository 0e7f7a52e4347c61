import { Actor, Item, type TokenDocument } from "../../documents/index.ts";
import type { Document } from "../../documents/document.ts";
import { CONST, fromUuid } from "../../globals.ts";
import { Hooks } from "../../hooks.ts";
import { DocumentSheetV2 } from "../api/document-sheet.ts";
import type { Options, RenderOptions } from "../api/types.ts";
import { closest, type Data } from "../dom.ts";
import { DragDrop, getDragEventData, setDragEventData } from "../ux/drag-drop.ts";

export class ActorSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Options = { position: { width: 600 } };

  get actor(): Actor {
    return this.document as Actor;
  }

  get token(): TokenDocument | null {
    return this.actor.token;
  }

  protected override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    new DragDrop({
      dragSelector: ".draggable",
      permissions: {
        dragstart: (selector) => this._canDragStart(selector),
        drop: (selector) => this._canDragDrop(selector),
      },
      callbacks: {
        dragstart: (event) => this._onDragStart(event),
        dragover: (event) => this._onDragOver(event),
        drop: (event) => this._onDrop(event),
      },
    }).bind(this.element);
  }

  protected _canDragStart(_selector: string): boolean {
    return this.isEditable;
  }

  protected _canDragDrop(_selector: string): boolean {
    return this.isEditable;
  }

  protected async _onDragStart(event: DragEvent): Promise<void> {
    const item = event.currentTarget instanceof HTMLElement && this.actor.items.get(event.currentTarget.dataset.itemId);
    if (item) setDragEventData(event, item.toDragData());
  }

  protected _onDragOver(_event: DragEvent): void {}

  protected async _onDrop(event: DragEvent): Promise<void> {
    const data = getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data)) return;
    const dropped = typeof data.uuid === "string" ? await fromUuid(data.uuid) : null;
    if (dropped) await this._onDropDocument(event, dropped);
  }

  protected async _onDropDocument(event: DragEvent, dropped: Document): Promise<Document | null> {
    if (dropped instanceof Item) return this._onDropItem(event, dropped);
    return dropped instanceof Actor ? this._onDropActor(event, dropped) : null;
  }

  protected async _onDropActor(_event: DragEvent, _actor: Actor): Promise<Actor | null> {
    return null;
  }

  protected async _onDropItem(event: DragEvent, item: Item): Promise<Document | null> {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid) return (await this._onSortItem(event, item))?.length ? item : null;
    const keepId = !this.actor.items.has(item.id);
    const [created] = await this.actor.createEmbeddedDocuments("Item", [item.toObject()], { keepId });
    return created ?? null;
  }

  /** Moves the item to the place of the row it was dropped on, among that row's siblings. */
  protected _onSortItem(event: DragEvent, item: Item): Promise<Document[]> | undefined {
    const row = closest(event, "[data-item-id]");
    const rows = [...(row?.parentElement?.querySelectorAll<HTMLElement>(":scope > [data-item-id]") ?? [])];
    if (!row || row.dataset.itemId === item.id) return undefined;
    const ids = rows.map((sibling) => sibling.dataset.itemId).filter((id) => id !== item.id);
    ids.splice(rows.indexOf(row), 0, item.id);
    const updates = ids.map((_id, index) => ({ _id, sort: (index + 1) * CONST.SORT_INTEGER_DENSITY }));
    return this.actor.updateEmbeddedDocuments("Item", updates);
  }
}
