import { t } from "../../../core/platform/language.ts";
import { worldName } from "../../../core/platform/world-names.ts";
import { readStock, type StockThreat } from "../../../rules/range/combat/stock.ts";
import type { FoeActor } from "./actors.ts";

/** A foe's stock threats, with harm written in English, the user's language or the world's. */
export function stockOf({ system }: FoeActor): StockThreat[] {
  return readStock(
    system.threats,
    ...["Threat.stockFatigue", "Threat.stockWound"].map((key) => `${t(key)}|${worldName(key)}`),
  );
}
