import { isAway } from "../../../rules/table/requests.ts";
import { partyLedger } from "../../data/actors.ts";
import { partyMembers } from "../../data/characters.ts";
import type { Values } from "./values.ts";

// Choosing which characters a group request is for. The partial `ff-members` draws their boxes.

export function everyonePresent(): Record<string, boolean> {
  return Object.fromEntries(partyMembers().map(({ uuid }) => [uuid, !isAway(partyLedger(), uuid)]));
}

export function tickedMembers(values: Values): string[] {
  return partyMembers()
    .map(({ uuid }) => uuid)
    .filter((uuid) => values.ticked(uuid));
}
