import { splitLinks, withLabels, type TextPart } from "../../rules/table/link-text.ts";

function documentName(uuid: string): string | undefined {
  try {
    const name: unknown = Reflect.get(Object(fromUuidSync(uuid, { strict: false })), "name");
    return typeof name === "string" ? name : undefined;
  } catch {
    // A typed UUID may be malformed.
    return undefined;
  }
}

/** A text as its words and its links. */
export function linkParts(text: string): TextPart[] {
  return splitLinks(text, documentName);
}

/** A text with each link as its label, for where nothing can be clicked. */
export function linkLabels(text: string): string {
  return withLabels(text, documentName);
}
