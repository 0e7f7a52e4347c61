import { tdText } from "../../games/worldlines/data/text.ts";
import { Exposure, PartyRest, SetbackEnd } from "../../rules/range/party-kinds.ts";
import { Away, Close, RollRequest, Welcome } from "../../rules/table/kinds.ts";
import { line, listed, quoted, signed, t } from "../platform/language.ts";
import { telling } from "./accounts/telling.ts";

export function suggestionText({ skill, modifier, difficulty }: RollRequest): string {
  return line(skill, modifier && signed(modifier), difficulty && tdText(difficulty));
}

export function restText({ length, sheltered }: PartyRest): string {
  return line(t(`PartyRest.${length}`), length === "short" && t(sheltered ? "Rest.sheltered" : "PartyRest.exposed"));
}

const names = ({ members }: RollRequest | PartyRest): string => listed(members.map(({ name }) => name));

export const TABLE_ACCOUNTS = [
  telling(Welcome, () => t("Welcome.title")),
  telling(RollRequest, (request) =>
    line(t("Request.for", { names: names(request) }), quoted(request.text), suggestionText(request)),
  ),
  telling(PartyRest, (rest) => line(restText(rest), names(rest), quoted(rest.text))),
  telling(Exposure, () => t("PartyRest.exposure")),
  telling(Close, ({ about }) => t(about ? "Aftermath.title" : "Request.closed")),
  telling(SetbackEnd, ({ how, skill, text }) => line(t(`Setback.${how}`, { skill }), quoted(text))),
  telling(Away, ({ member, away }) => t(away ? "Away.is" : "Away.back", member)),
];
