import type { DocumentName } from "../../common/document-types.ts";
import type { Source } from "../../common/objects.ts";
import * as fields from "../data/fields/index.ts";
import type { Fields } from "../data/fields/schema.ts";
import { Roll } from "../dice/roll.ts";
import { CONFIG, CONST, game, ui } from "../globals.ts";
import type { Collection } from "../utils/collection.ts";
import { escapeHTML } from "../utils/misc.ts";
import { commonFields, directoryFields, imageField } from "./common-fields.ts";
import { Document } from "./document.ts";
import { applyAudience, MODE_KEY, requestedMode } from "./message-modes.ts";

const MOST_REROLLS = 10_000;

interface Draw {
  roll: Roll;
  results: TableResult[];
}

/** Only text results. */
export class TableResult extends Document {
  static override documentName: DocumentName = "TableResult";

  declare type: "text";
  declare description: string;
  declare weight: number;
  declare range: [number, number];
  declare drawn: boolean;

  static override defineSchema(): Fields {
    const { TEXT } = CONST.TABLE_RESULT_TYPES;
    return {
      ...commonFields("TableResult"),
      type: new fields.StringField({ required: true, choices: [TEXT], initial: TEXT }),
      name: new fields.StringField({ required: true }),
      img: imageField(),
      description: new fields.HTMLField(),
      weight: new fields.NumberField({ required: true, nullable: false, integer: true, positive: true, initial: 1 }),
      range: new fields.ArrayField(new fields.NumberField({ integer: true }), { min: 2, max: 2 }),
      drawn: new fields.BooleanField(),
    };
  }
}

export class RollTable extends Document {
  static override documentName: DocumentName = "RollTable";
  static DEFAULT_ICON = "icons/svg/d20-grey.svg";

  declare img: string;
  declare description: string;
  declare formula: string;
  declare replacement: boolean;
  declare displayRoll: boolean;
  declare results: Collection<TableResult>;

  static override defineSchema(): Fields {
    return {
      ...commonFields("RollTable"),
      ...directoryFields(),
      img: imageField(this.DEFAULT_ICON),
      description: new fields.HTMLField(),
      formula: new fields.StringField({ required: true }),
      replacement: new fields.BooleanField({ initial: true }),
      displayRoll: new fields.BooleanField({ initial: true }),
    };
  }

  override prepareDerivedData(): void {
    this.formula ||= `1d${this.results.reduce((total, { weight }) => total + weight, 0) || 1}`;
  }

  getResultsForRoll(value: number): TableResult[] {
    return this.results.filter(({ drawn, range: [low, high] }) => !drawn && value >= low && value <= high);
  }

  /** Rolls again until the total names a result that has not been drawn. */
  async roll({ roll: given }: { roll?: Roll } = {}): Promise<Draw> {
    const unrolled = (): Roll => Roll.create(given?.formula ?? this.formula);
    const attempts = this.results.some(({ drawn }) => !drawn) ? MOST_REROLLS : 0;
    for (let attempt = 0; attempt < attempts; attempt++) {
      const roll = await unrolled().evaluate();
      const results = this.getResultsForRoll(roll.total ?? 0);
      if (results.length) return { roll, results };
    }
    ui.notifications?.warn(game.i18n.localize("TABLE.NoAvailableResults"));
    return { roll: unrolled(), results: [] };
  }

  async draw(options: Partial<Draw> & Source = {}): Promise<Draw> {
    const messageOptions = { [MODE_KEY]: requestedMode(options) };
    const { roll, results } = options.results?.length ? (options as Draw) : await this.roll(options);
    if (!results.length) return { roll, results };
    if (!this.replacement && !this.pack) {
      const drawn = results.map(({ id }) => ({ _id: id, drawn: true }));
      await this.updateEmbeddedDocuments("TableResult", drawn);
    }
    if (options.displayChat !== false) await this.toMessage(results, { roll, messageOptions });
    return { roll, results };
  }

  toMessage(
    results: TableResult[],
    { roll, messageData, messageOptions = {} }: { roll?: Roll; messageData?: Source; messageOptions?: Source } = {},
  ): Promise<Document | undefined> {
    const messages = CONFIG.ChatMessage.documentClass;
    const shown = roll && this.displayRoll ? `<strong>${String(roll.total)}</strong> ` : "";
    const rows = results.map(({ name, description }) => `<li>${shown}${escapeHTML(name)} ${description}</li>`);
    const data = {
      speaker: messages.getSpeaker(),
      flavor: game.i18n.format("TABLE.DrawFlavor", { name: escapeHTML(this.name) }),
      content: `<div class="table-draw"><ul class="table-results plain">${rows.join("")}</ul></div>`,
      rolls: roll ? [roll] : [],
      ...messageData,
    };
    return messages.create(applyAudience(data, requestedMode(messageOptions)));
  }
}
