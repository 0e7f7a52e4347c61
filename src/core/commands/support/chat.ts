import type { Entry } from "../../../rules/ledger/entry.ts";
import { currentHide } from "../../../rules/ledger/visibility.ts";
import { ledgerOf } from "../../data/actors.ts";
import { describeEntry, labelled } from "../../data/descriptions.ts";
import { idOn } from "../../data/entries.ts";
import { messagesAbout } from "../../data/messages.ts";
import { nameOf, recipientsOf } from "../../data/secrets.ts";
import type { AnyActor } from "../../data/types.ts";
import { modeOption } from "../../platform/generation.ts";
import { escapeText } from "../../platform/markup.ts";
import { entryTypeOf } from "../../registry.ts";
import type { Posting } from "./pending-writes.ts";

/** The limit on a message's stored text. The ledger has the whole text, and the card is drawn from there. */
const STORED_BYTES = 2400;

function stored(lines: readonly string[]): string {
  const bytes = (html: string): number => new TextEncoder().encode(html).length;
  const paragraphs = (text: string): string => `<p>${escapeText(text).replaceAll("\n", "</p>\n<p>")}</p>`;
  let text = lines.join("\n");
  while (bytes(paragraphs(text)) > STORED_BYTES) text = `${[...text].slice(0, [...text].length * 0.9).join("")}…`;
  return paragraphs(text);
}

/** Posts the message that displays an entry, unless it has one. Its stored text is for exports and chat bridges. */
export async function post(
  actor: AnyActor,
  entry: Entry,
  { rolls = [], lines = entryTypeOf(entry).storedLines?.(entry) ?? [], alias }: Posting = {},
): Promise<void> {
  const ledger = ledgerOf(actor);
  if (ledger.standing(entry) === "rival" || messagesAbout(idOn(ledger, entry)).length) return;
  const hide = currentHide(ledger, entry);
  const name = alias ?? nameOf(actor);
  const text = labelled(name, describeEntry(ledger, entry));
  await getDocumentClass("ChatMessage").create(
    {
      type: "entry",
      system: { entry: idOn(ledger, entry) },
      speaker: ChatMessage.getSpeaker({ actor, alias: name }),
      content: stored([text, ...lines]),
      whisper: recipientsOf(hide),
      blind: hide?.mode === "blind",
      rolls,
    },
    modeOption(hide?.mode ?? "public"),
  );
}
