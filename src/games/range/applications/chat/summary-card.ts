import { CARD_ACTIONS, copyButton } from "../../../../core/applications/chat/card-buttons.ts";
import { t } from "../../../../core/platform/language.ts";
import type { CardType, ListCard } from "../../../../core/views/cards.ts";
import type { Tone } from "../../../../core/views/widgets.ts";
import { isSuccess } from "../../../../rules/range/action.ts";
import { Plan } from "../../../../rules/range/combat/kinds.ts";
import { paragraphText, tellSummary, withSeenRolls, type Paragraph } from "../../data/round-story.ts";
import { storyOf } from "../../data/threat-ticks.ts";

const ICONS: Partial<Record<string, string>> = {
  help: "fa-handshake-angle",
  hidden: "fa-eye-slash",
  withstands: "fa-shield-halved",
  out: "fa-bed",
  dead: "fa-skull",
  flees: "fa-person-running",
};

function iconOf({ action, threat, foe }: Paragraph): { icon: string; tone?: Tone } {
  if (threat) return threat.happens ? { icon: "fa-bolt", tone: "harm" } : { icon: "fa-hand", tone: "good" };
  if (action?.outcome)
    return isSuccess(action.outcome) ? { icon: "fa-check", tone: "good" } : { icon: "fa-xmark", tone: "harm" };
  return { icon: ICONS[foe?.result ?? action?.did ?? ""] ?? "fa-minus", tone: foe && "partial" };
}

/** How a resolved round went. */
export const summaryCard: CardType<ListCard> = {
  template: "core/chat/list",
  view({ entry, ledger }) {
    // A rewound round has one summary again once it is resolved again.
    if (!Plan.is(entry) || ledger.standing(entry) !== "live") return undefined;
    return {
      kind: "summary",
      tools: [copyButton()],
      title: t("Entry.plan", { number: entry.number }),
      rows: tellSummary(withSeenRolls(storyOf(ledger, entry)), { secrets: game.user.isGM }).map((paragraph) => ({
        text: paragraphText(paragraph),
        ...iconOf(paragraph),
      })),
    };
  },
  actions: CARD_ACTIONS,
};
