import { percent, plural } from "../../../../core/platform/language.ts";
import type { Forecast, FullOutlook } from "../../../../rules/range/forecast/forecast.ts";
import { forecastOf } from "../../data/forecast.ts";
import { houseRules } from "../../data/house-rules.ts";
import type { RoundInPlay } from "../../data/rounds.ts";

export interface ForecastNote extends Forecast<Record<keyof FullOutlook, string>> {
  hopeless: boolean;
  offerPush: boolean;
  /** The chance of losing rounds to at least 1%. */
  mayLose: boolean;
  hasHarm: boolean;
}

function inWords({ rounds, wounds, spiral, lost }: FullOutlook): ForecastNote["dice"] {
  return {
    rounds: plural("Forecast.rounds", Math.round(rounds)),
    wounds: plural("Forecast.wounds", Math.round(wounds)),
    spiral: percent(spiral),
    lost: percent(lost),
  };
}

/** The forecast under the GM's tracker, while there is a party and a foe for it to fight. */
export function forecastNote(combat: Combat.Stored, round: RoundInPlay): ForecastNote | undefined {
  const hasFoe = round.enemies.some(({ foe }) => foe.status === "fighting" && !foe.fleeing);
  if (!game.user.isGM || !hasFoe || round.fighters.every(({ away }) => away)) return undefined;
  const { dice, pushing } = forecastOf(combat, round);
  return {
    dice: inWords(dice),
    pushing: inWords(pushing),
    hopeless: !dice.rounds,
    offerPush: houseRules().offerPush,
    mayLose: Math.max(dice.lost, pushing.lost) >= 0.005,
    hasHarm: round.threats.some(({ harm }) => harm),
  };
}
