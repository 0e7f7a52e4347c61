import type { AnyCombat, CombatLike } from "../../../core/data/types.ts";
import { isOn } from "../../../core/platform/settings.ts";
import { encounterOf } from "../../../rules/range/forecast/encounter.ts";
import {
  fullForecast,
  publicForecast,
  type Forecast,
  type FullOutlook,
} from "../../../rules/range/forecast/forecast.ts";
import { refuse } from "../../../rules/refusal.ts";
import { findFight, readFight } from "./fights.ts";
import { houseRules } from "./house-rules.ts";
import { readRound, type RoundInPlay } from "./rounds.ts";

/** Each encounter's last forecast. Actions are held until the round is resolved, so most redraws find it unchanged. */
const remembered = new WeakMap<AnyCombat, { terms: string; forecast: Forecast<FullOutlook> }>();

export function forecastOf(combat: AnyCombat, round: RoundInPlay): Forecast<FullOutlook> {
  const { pushFatigue, offerPush } = houseRules();
  const encounter = { ...encounterOf(round, isOn("criticalOnFive")), pushFatigue, offerPush };
  const terms = JSON.stringify(encounter);
  let last = remembered.get(combat);
  if (last?.terms !== terms) remembered.set(combat, (last = { terms, forecast: fullForecast(encounter) }));
  return last.forecast;
}

/** The API's `forecast`. It rests on the foes' secrets, so only a GM gets it. */
export function forecast(wanted: CombatLike): Forecast {
  if (!game.user.isGM) refuse("gmOnly");
  const combat = findFight(wanted);
  return publicForecast(forecastOf(combat, readRound(readFight(combat))));
}
