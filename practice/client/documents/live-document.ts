import type { Source } from "../../common/objects.ts";
import type { ModelContext } from "../data/data-model.ts";
import { TypeDataModel, type Verdict } from "../data/type-data-model.ts";
import { Hooks } from "../hooks.ts";
import type { Renderable } from "../types.ts";
import { BaseDocument } from "./base-document.ts";
import type { Document } from "./document.ts";
import type { User } from "./user.ts";

/** Off while the world loads, because preparing one document may read another. */
export const preparation = { enabled: false };

/** A parent prepares its embedded documents itself, once its own base data is ready. */
const initialising = new WeakSet<object>();

export type DescendantEvent = [
  parent: Document,
  collection: string,
  documents: Document[],
  data: unknown[],
  options: Source,
  userId: string,
];

/** Data preparation, and the methods that run before and after a write. */
export class LiveDocument extends BaseDocument {
  declare system: unknown;
  declare readonly apps: Record<string, Renderable>;

  protected override _configure(context: ModelContext): void {
    super._configure(context);
    Object.defineProperty(this, "apps", { value: {} });
  }

  protected override _initialize(): void {
    initialising.add(this);
    try {
      super._initialize();
    } finally {
      initialising.delete(this);
    }
    if (preparation.enabled && !(this.parent && initialising.has(this.parent))) this._safePrepareData();
  }

  private get typeModel(): TypeDataModel | undefined {
    return this.system instanceof TypeDataModel ? this.system : undefined;
  }

  _safePrepareData(): void {
    try {
      this.prepareData();
    } catch (error) {
      Hooks.onError(`data preparation of ${this.uuid}`, error);
    }
  }

  prepareData(): void {
    this.typeModel?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this.typeModel?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const collection of Object.values(this.collections)) for (const child of collection) child._safePrepareData();
  }

  prepareDerivedData(): void {}

  render(force = false, context: Source = {}): void {
    for (const app of Object.values(this.apps)) void app.render({ ...context, force });
  }

  async _preCreate(data: Source, options: Source, user: User): Verdict {
    return this.typeModel?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Source, options: Source, user: User): Verdict {
    return this.typeModel?._preUpdate(changes, options, user);
  }

  async _preDelete(options: Source, user: User): Verdict {
    return this.typeModel?._preDelete(options, user);
  }

  _onCreate(data: Source, options: Source, userId: string): void {
    this.typeModel?._onCreate(data, options, userId);
  }

  _onUpdate(changes: Source, options: Source, userId: string): void {
    if (options.render !== false)
      this.render(false, { renderContext: `update${this.documentName}`, renderData: changes });
    this.typeModel?._onUpdate(changes, options, userId);
  }

  _onDelete(options: Source, userId: string): void {
    this._closeApplications();
    this.typeModel?._onDelete(options, userId);
  }

  _closeApplications(): void {
    for (const app of Object.values(this.apps)) void app.close({ submit: false });
    for (const collection of Object.values(this.collections))
      for (const child of collection) child._closeApplications();
  }

  _onCreateDescendantDocuments(...event: DescendantEvent): void {
    this._onDescendantChange("create", event);
  }

  _onUpdateDescendantDocuments(...event: DescendantEvent): void {
    this._onDescendantChange("update", event);
  }

  _onDeleteDescendantDocuments(...event: DescendantEvent): void {
    this._onDescendantChange("delete", event);
  }

  protected _onDescendantChange(action: string, [, collection, , data, options]: DescendantEvent): void {
    if (options.render !== false) this.render(false, { renderContext: `${action}${collection}`, renderData: data });
  }
}
