import { refuse } from "../../rules/refusal.ts";
import { textOf } from "../platform/markup.ts";

/** The most characters in a story or a description, without its markup. */
const MAX_PROSE = 50_000;

/** The length of rich text and its limit, if it is too long. One that was stored longer may still be edited, if it does not grow. */
export function proseExcess(html: string, stored = ""): { field: string; length: number; max: number } | undefined {
  if (html.length <= MAX_PROSE || html === stored) return undefined;
  const { length } = textOf(html);
  return length > Math.max(MAX_PROSE, textOf(stored).length) ? { field: "text", length, max: MAX_PROSE } : undefined;
}

export function checkProse(html: string, stored = ""): void {
  const excess = proseExcess(html, stored);
  if (excess) refuse("tooLong", excess);
}
