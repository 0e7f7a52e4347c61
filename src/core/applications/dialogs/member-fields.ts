import { isAway } from "../../../rules/table/requests.ts";
import { partyLedger } from "../../data/actors.ts";
import { partyMembers } from "../../data/characters.ts";
import { t } from "../../platform/language.ts";
import { checkbox } from "./fields.ts";
import type { Section } from "./form.ts";
import type { Values } from "./values.ts";

// Choosing which characters a group request is for.

export function everyonePresent(): Record<string, boolean> {
  return Object.fromEntries(partyMembers().map(({ uuid }) => [uuid, !isAway(partyLedger(), uuid)]));
}

export function memberSection(): Section {
  const boxes = partyMembers().map(({ uuid, name }) => checkbox(uuid, name));
  return { legend: t("Field.characters"), rows: [boxes.length ? boxes : t("Board.nobody")] };
}

export function tickedMembers(values: Values): string[] {
  return partyMembers()
    .map(({ uuid }) => uuid)
    .filter((uuid) => values.ticked(uuid));
}
