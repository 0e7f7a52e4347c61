import { isVoid, noteOn } from "../../../rules/ledger/history.ts";
import { splitId } from "../../../rules/ledger/keys.ts";
import { Note } from "../../../rules/ledger/kinds.ts";
import { Narration } from "../../../rules/table/kinds.ts";
import { actorAt, ledgerOf } from "../../data/actors.ts";
import { findArchived, type ArchivedLedger } from "../../data/archive.ts";
import { describeEntry, hiddenText } from "../../data/descriptions.ts";
import { linkParts } from "../../data/links.ts";
import { isListed, isVisible } from "../../data/secrets.ts";
import { t } from "../../platform/language.ts";
import { textOf } from "../../platform/markup.ts";
import { entryTypeOf } from "../../registry.ts";
import type { ListCard } from "../../views/cards.ts";
import { lineView, shownEntry, type CardState, type CardView } from "./card-view.ts";

/** The card of an archived entry: its text as it stood when its episode closed, with no buttons. Undefined hides the message. */
function archivedView(key: string, { ledger, title: episode }: ArchivedLedger): CardView | undefined {
  const found = ledger.get(key);
  if (!found || isVoid(ledger, found)) return undefined;
  const entry = shownEntry(ledger, found);
  if (!isVisible(ledger, entry)) return lineView(hiddenText(ledger, entry));
  const remark = t("Episode.archivedWith", { title: episode });
  const undone = ledger.standing(entry) === "undone";
  const text = describeEntry(ledger, entry);
  if (undone || !entryTypeOf(entry).card) return lineView(text, { undone, remark });
  const followUps = ledger.followUps(entry).filter((each) => isListed(ledger, each) && !Note.is(each));
  const [title, story] = Narration.is(entry) ? [t("Narration.title"), entry.text] : [text, noteOn(ledger, entry)];
  const lines = [
    ...(entryTypeOf(entry).storedLines?.(entry) ?? []),
    ...followUps.map((each) => describeEntry(ledger, each)),
  ];
  const rows = lines.map((each) => ({ text: each, icon: "fa-angle-right" }));
  const context: ListCard = {
    kind: "archived",
    title,
    linked: linkParts(story ?? ""),
    isStory: true,
    rows,
    chips: [{ label: remark, icon: "fa-box-archive" }],
  };
  return { template: "core/chat/list", context };
}

/** As `cardView`, for a card whose entry is not in its actor's ledger but may be in the archive. */
export async function viewFromArchive(
  state: CardState,
  otherwise: CardView | undefined,
): Promise<CardView | undefined> {
  const { on, key } = splitId(state.entry);
  const actor = actorAt(on);
  const ledger = actor && ledgerOf(actor);
  if (!otherwise || !actor || !ledger?.checkpoint || ledger.get(key)) return otherwise;
  // The line that announced an earlier close.
  if (key.startsWith("checkpoint-")) return lineView(textOf(state.fallback ?? ""));
  const share = await findArchived(actor, key);
  return share ? archivedView(key, share) : otherwise;
}
