import { command } from "../../../../core/commands/support/command.ts";
import { actorAt, idOn, isActor } from "../../../../core/data/actors.ts";
import { isWaiting, offerOfFate } from "../../data/offers.ts";
import { line, t } from "../../../../core/platform/language.ts";
import { Aftermath, Fate, FATES } from "../../../../rules/range/combat/kinds.ts";
import { compact, type Button } from "../../../../core/applications/widgets.ts";
import type { CardType } from "../../../../core/applications/chat/card.ts";
import { copyButton, iconButton, CARD_ACTIONS } from "../../../../core/applications/chat/card-buttons.ts";

export const card: CardType = {
  template: "core/chat/list",
  view({ actor, ledger, entry }) {
    if (!Aftermath.is(entry) || ledger.standing(entry) !== "live") return undefined;
    const fates = ledger.followUps(entry).filter(Fate.is);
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
        tools: [iconButton("undo", t("Aftermath.undo", { name }), "fa-rotate-left", fate.key)],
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
      rows,
    };
  },
  actions: {
    ...CARD_ACTIONS,
    accept: (_shown, { value = "" }) => command("accept")(value),
    decide({ id }, { value = "" }) {
      const [chosen, uuid = ""] = value.split(" ");
      return command("decideFate")(id, uuid, FATES.find((fate) => fate === chosen) ?? "spare");
    },
  },
};
