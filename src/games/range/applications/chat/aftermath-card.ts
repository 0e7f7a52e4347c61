import { undoButton } from "../../../../core/applications/buttons.ts";
import { CARD_ACTIONS, copyButton } from "../../../../core/applications/chat/card-buttons.ts";
import { giveAction } from "../../../../core/applications/dialogs/give-form.ts";
import { lootRows } from "../../../../core/applications/sheets/stack-rows.ts";
import { accept } from "../../../../core/commands/accept.ts";
import { actorAt, isActor } from "../../../../core/data/actors.ts";
import { idOn } from "../../../../core/data/entries.ts";
import { line, t } from "../../../../core/platform/language.ts";
import type { CardType, ListCard } from "../../../../core/views/cards.ts";
import { compact, type Button } from "../../../../core/views/widgets.ts";
import { fatesOf } from "../../../../rules/range/combat/aftermath.ts";
import { Aftermath, FATES } from "../../../../rules/range/combat/kinds.ts";
import { decideFate } from "../../commands/combat/decide-fate.ts";
import { isWaiting, offerOfFate } from "../../data/offers.ts";

/** The end of a fight, where the players decide about the survivors. */
export const aftermathCard: CardType<ListCard> = {
  template: "core/chat/list",
  view({ actor, ledger, entry }) {
    if (!Aftermath.is(entry) || ledger.standing(entry) !== "live") return undefined;
    const fates = fatesOf(ledger, entry);
    const rows = entry.survivors.map(({ uuid, name }) => {
      const fate = fates.find((each) => each.foe.uuid === uuid);
      const foe = actorAt(uuid);
      if (!fate)
        return {
          text: name,
          detail:
            isActor(foe, "foe") &&
            t(foe.system.now.status === "fighting" ? "Aftermath.standing" : `Status.${foe.system.now.status}`),
          icon: "fa-circle-question",
          buttons: FATES.map((each): Button => ({
            action: "decide",
            value: `${each} ${uuid}`,
            label: t(`Fate.${each}`),
          })),
        };
      const offer = offerOfFate(fate, actor.name);
      const mine = isWaiting(offer) && offer.recipient.isOwner;
      return {
        text: line(t(`Fate.done.${fate.fate}`, { name }), isWaiting(offer) && !mine && t("Offer.waitingGM")),
        icon: fate.fate === "kill" ? "fa-skull" : "fa-check",
        tools: compact(undoButton(actor, fate, t("Aftermath.undo", { name }))),
        buttons: compact<Button>(
          mine && { action: "accept", value: idOn(ledger, fate), label: t("Aftermath.accept", { name }) },
        ),
      };
    });
    return {
      kind: "aftermath",
      tools: [copyButton()],
      title: t("Aftermath.title"),
      intro: t(rows.length ? "Aftermath.intro" : "Aftermath.nobody"),
      rows: [...rows, ...lootRows(entry.foes)],
    };
  },
  actions: {
    ...CARD_ACTIONS,
    give: giveAction,
    accept: (_subject, { value = "" }) => accept(value),
    decide({ id }, { value = "" }) {
      const [chosen, uuid = ""] = value.split(" ");
      return decideFate(id, uuid, FATES.find((fate) => fate === chosen) ?? "spare");
    },
  },
};
