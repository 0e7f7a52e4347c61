import type { RollTable } from "../../documents/index.ts";
import { CONST } from "../../globals.ts";
import { DocumentSheetV2 } from "../api/document-sheet.ts";
import { HandlebarsApplicationMixin } from "../api/handlebars-application.ts";
import type { Options, RenderOptions } from "../api/types.ts";
import type { Data } from "../dom.ts";
import { report } from "../notifications.ts";
import { TextEditor } from "../ux/text-editor.ts";

/** Lists a table's results and draws from it. It edits nothing. */
export class RollTableSheet extends HandlebarsApplicationMixin(DocumentSheetV2) {
  static override DEFAULT_OPTIONS: Options = {
    classes: ["roll-table-sheet"],
    position: { width: 560, height: 640 },
    window: { resizable: true },
    viewPermission: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER,
    actions: { drawResult: this.#onDraw },
  };

  static override PARTS = { results: { template: "templates/sheets/roll-table.hbs", scrollable: [".table-rows"] } };

  get #table(): RollTable {
    return this.document as RollTable;
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Data> {
    const results = this.#table.results.contents
      .sort((a, b) => a.range[0] - b.range[0])
      .map(async ({ name, description, drawn, range }) => {
        return { name, drawn, range: [...new Set(range)].join("–"), text: await TextEditor.enrichHTML(description) };
      });
    return {
      ...(await super._prepareContext(options)),
      description: await TextEditor.enrichHTML(this.#table.description),
      results: await Promise.all(results),
    };
  }

  /** Whoever can read a table can draw from it. */
  protected override _toggleDisabled(): void {}

  static #onDraw(this: RollTableSheet): void {
    this.#table.draw().catch(report);
  }
}
