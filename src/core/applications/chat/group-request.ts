import type { Ledger } from "../../../rules/ledger/ledger.ts";
import { isClosed, type GroupRequest } from "../../../rules/table/requests.ts";
import { close } from "../../commands/close.ts";
import { actorAt } from "../../data/actors.ts";
import { answerFrom, memberText } from "../../data/answers.ts";
import { isVisible } from "../../data/secrets.ts";
import { isPlayedByUser } from "../../data/sharing.ts";
import type { AnyActor, Located } from "../../data/types.ts";
import { line, t } from "../../platform/language.ts";
import type { CardSubject, ListRow } from "../../views/cards.ts";
import { compact, type Button, type Handlers, type Optional } from "../../views/widgets.ts";
import { iconButton, undoButton } from "../buttons.ts";
import { CARD_ACTIONS, copyButton } from "./card-buttons.ts";

// What the card of any group request has: a row for each member, and its tools.

/** What a card adds to a member's row. `mine` is the member's actor, if this user plays it and may still answer. */
type RowExtras = (member: {
  uuid: string;
  mine?: AnyActor;
  answer?: Located;
}) => Partial<Pick<ListRow, "buttons" | "tools" | "icon">> & { remark?: Optional<string> };

export function memberRows(
  party: Ledger,
  request: GroupRequest,
  answerText: (answer: Located) => string,
  extras: RowExtras,
): ListRow[] {
  const closed = isClosed(party, request);
  return request.members.map(({ uuid, name }) => {
    const actor = actorAt(uuid);
    const answer = answerFrom(uuid, request);
    const { remark, ...rest } = extras({
      uuid,
      answer,
      mine: actor && isPlayedByUser(actor) && !closed ? actor : undefined,
    });
    const text = memberText(party, request, { uuid, name }, answerText, isVisible);
    return { text: line(text, remark), icon: answer ? "fa-check" : "fa-hourglass-half", ...rest };
  });
}

/** A GM, or whoever made the request, can close or undo it while it is open. */
export function requestTools({ actor, ledger, entry }: Located): Button[] {
  const runs = !isClosed(ledger, entry) && (game.user.isGM || entry.by === game.user.id);
  return compact(
    copyButton(),
    runs && iconButton("closeRequest", t("Request.close"), "fa-xmark"),
    runs && undoButton(actor, entry, t("Request.undo")),
  );
}

export const REQUEST_ACTIONS: Handlers<CardSubject> = { ...CARD_ACTIONS, closeRequest: ({ id }) => close(id) };
