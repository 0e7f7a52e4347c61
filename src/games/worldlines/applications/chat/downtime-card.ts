import { CARD_ACTIONS, copyButton } from "../../../../core/applications/chat/card-buttons.ts";
import { actorsOf } from "../../../../core/data/actors.ts";
import { isVisible } from "../../../../core/data/secrets.ts";
import { isPlayedByUser, isPlayerCharacter } from "../../../../core/data/sharing.ts";
import { quoted, t } from "../../../../core/platform/language.ts";
import type { CardType, ListCard } from "../../../../core/views/cards.ts";
import { compact, type Button } from "../../../../core/views/widgets.ts";
import { closeOf } from "../../../../rules/worldlines/downtime-phase.ts";
import { endDowntime } from "../../commands/end-downtime.ts";
import { activityTexts } from "../../data/text.ts";
import { openActivity } from "../dialogs/scene-forms.ts";

const ICONS = {
  rest: "fa-bed",
  training: "fa-dumbbell",
  crafting: "fa-hammer",
  goal: "fa-compass",
  consequence: "fa-scale-balanced",
};

/** The card of an open Downtime Phase, and the summary that closing it posts. */
export const downtimeCard: CardType<ListCard> = {
  template: "core/chat/list",
  view({ ledger, entry }) {
    if (!ledger.isLive(entry)) return undefined;
    const downtime = ledger.root(entry);
    const open = !closeOf(ledger, downtime);
    if (!open && entry === downtime)
      return {
        kind: "downtime",
        title: t("PlayMode.downtime"),
        quote: quoted(downtime.text),
        intro: t("Downtime.over"),
      };
    const rows = activityTexts(downtime, isVisible).map(({ activity, text }) => ({
      text,
      icon: ICONS[activity.activity],
    }));
    const mine = actorsOf("worldliner").filter((actor) => isPlayedByUser(actor) && isPlayerCharacter(actor));
    return {
      kind: "downtime",
      title: t(open ? "PlayMode.downtime" : "Downtime.over"),
      quote: quoted(downtime.text),
      intro: open ? t("Downtime.intro") : rows.length ? undefined : t("Downtime.nothing"),
      rows,
      tools: [copyButton()],
      buttons: open
        ? compact<Button>(
            ...mine.map(({ uuid, name }): Button => ({
              action: "record",
              value: uuid,
              label: t("Downtime.record", { name }),
              look: game.user.isGM ? undefined : "primary",
            })),
            game.user.isGM && { action: "endDowntime", label: t("Downtime.close"), look: "primary" },
          )
        : [],
    };
  },
  actions: {
    record: (_subject, { value = "" }) => openActivity(value),
    ...CARD_ACTIONS,
    endDowntime: () => endDowntime(),
  },
};
