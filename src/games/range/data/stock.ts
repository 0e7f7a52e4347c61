import { t } from "../../../core/platform/language.ts";
import { readStock, type StockThreat } from "../../../rules/range/combat/stock.ts";
import type { FoeActor } from "./actors.ts";

/** A foe's stock threats, with harm written in English or in the user's language. */
export function stockOf({ system }: FoeActor): StockThreat[] {
  return readStock(system.threats, t("Threat.stockFatigue"), t("Threat.stockWound"));
}
