import { RollRequest } from "../../../rules/table/kinds.ts";
import { isClosed } from "../../../rules/table/requests.ts";
import { findActor } from "../../data/actors.ts";
import { rollAnswerText } from "../../data/answers.ts";
import { charactersOf } from "../../data/characters.ts";
import { linkParts } from "../../data/links.ts";
import { suggestionText } from "../../data/requests.ts";
import { isVisible } from "../../data/secrets.ts";
import { ownSkillName } from "../../data/skill-names.ts";
import { failureOf, stakesOf } from "../../data/stakes.ts";
import type { AnyActor } from "../../data/types.ts";
import { quoted, t } from "../../platform/language.ts";
import type { CardType, ListCard } from "../../views/cards.ts";
import { compact, type Button } from "../../views/widgets.ts";
import { rollText } from "../start-roll.ts";
import { openCard, openCardButton } from "./card-window.ts";
import { memberRows, REQUEST_ACTIONS, requestTools } from "./group-request.ts";

function rollButton({ uuid, name }: AnyActor): Button {
  return {
    action: "answer",
    value: uuid,
    label: t("RollForm.submit"),
    name: t("Request.rollFor", { name }),
    icon: "fa-dice",
    look: "primary",
  };
}

/** A roll request: one card, with a row for each character that it asks. */
export const requestCard: CardType<ListCard> = {
  template: "core/chat/list",
  view(subject) {
    const { ledger, entry } = subject;
    if (!RollRequest.is(entry) || !ledger.isLive(entry)) return undefined;
    const suggestion = suggestionText(entry);
    return {
      kind: "request",
      title: t("Request.title"),
      linked: linkParts(quoted(failureOf(entry)) ?? ""),
      notice: stakesOf({ ...subject, entry }, isVisible),
      intro: isClosed(ledger, entry) && t("Request.closed"),
      chips: compact(suggestion && { label: suggestion }),
      rows: memberRows(ledger, entry, rollAnswerText, ({ mine, answer }) => ({
        // A tick beside a failed roll would read as a success.
        ...(answer && { icon: "fa-dice" }),
        tools: compact(answer && isVisible(answer.ledger, answer.entry) && openCardButton(answer)),
        buttons: compact(mine && !answer && rollButton(mine)),
      })),
      tools: requestTools(subject),
    };
  },
  actions: {
    ...REQUEST_ACTIONS,
    openCard: (_subject, { value = "" }) => openCard(value),
    rollLink: (_subject, { value = "" }, event) => rollText(value, event.shiftKey),
    answer({ entry }, { value = "" }, event) {
      const actor = findActor(value);
      if (!RollRequest.is(entry)) return undefined;
      const skill = entry.skill && ownSkillName(actor, entry.skill);
      return charactersOf(actor)?.answer(actor, { ...entry, skill }, event.shiftKey);
    },
  },
};
