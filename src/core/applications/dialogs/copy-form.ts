import { POST_FORMATS, type PostFormat } from "../../../rules/table/post-text.ts";
import { postText } from "../../data/posts.ts";
import { t } from "../../platform/language.ts";
import { notify } from "../../platform/markup.ts";
import { optionsFor } from "./fields.ts";
import { openForm } from "./form-window.ts";

// The last format chosen is remembered, because a group usually pastes into the same forum.
let format: PostFormat = "bbcode";

/** Opens the dialog that copies a card (by its id) or a character as text. */
export function openCopy(subject: string | Actor.Implementation): Promise<void> {
  return openCopyText(typeof subject === "string" ? subject : subject.uuid, (each) => postText(subject, each));
}

/** Opens the dialog that copies any text which comes in the three formats. */
export function openCopyText(id: string, textIn: (format: PostFormat) => string): Promise<void> {
  return openForm({
    id: `copy-${id}`,
    title: t("Copy.title"),
    width: 480,
    values: { format },
    partial: "ff-copy",
    view(values) {
      format = values.oneOf("format", POST_FORMATS) ?? format;
      values.set("text", textIn(format));
      return { options: optionsFor("PostFormat", POST_FORMATS) };
    },
    submit: (values) => copyText(textIn(values.oneOf("format", POST_FORMATS) ?? format)),
  });
}

export async function copyText(text: string): Promise<void> {
  await game.clipboard.copyPlainText(text);
  notify("info", t("Copy.done"));
}
