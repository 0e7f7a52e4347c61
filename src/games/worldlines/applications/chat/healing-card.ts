import { undoButton } from "../../../../core/applications/buttons.ts";
import { CARD_ACTIONS } from "../../../../core/applications/chat/card-buttons.ts";
import { accept } from "../../../../core/commands/accept.ts";
import { ledgerOf } from "../../../../core/data/actors.ts";
import { labelled } from "../../../../core/data/descriptions.ts";
import { landedEffects } from "../../../../core/data/landed.ts";
import { line, t } from "../../../../core/platform/language.ts";
import type { CardType } from "../../../../core/views/cards.ts";
import type { Button } from "../../../../core/views/widgets.ts";
import { Healing, type Change } from "../../../../rules/worldlines/kinds.ts";
import { knownName } from "../../data/damage-offers.ts";
import { healingOffer } from "../../data/healing.ts";
import { changeText } from "../../data/text.ts";

/** What the template `games/worldlines/chat/healing` draws. */
interface HealingCard {
  title: string;
  terms: { item: string; name: string; count: number };
  /** What it did, once it is accepted. */
  landed?: string;
  waits: boolean;
  mayAccept?: boolean;
  undone: boolean;
  undo?: Button;
}

/** A healing item used on someone else, with the button that their owner takes it with. */
export const healingCard: CardType<HealingCard> = {
  template: "games/worldlines/chat/healing",
  view(subject) {
    const { actor, ledger, entry } = subject;
    if (!Healing.is(entry)) return undefined;
    const { patient, healed } = healingOffer(subject) ?? {};
    const terms = { item: entry.item, name: entry.target.name, count: entry.heals };
    const landed = patient && healed && landedEffects<Change>(ledgerOf(patient), healed).map(changeText);
    return {
      title: labelled(knownName(actor, ledger, entry), t("Healing.use", terms)),
      terms,
      landed: landed && labelled(terms.name, line(...landed)),
      waits: !!patient && !healed,
      mayAccept: patient?.isOwner,
      undone: ledger.standing(entry) === "undone",
      undo: undoButton(actor, entry, t("Healing.undo")),
    };
  },
  actions: { ...CARD_ACTIONS, accept: ({ id }) => accept(id) },
};
