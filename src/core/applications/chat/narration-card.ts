import { Narration } from "../../../rules/table/kinds.ts";
import { linkParts } from "../../data/links.ts";
import { t } from "../../platform/language.ts";
import type { CardType, ListCard } from "../../views/cards.ts";
import { compact } from "../../views/widgets.ts";
import { undoButton } from "../buttons.ts";
import { rollText } from "../start-roll.ts";
import { CARD_ACTIONS, copyButton, modeChip, revealButton } from "./card-buttons.ts";

/** Story with no roll. */
export const narrationCard: CardType<ListCard> = {
  template: "core/chat/list",
  view(subject) {
    const { actor, ledger, entry, inChat } = subject;
    if (!Narration.is(entry) || !ledger.isLive(entry)) return undefined;
    return {
      kind: "narration",
      title: inChat ? t("Narration.title") : entry.teller,
      linked: linkParts(entry.text ?? ""),
      isStory: true,
      chips: compact(modeChip(subject)),
      tools: compact(copyButton(), undoButton(actor, entry, t("Request.undo"))),
      buttons: compact(revealButton(subject)),
    };
  },
  actions: { ...CARD_ACTIONS, rollLink: (_subject, { value = "" }, event) => rollText(value, event.shiftKey) },
};
