import { quote } from "../../rules/input.ts";
import { idOf } from "../../rules/ledger/keys.ts";
import { refuse } from "../../rules/refusal.ts";
import type { RollRequest } from "../../rules/table/kinds.ts";
import { answerOf, isAway, isClosed, isGroupRequest, type GroupRequest } from "../../rules/table/requests.ts";
import type { OpenRules } from "../entry-type.ts";
import { line, listed, signed, t } from "../platform/language.ts";
import { allGames } from "../registry.ts";
import type { Wait } from "../views/board.ts";
import { actorAt, ledgerAt, ledgerOf, partyLedger } from "./actors.ts";
import { openWhile } from "./open-entries.ts";
import { findEntry } from "./secrets.ts";
import type { AnyActor } from "./types.ts";

export function findGroupRequest(id: unknown): GroupRequest {
  const { entry } = findEntry(id);
  return isGroupRequest(entry) ? entry : refuse("unknownCall", { value: quote(id) });
}

/** The members that a request still waits for. It skips those who are away. */
export function awaitedMembers(request: GroupRequest): AnyActor[] {
  const party = partyLedger();
  if (isClosed(party, request)) return [];
  return request.members
    .flatMap(({ uuid }) => actorAt(uuid) ?? [])
    .filter((actor) => !answerOf(ledgerOf(actor), request) && !isAway(party, actor.uuid));
}

/** A wait for each member who has yet to answer. */
export function requestWaits(request: GroupRequest, text: string): Wait[] {
  const card = idOf(request);
  const close = { action: "closeRequest", value: card, label: t("Request.closeForAll") };
  return awaitedMembers(request).map((actor) => ({ id: card, actor, text, since: request.at, card, close }));
}

export function memberNames({ members }: GroupRequest): string {
  return listed(members.map(({ name }) => name));
}

/** The skill and terms that a roll request suggests. */
export function suggestionText(request: RollRequest): string {
  const { skill, modifier } = request;
  return line(skill, modifier && signed(modifier), ...allGames().map(({ requests }) => requests?.describe(request)));
}

/** A request is open until it is closed or every member has answered, those who are away too. */
export const OPEN_REQUEST: OpenRules<GroupRequest> = openWhile(
  ({ ledger, entry }) =>
    !isClosed(ledger, entry) &&
    entry.members.some(({ uuid }) => {
      const member = ledgerAt(uuid);
      return member && !answerOf(member, entry);
    }),
  "mayLapse",
);
