import { refuse } from "../../rules/refusal.ts";
import { textOf } from "../platform/markup.ts";

/** The most characters in a story or a description, without its markup. */
const MAX_PROSE = 50_000;

/** Refuses rich text that is too long. One that was stored longer may still be edited, if it does not grow. */
export function checkProse(html: string, stored = ""): void {
  if (html.length <= MAX_PROSE) return;
  const { length } = textOf(html);
  if (length > Math.max(MAX_PROSE, textOf(stored).length)) refuse("tooLong", { field: "text", length, max: MAX_PROSE });
}
