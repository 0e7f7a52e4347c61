import type { Reference } from "../../rules/ledger/entry.ts";
import type { Ledger } from "../../rules/ledger/ledger.ts";
import type { RollRequest } from "../../rules/table/kinds.ts";
import type { Post } from "../../rules/table/post-text.ts";
import { answerOf, isAway, isClosed, type GroupRequest } from "../../rules/table/requests.ts";
import { line, quoted, t } from "../platform/language.ts";
import { entryTypeOf } from "../registry.ts";
import { compact } from "../views/widgets.ts";
import { actorAt, ledgerOf } from "./actors.ts";
import { suggestionText } from "./requests.ts";
import { isPublic, type Sees } from "./secrets.ts";
import { failureOf, stakesOf } from "./stakes.ts";
import type { Located } from "./types.ts";

// What the members of a group request have answered, for its card and for its text.

/** A member's answer, if they have given one. */
export function answerFrom(uuid: string, request: GroupRequest): Located | undefined {
  const actor = actorAt(uuid);
  const entry = actor && answerOf(ledgerOf(actor), request);
  return entry && { actor, ledger: ledgerOf(actor), entry };
}

/** A roll's skill and outcome. */
export function rollAnswerText(answer: Located): string {
  return entryTypeOf(answer.entry).roll?.summary(answer) ?? t("Request.answered");
}

/** A member's name, and their answer or why there is none. */
export function memberText(
  party: Ledger,
  request: GroupRequest,
  { uuid, name }: Reference,
  answerText: (answer: Located) => string,
  sees: Sees,
): string {
  const answer = answerFrom(uuid, request);
  if (answer) return line(name, sees(answer.ledger, answer.entry) ? answerText(answer) : t("Request.answered"));
  if (!actorAt(uuid) || isClosed(party, request)) return line(name, t("Request.noAnswer"));
  return line(name, t(isAway(party, uuid) ? "Away.chip" : "Request.waiting"));
}

/** A group request's rows as text. A hidden answer stays hidden, whoever copies it. */
export function answerLines(
  { ledger, entry }: Located<GroupRequest>,
  answerText: (answer: Located) => string,
): string[] {
  return [
    ...entry.members.map((member) => memberText(ledger, entry, member, answerText, isPublic)),
    ...(isClosed(ledger, entry) ? [t("Request.closed")] : []),
  ];
}

export function requestPost(found: Located<RollRequest>): Post {
  return {
    title: line(t("Request.title"), quoted(failureOf(found.entry)), suggestionText(found.entry)),
    lines: compact(...answerLines(found, rollAnswerText), stakesOf(found, isPublic)?.text),
  };
}
