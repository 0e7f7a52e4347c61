import { undoButton } from "../../../../core/applications/buttons.ts";
import { CARD_ACTIONS } from "../../../../core/applications/chat/card-buttons.ts";
import { giveAction } from "../../../../core/applications/dialogs/give-form.ts";
import { lootRows } from "../../../../core/applications/sheets/stack-rows.ts";
import { accept } from "../../../../core/commands/accept.ts";
import { actorAt, isActor } from "../../../../core/data/actors.ts";
import { idOn } from "../../../../core/data/entries.ts";
import { line, t } from "../../../../core/platform/language.ts";
import type { CardType, ListRow } from "../../../../core/views/cards.ts";
import type { Button, Optional } from "../../../../core/views/widgets.ts";
import type { Reference } from "../../../../rules/ledger/entry.ts";
import { fatesOf } from "../../../../rules/range/combat/aftermath.ts";
import { Aftermath, FATES, type Fate } from "../../../../rules/range/combat/kinds.ts";
import { decideFate } from "../../commands/combat/decide-fate.ts";
import { isWaiting, offerOfFate } from "../../data/offers.ts";

/** A survivor, with what has been decided about it, or else how it stands. */
interface SurvivorRow extends Reference {
  status?: Optional<string>;
  fate?: Fate["fate"];
  text?: string;
  undo?: Button;
  /** The button that applies its death. */
  accept?: Optional<Pick<Button, "label" | "value">>;
}

/** The end of a fight, where the players decide about the survivors. */
export const aftermathCard: CardType<{ survivors: SurvivorRow[]; loot: ListRow[]; says: string[] }> = {
  template: "games/range/chat/aftermath",
  view({ actor, ledger, entry }) {
    if (!Aftermath.is(entry) || ledger.standing(entry) !== "live") return undefined;
    const fates = fatesOf(ledger, entry);
    const survivors = entry.survivors.map((survivor): SurvivorRow => {
      const { uuid, name } = survivor;
      const fate = fates.find((each) => each.foe.uuid === uuid);
      const foe = actorAt(uuid);
      if (!fate) return { ...survivor, status: isActor(foe, "foe") && foe.system.now.status };
      const offer = offerOfFate(fate, actor.name);
      const mine = isWaiting(offer) && offer.recipient.isOwner;
      return {
        ...survivor,
        fate: fate.fate,
        text: line(t(`Fate.done.${fate.fate}`, { name }), isWaiting(offer) && !mine && t("Offer.waitingGM")),
        undo: undoButton(actor, fate, t("Aftermath.undo", { name })),
        accept: mine && { value: idOn(ledger, fate), label: t("Aftermath.accept", { name }) },
      };
    });
    return { survivors, loot: lootRows(entry.foes), says: fates.map(({ key }) => key) };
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
