import { joinRest } from "../../../games/range/commands/join-rest.ts";
import { restAll } from "../../../games/range/commands/rest-all.ts";
import { findAdventurer } from "../../../games/range/data/actors.ts";
import { rollAction } from "../../../games/range/data/rolls.ts";
import { checkResult } from "../../../games/worldlines/data/checks.ts";
import { checkName } from "../../../games/worldlines/data/text.ts";
import type { Entry, Reference } from "../../../rules/ledger/entry.ts";
import type { Ledger } from "../../../rules/ledger/ledger.ts";
import { PartyRest } from "../../../rules/range/party-kinds.ts";
import { exposureOf } from "../../../rules/range/party-rest.ts";
import { RollRequest } from "../../../rules/table/kinds.ts";
import { answerOf, isAway, isClosed, type GroupRequest } from "../../../rules/table/requests.ts";
import { close } from "../../commands/close.ts";
import { actorAt, findActor, idOn, isActor, isVisible, ledgerOf, type AnyActor } from "../../data/actors.ts";
import { awaitedMembers, findGroupRequest } from "../../data/requests.ts";
import { isPlayedByUser } from "../../data/sharing.ts";
import { restText, suggestionText } from "../../data/table-entries.ts";
import { line, quoted, signed, t } from "../../platform/language.ts";
import { compact, type Button } from "../widgets.ts";
import { CARD_ACTIONS, copyButton, iconButton } from "./card-buttons.ts";
import { openCard } from "./card-window.ts";
import type { CardType } from "./card.ts";

function answerText(actor: AnyActor, answer: Entry): string {
  if (!isVisible(ledgerOf(actor), answer)) return t("Request.answered");
  const action = rollAction(actor, answer);
  const result = checkResult(actor, answer);
  if (action) return line(action.roll.throw.skill.name, t(`Outcome.${action.outcome}`));
  return result ? line(checkName(result.check), t(`Outcome.${result.outcome}`)) : t("PartyRest.rested");
}

function restButtons(rest: PartyRest, actor: AnyActor, joined: boolean): Button[] {
  const { uuid: value, name } = actor;
  const heals = isActor(actor, "adventurer") && actor.system.now.skills.some(({ role }) => role === "firstAid");
  return compact<Button>(
    heals &&
      !answerOf(ledgerOf(actor), rest, "aid") && {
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
      name: t("PartyRest.joinAs", { name }),
      look: "primary",
    },
  );
}

function memberRow(party: Ledger, call: GroupRequest, { uuid, name }: Reference): object {
  const actor = actorAt(uuid);
  const answer = actor && answerOf(ledgerOf(actor), call);
  const closed = isClosed(party, call);
  const mine = actor && isPlayedByUser(actor) && !closed;
  const exposure = game.user.isGM && exposureOf(party, call, uuid);
  const waiting = !actor || closed ? "Request.noAnswer" : isAway(party, uuid) ? "Away.chip" : "Request.waiting";
  const roll: Button = {
    action: "answer",
    value: uuid,
    label: t("RollForm.submit"),
    name: t("Request.rollFor", { name }),
    icon: "fa-dice",
    look: "primary",
  };
  return {
    text: line(
      name,
      answer ? answerText(actor, answer) : t(waiting),
      exposure && t("Effect.movedBy", { what: t("Field.corruption"), value: signed(exposure) }),
    ),
    icon: answer ? "fa-check" : "fa-hourglass-half",
    tools: compact(
      answer &&
        RollRequest.is(call) &&
        isVisible(ledgerOf(actor), answer) &&
        iconButton("openCard", t("History.openCard"), "fa-up-right-from-square", idOn(ledgerOf(actor), answer)),
    ),
    buttons: !mine ? [] : PartyRest.is(call) ? restButtons(call, actor, !!answer) : compact(!answer && roll),
  };
}

/** A roll request or a party rest: one card, with a row for each character that it calls on. */
export const card: CardType = {
  template: "core/chat/list",
  view({ ledger, entry }) {
    if ((!RollRequest.is(entry) && !PartyRest.is(entry)) || ledger.standing(entry) !== "live") return undefined;
    const open = !isClosed(ledger, entry);
    const waiting = awaitedMembers(entry).length > 0;
    const { isGM } = game.user;
    const runs = open && (isGM || entry.by === game.user.id);
    const rest = PartyRest.is(entry) ? entry : undefined;
    const suggestion = RollRequest.is(entry) && suggestionText(entry);
    return {
      kind: rest ? "rest" : "request",
      title: rest ? restText(rest) : t("Request.title"),
      quote: quoted(entry.text),
      intro: open ? rest?.length === "long" && waiting && t("PartyRest.aidFirst") : t("Request.closed"),
      chips: compact(suggestion && { label: suggestion }),
      rows: entry.members.map((member) => memberRow(ledger, entry, member)),
      tools: compact(
        copyButton(),
        runs && iconButton("closeCall", t("Request.close"), "fa-xmark"),
        runs && iconButton("undo", t("Request.undo"), "fa-rotate-left", entry.key),
      ),
      buttons: compact<Button>(
        isGM &&
          open &&
          rest?.length === "long" && { action: "exposure", label: t("PartyRest.setExposure"), icon: "fa-eye-slash" },
        isGM && rest && waiting && { action: "restAll", label: t("PartyRest.all") },
      ),
    };
  },
  actions: {
    ...CARD_ACTIONS,
    openCard: (_shown, { value = "" }) => openCard(value),
    closeCall: ({ id }) => close(id),
    join: ({ id }, { value = "" }) => joinRest(value, id),
    restAll: ({ id }) => restAll(id),
    exposure: async ({ id }) => (await import("../dialogs/request-form.ts")).openExposure(id),
    async aid({ id }, { value = "" }) {
      const actor = findAdventurer(value);
      const skill = actor.system.now.skills.find(({ role }) => role === "firstAid");
      return (await import("../../../games/range/applications/dialogs/roll-form.ts")).openRoll(
        actor,
        skill?.id,
        {},
        { answering: id },
      );
    },
    async answer({ id }, { value = "" }, event) {
      const call = findGroupRequest(id);
      if (RollRequest.is(call))
        await (await import("../start-roll.ts")).answer(findActor(value), call, id, event.shiftKey);
    },
  },
};
