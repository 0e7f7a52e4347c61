import { isValidId } from "../../../common/ids.ts";
import { game } from "../../globals.ts";
import type { FieldOptions } from "./data-field.ts";
import { StringField } from "./scalars.ts";

export class HTMLField extends StringField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true };
  }
}

export class DocumentIdField extends StringField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true, blank: false, nullable: true, initial: null };
  }

  protected override _cleanType(value: unknown): unknown {
    return super._cleanType((value as { _id?: unknown })._id ?? value);
  }

  protected override _validateText(text: string): void {
    if (!isValidId(text)) this.fail("must be a valid 16-character alphanumeric ID");
  }
}

/** Stores a world document's id, and reads as the document. */
export class ForeignDocumentField extends DocumentIdField {
  constructor(
    readonly model: { documentName: string },
    options: FieldOptions = {},
  ) {
    super(options);
  }

  override initialize(value: unknown): unknown {
    if (this.options.idOnly) return value;
    return () => game.collections.get(this.model.documentName)?.get(value as string | null) ?? null;
  }

  override toObject(value: unknown): unknown {
    return (value as { _id?: unknown } | null)?._id ?? value;
  }
}

const EXTENSIONS: Record<string, string[]> = {
  IMAGE: ["apng", "avif", "bmp", "gif", "jpeg", "jpg", "png", "svg", "tiff", "webp"],
  VIDEO: ["m4v", "mp4", "ogv", "webm"],
  AUDIO: ["aac", "flac", "m4a", "mid", "mp3", "ogg", "opus", "wav", "webm"],
};

export class FilePathField extends StringField {
  declare categories: string[];
  declare base64: boolean;

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, categories: [], base64: false, nullable: true, blank: false, initial: null };
  }

  constructor(options: FieldOptions = {}) {
    super(options);
    if (!this.categories.length) throw new Error("A FilePathField needs at least one category.");
  }

  protected override _validateText(text: string): void {
    if (this.base64 && text.startsWith("data:")) return;
    const extension = /\.(\w+)(\?.*)?$/.exec(text)?.[1]?.toLowerCase() ?? "";
    if (!this.categories.some((name) => EXTENSIONS[name]?.includes(extension))) {
      this.fail("does not have a valid file extension");
    }
  }
}

export class JSONField extends StringField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, blank: false, trim: false };
  }

  protected override _cleanType(value: unknown): string {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  protected override _validateText(text: string): void {
    try {
      JSON.parse(text);
    } catch {
      this.fail("is not a valid JSON string");
    }
  }

  override initialize(value: unknown): unknown {
    return typeof value === "string" ? JSON.parse(value) : value;
  }

  override toObject(value: unknown): unknown {
    return value == null ? value : JSON.stringify(value);
  }
}
