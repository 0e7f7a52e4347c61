import { undoButton } from "../../../../core/applications/buttons.ts";
import { CARD_ACTIONS } from "../../../../core/applications/chat/card-buttons.ts";
import { accept } from "../../../../core/commands/accept.ts";
import { ledgerOf } from "../../../../core/data/actors.ts";
import { labelled } from "../../../../core/data/descriptions.ts";
import { landedEffects } from "../../../../core/data/landed.ts";
import { line, t } from "../../../../core/platform/language.ts";
import type { CardType, ListCard } from "../../../../core/views/cards.ts";
import { compact, type Button } from "../../../../core/views/widgets.ts";
import { Healing, type Change } from "../../../../rules/worldlines/kinds.ts";
import { knownName } from "../../data/damage-offers.ts";
import { healingOffer } from "../../data/healing.ts";
import { changeText } from "../../data/text.ts";

/** A healing item used on someone else, with the button that their owner takes it with. */
export const healingCard: CardType<ListCard> = {
  template: "core/chat/list",
  view(subject) {
    const { actor, ledger, entry } = subject;
    if (!Healing.is(entry)) return undefined;
    const { patient, healed } = healingOffer(subject) ?? {};
    const terms = { item: entry.item, name: entry.target.name, count: entry.heals };
    const landed = patient && healed && landedEffects<Change>(ledgerOf(patient), healed).map(changeText);
    return {
      kind: "healing",
      title: labelled(knownName(actor, ledger, entry), t("Healing.use", terms)),
      intro: landed ? labelled(terms.name, line(...landed)) : patient && t("Healing.pending", terms),
      chips: compact(ledger.standing(entry) === "undone" && { label: t("Outcome.undone") }),
      tools: compact(undoButton(actor, entry, t("Healing.undo"))),
      buttons: compact<Button>(
        patient?.isOwner && !healed && { action: "accept", label: t("Healing.accept", terms), look: "primary" },
      ),
    };
  },
  actions: { ...CARD_ACTIONS, accept: ({ id }) => accept(id) },
};
