import type { Source } from "../../common/objects.ts";
import type { DocumentName } from "../../common/document-types.ts";
import * as fields from "../data/fields/index.ts";
import type { Fields } from "../data/fields/schema.ts";
import { Document } from "./document.ts";
import type { Verdict } from "../data/type-data-model.ts";
import { Roll } from "../dice/roll.ts";
import { generation } from "../generation.ts";
import { CONST, game, ui } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import { presenter } from "../presenter.ts";
import type { Actor } from "./actor.ts";
import { commonFields, integerField, referenceField } from "./common-fields.ts";
import { applyAudience, requestedMode } from "./message-modes.ts";
import type { Scene } from "./scene.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

export interface Speaker {
  scene: string | null;
  actor: string | null;
  token: string | null;
  alias?: string;
}

interface SpeakerOptions {
  scene?: Scene | null;
  actor?: Actor | null;
  token?: TokenDocument | null;
  alias?: string;
}

export class ChatMessage extends Document {
  static override documentName: DocumentName = "ChatMessage";

  declare type: string;
  declare style: number;
  declare author: User | null;
  declare timestamp: number;
  declare flavor: string;
  declare content: string;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];

  static override defineSchema(): Fields {
    const id = (): fields.DocumentIdField => new fields.DocumentIdField();
    return {
      ...commonFields("ChatMessage"),
      style: integerField(CONST.CHAT_MESSAGE_STYLES.OTHER),
      author: referenceField("User", () => game.userId),
      timestamp: new fields.NumberField({ required: true, nullable: false, initial: () => Date.now() }),
      flavor: new fields.HTMLField(),
      content: new fields.HTMLField(),
      speaker: new fields.SchemaField({ scene: id(), actor: id(), token: id(), alias: new fields.StringField() }),
      whisper: new fields.ArrayField(id()),
      blind: new fields.BooleanField(),
      rolls: new fields.ArrayField(new fields.JSONField({ required: true })),
      sound: new fields.FilePathField({ categories: ["AUDIO"] }),
      emote: new fields.BooleanField(),
    };
  }

  static {
    const name = generation === 13 ? "applyRollMode" : "applyMode";
    Object.defineProperty(this, name, { value: applyAudience });
    Object.defineProperty(this.prototype, name, {
      value(this: ChatMessage, mode: string): void {
        this.updateSource(applyAudience({ whisper: this.whisper }, mode));
      },
    });
  }

  static getSpeaker({ scene, actor, token, alias }: SpeakerOptions = {}): Speaker {
    const speakingToken = token ?? actor?.token;
    const speaking = speakingToken ? speakingToken.actor : (actor ?? game.user.character);
    return {
      scene: (speakingToken?.parent ?? scene)?.id ?? null,
      actor: speaking?.id ?? null,
      token: speakingToken?.id ?? null,
      alias: alias ?? (speakingToken ?? speaking ?? game.user).name,
    };
  }

  static getSpeakerActor(speaker: Partial<Speaker> | null): Actor | null {
    const token = game.scenes.get(speaker?.scene)?.tokens.get(speaker?.token);
    return token?.actor ?? game.actors.get(speaker?.actor) ?? null;
  }

  static getWhisperRecipients(name: string): User[] {
    const wanted = name.toLowerCase();
    if (wanted === "gm" || wanted === "dm") return game.users.filter((user) => user.isGM);
    if (wanted === "players") return game.users.players;
    return game.users.filter((user) => [user.name, user.character?.name].some((own) => own?.toLowerCase() === wanted));
  }

  get alias(): string {
    return this.speaker.alias || (this.speakerActor ?? this.author)?.name || "";
  }

  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get isAuthor(): boolean {
    return this._source.author === game.userId;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** Everyone sees that a private roll was made, though not what it was. */
  override get visible(): boolean {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  get isContentVisible(): boolean {
    if (!this.isRoll) return this.visible;
    return !this.whisper.length || this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  override getUserLevel(user: User = game.user): number {
    return CONST.DOCUMENT_OWNERSHIP_LEVELS[this._source.author === user.id ? "OWNER" : "NONE"];
  }

  override prepareDerivedData(): void {
    this.rolls = (this._source.rolls as string[]).flatMap((json) => {
      try {
        return [Roll.fromJSON(json)];
      } catch (error) {
        Hooks.onError(`a roll of ${this.uuid}`, error);
        return [];
      }
    });
  }

  getRollData(): unknown {
    return this.speakerActor?.getRollData() ?? {};
  }

  renderHTML(options: Source = {}): Promise<HTMLElement> {
    return presenter.renderChatMessage(this, options);
  }

  export(): string {
    const text = new DOMParser().parseFromString(this.content, "text/html").body.textContent;
    const lines = text.split("\n").map((line) => line.trim());
    const rolls = this.rolls.map((roll) => `${roll.formula} = ${roll.result} = ${roll.total}`);
    const heading = `[${new Date(this.timestamp).toLocaleString("en-US")}] ${this.alias}`;
    return [heading, ...lines, ...rolls].filter(Boolean).join("\n");
  }

  override async _preCreate(data: Source, options: Source, user: User): Verdict {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const mode = requestedMode(options);
    // v13's option is a roll mode, so nothing promises that it hides a message without rolls.
    if (mode && (generation >= 14 || this.isRoll)) this.updateSource(applyAudience({ whisper: this.whisper }, mode));
    return undefined;
  }

  override _onCreate(data: Source, options: Source, userId: string): void {
    super._onCreate(data, options, userId);
    void ui.chat?.postOne(this, { notify: true });
  }

  override _onUpdate(changes: Source, options: Source, userId: string): void {
    super._onUpdate(changes, options, userId);
    void ui.chat?.updateMessage(this);
  }

  override _onDelete(options: Source, userId: string): void {
    super._onDelete(options, userId);
    void ui.chat?.deleteMessage(this.id);
  }
}
