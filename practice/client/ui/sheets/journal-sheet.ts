import type { JournalEntry, JournalEntryPage } from "../../documents/index.ts";
import { CONST } from "../../globals.ts";
import { DocumentSheetV2 } from "../api/document-sheet.ts";
import { HandlebarsApplicationMixin } from "../api/handlebars-application.ts";
import type { Options, RenderOptions } from "../api/types.ts";
import type { Data } from "../dom.ts";
import { report } from "../notifications.ts";
import { localize } from "../text.ts";
import type { FormDataExtended } from "../ux/form-data.ts";
import { TextEditor } from "../ux/text-editor.ts";

/** Shows one page at a time. An owner edits it in place. */
export class JournalEntrySheet extends HandlebarsApplicationMixin(DocumentSheetV2) {
  static override DEFAULT_OPTIONS: Options = {
    classes: ["journal-sheet", "journal-entry"],
    position: { width: 820, height: 640 },
    window: { resizable: true },
    viewPermission: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER,
    form: { handler: this.#onSubmit, submitOnChange: true },
    actions: { goToPage: this.#onGoToPage, createPage: this.#onCreatePage },
  };

  static override PARTS = { pages: { template: "templates/sheets/journal.hbs" } };

  #pageId: unknown;

  override get title(): string {
    return this.document.name;
  }

  get #pages(): JournalEntryPage[] {
    return (this.document as JournalEntry).pages.contents.sort((a, b) => a.sort - b.sort);
  }

  get #page(): JournalEntryPage | undefined {
    return this.#pages.find(({ id }) => id === this.#pageId) ?? this.#pages[0];
  }

  get pageId(): string | undefined {
    return this.#page?.id;
  }

  goToPage(pageId: string | undefined): Promise<this> {
    return this.render({ pageId });
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Data> {
    this.#pageId = options.pageId ?? this.#pageId;
    const page = this.#page;
    return {
      ...(await super._prepareContext(options)),
      page,
      pages: this.#pages.map(({ id, name }) => ({ id, name, current: id === page?.id })),
      enriched: await TextEditor.enrichHTML(page?.text.content, { relativeTo: page, secrets: this.document.isOwner }),
    };
  }

  /** A reader is shown no fields, and still needs the buttons. */
  protected override _toggleDisabled(): void {}

  static async #onSubmit(this: JournalEntrySheet, _event: Event, _form: Node, data: FormDataExtended): Promise<void> {
    if (this.isEditable) await this.#page?.update(data.object);
  }

  static #onGoToPage(this: JournalEntrySheet, _event: Event, target: HTMLElement): void {
    void this.goToPage(target.dataset.pageId);
  }

  static #onCreatePage(this: JournalEntrySheet): void {
    const sort = (this.#pages.at(-1)?.sort ?? 0) + CONST.SORT_INTEGER_DENSITY;
    this.document
      .createEmbeddedDocuments("JournalEntryPage", [{ name: localize("DOCUMENT.JournalEntryPage"), sort }])
      .then(([page]) => this.goToPage(page?.id))
      .catch(report);
  }
}
