import { CARD_ACTIONS, copyButton } from "../../../../core/applications/chat/card-buttons.ts";
import type { CardType } from "../../../../core/applications/chat/card.ts";
import { compact, type Button } from "../../../../core/applications/widgets.ts";
import { actorsOf, isVisible, ledgerOf } from "../../../../core/data/actors.ts";
import { describeEntry } from "../../../../core/data/descriptions.ts";
import { isPlayedByUser, isPlayerCharacter } from "../../../../core/data/sharing.ts";
import { line, quoted, t } from "../../../../core/platform/language.ts";
import { closeOf } from "../../../../rules/worldlines/downtime-phase.ts";
import { endDowntime } from "../../commands/end-downtime.ts";
import { checkResult } from "../../data/checks.ts";
import { activitiesIn } from "../../data/modes-of-play.ts";

const ICONS = {
  rest: "fa-bed",
  training: "fa-dumbbell",
  crafting: "fa-hammer",
  goal: "fa-compass",
  consequence: "fa-scale-balanced",
};

/** The card of an open Downtime Phase, and the summary that closing it posts. */
export const card: CardType = {
  template: "core/chat/list",
  view({ ledger, entry }) {
    if (ledger.standing(entry) !== "live") return undefined;
    const downtime = ledger.root(entry);
    const open = !closeOf(ledger, downtime);
    if (!open && entry === downtime)
      return {
        kind: "downtime",
        title: t("PlayMode.downtime"),
        quote: quoted(downtime.text),
        intro: t("Downtime.over"),
      };
    const rows = activitiesIn(downtime).map(({ actor, activity }) => {
      const own = ledgerOf(actor);
      const result = checkResult(actor, own.get(activity.of));
      const text = line(
        describeEntry(own, activity),
        result && isVisible(own, result.check) && t(`Outcome.${result.outcome}`),
      );
      return { text: t("Entry.by", { name: actor.name, text: text }), icon: ICONS[activity.activity] };
    });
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
    record: async (_shown, { value = "" }) => (await import("../dialogs/scene-forms.ts")).openActivity(value),
    ...CARD_ACTIONS,
    endDowntime: () => endDowntime(),
  },
};
