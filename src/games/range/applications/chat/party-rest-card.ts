import { iconButton } from "../../../../core/applications/buttons.ts";
import { memberRows, REQUEST_ACTIONS, requestTools } from "../../../../core/applications/chat/group-request.ts";
import { isActor, ledgerOf } from "../../../../core/data/actors.ts";
import { amountText } from "../../../../core/data/descriptions.ts";
import { awaitedMembers } from "../../../../core/data/requests.ts";
import type { AnyActor } from "../../../../core/data/types.ts";
import { line, quoted, t } from "../../../../core/platform/language.ts";
import type { CardType, ListCard } from "../../../../core/views/cards.ts";
import { compact, type Button } from "../../../../core/views/widgets.ts";
import { PartyRest } from "../../../../rules/range/party-kinds.ts";
import { AID, exposureOf, owesExposure } from "../../../../rules/range/party-rest.ts";
import { answerOf, isClosed } from "../../../../rules/table/requests.ts";
import { joinRest } from "../../commands/join-rest.ts";
import { woundsAtRest } from "../../commands/rest.ts";
import { restAll } from "../../commands/rest-all.ts";
import { setExposure } from "../../commands/set-exposure.ts";
import { findRest } from "../../commands/support/party-rests.ts";
import { findAdventurer } from "../../data/actors.ts";
import { corruptionText, restText } from "../../data/text.ts";
import { openJoin } from "../dialogs/condition-forms.ts";
import { openExposure } from "../dialogs/party-rest-forms.ts";
import { openRoll } from "../dialogs/roll-form.ts";

function restButtons(rest: PartyRest, actor: AnyActor, joined: boolean): Button[] {
  const { uuid: value, name } = actor;
  const price = corruptionText(rest.place?.corruption);
  const treats =
    rest.length === "long" && isActor(actor, "adventurer") && woundsAtRest(actor).some(({ stabilised }) => stabilised);
  const heals = isActor(actor, "adventurer") && actor.system.now.skills.some(({ role }) => role === "firstAid");
  return compact<Button>(
    heals &&
      !answerOf(ledgerOf(actor), rest, AID) && {
        action: "aid",
        value,
        label: t("PartyRest.aid"),
        name: t("PartyRest.aidBy", { name }),
        icon: "fa-kit-medical",
      },
    !joined && {
      action: "join",
      value,
      label: t("PartyRest.join"),
      name: line(t("PartyRest.joinAs", { name }), price),
      price: price || undefined,
      look: "primary",
    },
    !joined && treats && iconButton("joinKeeping", t("PartyRest.chooseWounds", { name }), "fa-sliders", value),
  );
}

/** A party rest: one card, with a row for each character that it asks. */
export const partyRestCard: CardType<ListCard> = {
  template: "core/chat/list",
  view(subject) {
    const { ledger, entry: rest } = subject;
    if (!PartyRest.is(rest) || ledger.standing(rest) !== "live") return undefined;
    const { isGM } = game.user;
    const open = !isClosed(ledger, rest);
    const waiting = awaitedMembers(rest).length > 0;
    const long = rest.length === "long";
    return {
      kind: "rest",
      title: restText(rest),
      quote: quoted(rest.text),
      intro: open ? long && waiting && t("PartyRest.aidFirst") : t("Request.closed"),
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
            buttons: compact<Button>(
              ...(mine ? restButtons(rest, mine, !!answer) : []),
              owed && { action: "applyExposure", label: t("Unresolved.apply"), icon: "fa-check" },
            ),
          };
        },
      ),
      tools: requestTools(subject),
      buttons: compact<Button>(
        isGM && open && long && { action: "exposure", label: t("PartyRest.setExposure"), icon: "fa-eye-slash" },
        isGM && waiting && { action: "restAll", label: t("PartyRest.all") },
      ),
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
