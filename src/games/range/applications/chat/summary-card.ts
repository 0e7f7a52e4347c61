import { CARD_ACTIONS, copyButton } from "../../../../core/applications/chat/card-buttons.ts";
import { locate } from "../../../../core/data/entries.ts";
import { isVisible } from "../../../../core/data/secrets.ts";
import { line, t } from "../../../../core/platform/language.ts";
import type { CardType, ListCard, ListRow } from "../../../../core/views/cards.ts";
import type { Tone } from "../../../../core/views/widgets.ts";
import { isSuccess } from "../../../../rules/range/action.ts";
import { Plan } from "../../../../rules/range/combat/kinds.ts";
import { summariseRoll, type ActionSummary } from "../../../../rules/range/combat/plan.ts";
import { actionText, foeText, threatText } from "../../data/combat-text.ts";
import { rollAction } from "../../data/rolls.ts";

/** An action's summary, filled in from the roll's own ledger if this user may see it. The plan stores only a hidden roll's id. */
function seen(summary: ActionSummary): ActionSummary {
  const found = locate(summary.id);
  const action = found && isVisible(found.ledger, found.entry) ? rollAction(found.actor, found.entry) : undefined;
  return action ? summariseRoll(summary.name, action) : summary;
}

function actionIcon({ did, outcome }: ActionSummary): { icon: string; tone?: Tone } {
  if (outcome) return isSuccess(outcome) ? { icon: "fa-check", tone: "good" } : { icon: "fa-xmark", tone: "harm" };
  return { icon: did === "help" ? "fa-handshake-angle" : did === "hidden" ? "fa-eye-slash" : "fa-minus" };
}

const FOE_ICONS: Partial<Record<string, string>> = { out: "fa-bed", dead: "fa-skull", flees: "fa-person-running" };

/** How a resolved round went. */
export const summaryCard: CardType<ListCard> = {
  template: "core/chat/list",
  view({ entry, ledger }) {
    // A rewound round has one summary again once it is resolved again.
    if (!Plan.is(entry) || ledger.standing(entry) !== "live") return undefined;
    const { deeds: actions, foes, threats } = entry.story;
    return {
      kind: "summary",
      tools: [copyButton()],
      title: t("Entry.plan", { number: entry.number }),
      rows: [
        ...actions.map(seen).map((summary) => ({ text: actionText(summary), ...actionIcon(summary) })),
        ...foes.map((foe): ListRow => ({
          text: line(foeText(foe), game.user.isGM && foe.armour && t("Foe.gaveUp", { count: foe.armour })),
          icon: FOE_ICONS[foe.result] ?? "fa-shield-halved",
          tone: "partial",
        })),
        ...threats.map((threat): ListRow => ({
          text: threatText(threat),
          icon: threat.happens ? "fa-bolt" : "fa-hand",
          tone: threat.happens ? "harm" : "good",
        })),
      ],
    };
  },
  actions: CARD_ACTIONS,
};
