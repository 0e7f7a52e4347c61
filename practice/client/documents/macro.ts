import type { Source } from "../../common/objects.ts";
import type { DocumentName } from "../../common/document-types.ts";
import * as fields from "../data/fields/index.ts";
import type { Fields } from "../data/fields/schema.ts";
import { Document } from "./document.ts";
import { CONFIG, CONST, game, ui } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import { commonFields, directoryFields, imageField, referenceField } from "./common-fields.ts";
import type { User } from "./user.ts";

const AsyncFunction = (async () => {}).constructor as new (
  ...source: string[]
) => (...args: unknown[]) => Promise<unknown>;

export class Macro extends Document {
  static override documentName: DocumentName = "Macro";

  declare type: "script" | "chat";
  declare img: string;
  declare command: string;
  declare author: User | null;

  static override defineSchema(): Fields {
    return {
      ...commonFields("Macro"),
      ...directoryFields(),
      type: new fields.StringField({ required: true, choices: Object.values(CONST.MACRO_TYPES), initial: "chat" }),
      author: referenceField("User", () => game.userId),
      img: imageField("icons/svg/dice-target.svg"),
      scope: new fields.StringField({ required: true, initial: "global" }),
      command: new fields.StringField({ required: true }),
    };
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get canExecute(): boolean {
    return this.visible && (this.type !== "script" || game.user.can("MACRO_SCRIPT"));
  }

  async execute(scope: Source = {}): Promise<unknown> {
    if (!this.canExecute) return void ui.notifications?.warn(`You do not have permission to execute "${this.name}".`);
    const messages = CONFIG.ChatMessage.documentClass;
    const speaker = messages.getSpeaker();
    if (this.type === "chat") return messages.create({ speaker, content: this.command });
    const { character } = game.user;
    const variables = { speaker, actor: character, token: null, character, scope, ...scope };
    try {
      return await new AsyncFunction(...Object.keys(variables), `{${this.command}\n}`).apply(
        this,
        Object.values(variables),
      );
    } catch (error) {
      Hooks.onError(`the macro "${this.name}"`, error, { notify: "error" });
      return undefined;
    }
  }

  override _onUpdate(changes: Source, options: Source, userId: string): void {
    super._onUpdate(changes, options, userId);
    void ui.hotbar?.render();
  }

  override _onDelete(options: Source, userId: string): void {
    super._onDelete(options, userId);
    void ui.hotbar?.render();
  }
}
