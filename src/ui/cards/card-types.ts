import type { Entry } from "../../rules/ledger/entry.ts";
import { Aftermath, Plan } from "../../rules/range/combat/kinds.ts";
import { SkillRoll } from "../../rules/range/kinds.ts";
import { PartyRest, RollRequest, Welcome } from "../../rules/table/kinds.ts";
import { Check, Downtime, DowntimeClose, MomentumRoll } from "../../rules/worldlines/kinds.ts";
import type { CardType } from "./card.ts";

/** The kinds of entry that have a card. Any other shows as one line. */
const CARD_TYPES: Record<string, () => Promise<{ card: CardType }>> = {
  [SkillRoll.name]: () => import("../range/roll-card.ts"),
  [Plan.name]: () => import("../combat/summary-card.ts"),
  [Aftermath.name]: () => import("../combat/aftermath-card.ts"),
  [Welcome.name]: () => import("../table/welcome-card.ts"),
  [RollRequest.name]: () => import("../table/call-card.ts"),
  [PartyRest.name]: () => import("../table/call-card.ts"),
  [Check.name]: () => import("../worldlines/check-card.ts"),
  [Downtime.name]: () => import("../worldlines/downtime-card.ts"),
  [DowntimeClose.name]: () => import("../worldlines/downtime-card.ts"),
  [MomentumRoll.name]: () => import("../worldlines/momentum-card.ts"),
};

const loaded = new Map<string, CardType | undefined>();

export function hasCard(entry: Entry): boolean {
  return entry.kind in CARD_TYPES;
}

export async function cardTypeOf(entry: Entry): Promise<CardType | undefined> {
  if (!loaded.has(entry.kind)) loaded.set(entry.kind, (await CARD_TYPES[entry.kind]?.())?.card);
  return loaded.get(entry.kind);
}
