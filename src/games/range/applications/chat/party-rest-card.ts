import { memberRows, REQUEST_ACTIONS, requestTools } from "../../../../core/applications/chat/group-request.ts";
import { isActor, ledgerOf } from "../../../../core/data/actors.ts";
import { amountText } from "../../../../core/data/descriptions.ts";
import { awaitedMembers } from "../../../../core/data/requests.ts";
import { line, quoted, t } from "../../../../core/platform/language.ts";
import type { CardType, ListCard } from "../../../../core/views/cards.ts";
import type { Button, Optional } from "../../../../core/views/widgets.ts";
import { PartyRest } from "../../../../rules/range/party-kinds.ts";
import { AID, exposureOf, owesExposure } from "../../../../rules/range/party-rest.ts";
import { answerOf, isClosed } from "../../../../rules/table/requests.ts";
import { joinRest } from "../../commands/join-rest.ts";
import { woundsAtRest } from "../../commands/rest.ts";
import { restAll } from "../../commands/rest-all.ts";
import { setExposure } from "../../commands/set-exposure.ts";
import { findRest } from "../../commands/support/party-rests.ts";
import { findAdventurer, type AdventurerActor } from "../../data/actors.ts";
import { corruptionText, restText } from "../../data/text.ts";
import { openJoin } from "../dialogs/condition-forms.ts";
import { openExposure } from "../dialogs/party-rest-forms.ts";
import { openRoll } from "../dialogs/roll-form.ts";

/** What the user can do for a member that they play. */
interface MemberOffers {
  uuid: string;
  name: string;
  mayAid: boolean;
  join: Optional<Pick<Button, "name" | "price">>;
  /** The rest would heal a wound, which they may choose to keep. */
  mayKeep: boolean;
}

/** What the template `games/range/chat/party-rest` draws. Its rows also have `owed` and `offers`. */
interface PartyRestCard extends Pick<ListCard, "title" | "quote" | "rows" | "tools"> {
  isGM: boolean;
  open: boolean;
  long: boolean;
  waiting: boolean;
}

function memberOffers(rest: PartyRest, actor: AdventurerActor, joined: boolean): MemberOffers {
  const { uuid, name } = actor;
  const price = corruptionText(rest.place?.corruption);
  return {
    uuid,
    name,
    mayAid: actor.system.now.skills.some(({ role }) => role === "firstAid") && !answerOf(ledgerOf(actor), rest, AID),
    join: !joined && { name: line(t("PartyRest.joinAs", { name }), price), price },
    mayKeep: !joined && rest.length === "long" && woundsAtRest(actor).some(({ stabilised }) => stabilised),
  };
}

/** A party rest: one card, with a row for each character that it asks. */
export const partyRestCard: CardType<PartyRestCard> = {
  template: "games/range/chat/party-rest",
  view(subject) {
    const { ledger, entry: rest } = subject;
    if (!PartyRest.is(rest) || ledger.standing(rest) !== "live") return undefined;
    const { isGM } = game.user;
    return {
      isGM,
      open: !isClosed(ledger, rest),
      long: rest.length === "long",
      waiting: awaitedMembers(rest).length > 0,
      title: restText(rest),
      quote: quoted(rest.text),
      rows: memberRows(
        ledger,
        rest,
        () => t("PartyRest.rested"),
        ({ uuid, mine, answer }) => {
          const by = isGM && exposureOf(ledger, rest, uuid);
          const owed = isGM && owesExposure(ledger, rest, answer?.ledger);
          const what = amountText(t("Field.corruption"), { by: by || 0 });
          return {
            remark: owed ? t("PartyRest.owed", { what }) : by && what,
            owed,
            offers: isActor(mine, "adventurer") && memberOffers(rest, mine, !!answer),
          };
        },
      ),
      tools: requestTools(subject),
    };
  },
  actions: {
    ...REQUEST_ACTIONS,
    join: ({ id }, { value = "" }) => joinRest(value, id),
    joinKeeping: ({ id }, { value = "" }) =>
      openJoin(findAdventurer(value), id, corruptionText(findRest(id).place?.corruption)),
    restAll: ({ id }) => restAll(id),
    exposure: ({ id }) => openExposure(id),
    applyExposure: ({ id }) => setExposure(id, {}),
    aid({ id }, { value = "" }) {
      const actor = findAdventurer(value);
      const skill = actor.system.now.skills.find(({ role }) => role === "firstAid");
      return openRoll(actor, skill?.id, {}, { answering: id });
    },
  },
};
