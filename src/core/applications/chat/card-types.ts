import type { Entry } from "../../../rules/ledger/entry.ts";
import { Aftermath, Plan } from "../../../rules/range/combat/kinds.ts";
import { SkillRoll } from "../../../rules/range/kinds.ts";
import { PartyRest } from "../../../rules/range/party-kinds.ts";
import { RollRequest, Welcome } from "../../../rules/table/kinds.ts";
import { Check, Downtime, DowntimeClose, MomentumRoll } from "../../../rules/worldlines/kinds.ts";
import type { CardType } from "./card.ts";

/** The kinds of entry that have a card. Any other shows as one line. */
const CARD_TYPES: Record<string, () => Promise<{ card: CardType }>> = {
  [SkillRoll.name]: () => import("../../../games/range/applications/chat/roll-card.ts"),
  [Plan.name]: () => import("../../../games/range/applications/chat/summary-card.ts"),
  [Aftermath.name]: () => import("../../../games/range/applications/chat/aftermath-card.ts"),
  [Welcome.name]: () => import("./welcome-card.ts"),
  [RollRequest.name]: () => import("./request-card.ts"),
  [PartyRest.name]: () => import("./request-card.ts"),
  [Check.name]: () => import("../../../games/worldlines/applications/chat/check-card.ts"),
  [Downtime.name]: () => import("../../../games/worldlines/applications/chat/downtime-card.ts"),
  [DowntimeClose.name]: () => import("../../../games/worldlines/applications/chat/downtime-card.ts"),
  [MomentumRoll.name]: () => import("../../../games/worldlines/applications/chat/momentum-card.ts"),
};

const loaded = new Map<string, CardType | undefined>();

export function hasCard(entry: Entry): boolean {
  return entry.kind in CARD_TYPES;
}

export async function cardTypeOf(entry: Entry): Promise<CardType | undefined> {
  if (!loaded.has(entry.kind)) loaded.set(entry.kind, (await CARD_TYPES[entry.kind]?.())?.card);
  return loaded.get(entry.kind);
}
