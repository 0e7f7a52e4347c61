import { CHECK_LINK, withoutStakes } from "./check-text.ts";

/** A stretch of a text: plain words, a link to the document at `uuid`, or a link that rolls `check`. */
export interface TextPart {
  label: string;
  uuid?: string;
  check?: string;
}

/** The name of the document at a UUID, for a link that has no label. */
export type NameAt = (uuid: string) => string | undefined;

const DOCUMENT_LINK = /@UUID\[([^\]#]{1,300})(?:#[^\]]{0,300})?\](?:\{([^}]{1,300})\})?/;
const ANY_LINK = new RegExp(`${CHECK_LINK.source}|${DOCUMENT_LINK.source}`, "gi");

/** Splits a text at its `@UUID[…]{label}` and `[[/check …]]{label}` links. */
export function splitLinks(text: string, nameAt?: NameAt): TextPart[] {
  const parts: TextPart[] = [];
  let from = 0;
  for (const { 0: markup, 1: check, 2: checkLabel, 3: uuid = "", 4: label, index } of text.matchAll(ANY_LINK)) {
    parts.push(
      { label: text.slice(from, index) },
      check ? { check, label: checkLabel ?? withoutStakes(check) } : { uuid, label: label ?? nameAt?.(uuid) ?? uuid },
    );
    from = index + markup.length;
  }
  return [...parts, { label: text.slice(from) }].filter(({ label }) => label);
}

/** The text with each link replaced by its label. */
export function withLabels(text: string, nameAt?: NameAt): string {
  return splitLinks(text, nameAt)
    .map(({ label }) => label)
    .join("");
}
