import type { Document } from "../../documents/document.ts";
import { CONST, game } from "../../globals.ts";
import { expandObject, getProperty, mergeObject } from "../../utils/index.ts";
import { chooseImage } from "../dialogs/choose-image.ts";
import type { Data } from "../dom.ts";
import { localize, typeLabel } from "../text.ts";
import type { FormDataExtended } from "../ux/form-data.ts";
import { ApplicationV2 } from "./application.ts";
import type { Configuration, HeaderControl, Options, RenderOptions } from "./types.ts";

interface SheetFields {
  document: Document;
  viewPermission: number;
  editPermission: number;
}

const CONTROLS = "button, fieldset, input, select, textarea, prose-mirror";

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Options = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED,
    editPermission: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER,
    actions: { editImage: this.#onEditImage },
    form: { handler: this.#onSubmit },
  };

  declare options: Readonly<Configuration & SheetFields>;

  get document(): Document {
    return this.options.document;
  }

  override get title(): string {
    return `${typeLabel(this.document.documentName, this.document._source.type)}: ${this.document.name}`;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, this.options.viewPermission);
  }

  get isEditable(): boolean {
    if (this.document.compendium?.locked) return false;
    return this.document.testUserPermission(game.user, this.options.editPermission);
  }

  protected override _initializeApplicationOptions(options: Options & Partial<SheetFields>): Configuration {
    if (!options.document) throw new Error("A document sheet must be given its document");
    const merged = super._initializeApplicationOptions(options);
    merged.uniqueId = `${this.constructor.name}-${options.document.uuid.replaceAll(".", "-")}`;
    return merged;
  }

  protected override *_headerControlsButtons(): Generator<HeaderControl> {
    for (const control of super._headerControlsButtons()) {
      if (!control.ownership || this.document.testUserPermission(game.user, control.ownership)) yield control;
    }
  }

  protected override _canRender(): undefined {
    if (!this.isVisible) throw new Error(localize("SHEETS.DocumentSheetPrivate"));
  }

  protected override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    options.window = { title: this.title, ...options.window };
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document } = this;
    return {
      ...(await super._prepareContext(options)),
      document,
      source: document._source,
      fields: document.schema.fields,
      editable: this.isEditable,
      user: game.user,
      rootId: this.id,
    };
  }

  protected override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }

  protected override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    Reflect.deleteProperty(this.document.apps, this.id);
  }

  protected _toggleDisabled(disabled: boolean): void {
    const content = this.window.content ?? this.element;
    for (const control of content.querySelectorAll(CONTROLS)) control.toggleAttribute("disabled", disabled);
    for (const image of content.querySelectorAll("img[data-edit]")) image.classList.toggle("disabled", disabled);
  }

  protected _processFormData(_event: Event | null, _form: HTMLFormElement, formData: FormDataExtended): Data {
    return expandObject(formData.object);
  }

  protected _prepareSubmitData(
    event: Event,
    form: HTMLFormElement,
    formData: FormDataExtended,
    updateData?: Data,
  ): Data {
    const changes = this._processFormData(event, form, formData);
    if (updateData) mergeObject(changes, updateData);
    this.document.validate({ changes, clean: true });
    return changes;
  }

  protected async _processSubmitData(
    _event: Event,
    _form: HTMLFormElement,
    changes: Data,
    options?: Data,
  ): Promise<void> {
    await this.document.update(changes, options);
  }

  static async #onSubmit(
    this: DocumentSheetV2,
    event: Event,
    form: HTMLFormElement,
    formData: FormDataExtended,
    { updateData, ...options }: { updateData?: Data } = {},
  ): Promise<void> {
    if (!this.isEditable) return;
    await this._processSubmitData(event, form, this._prepareSubmitData(event, form, formData, updateData), options);
  }

  static async #onEditImage(this: DocumentSheetV2, _event: Event, target: HTMLElement): Promise<void> {
    if (!(target instanceof HTMLImageElement)) throw new Error("The editImage action is only for img elements.");
    const path = target.dataset.edit;
    if (!this.isEditable || !path) return;
    const chosen = await chooseImage(String(getProperty(this.document._source, path) ?? ""));
    if (!chosen) return;
    // The sheet may have been drawn again while the chooser was open.
    this.element?.querySelector(`img[data-edit="${CSS.escape(path)}"]`)?.setAttribute("src", chosen);
    if (this.options.form.submitOnChange) this.form?.dispatchEvent(new Event("submit", { cancelable: true }));
  }
}
