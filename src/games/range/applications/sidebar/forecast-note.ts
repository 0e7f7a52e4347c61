import { percent, plural, t } from "../../../../core/platform/language.ts";
import type { TrackerView } from "../../../../core/views/tracker.ts";
import { compact } from "../../../../core/views/widgets.ts";
import type { FullOutlook } from "../../../../rules/range/forecast/forecast.ts";
import { forecastOf } from "../../data/forecast.ts";
import { houseRules } from "../../data/house-rules.ts";
import type { RoundInPlay } from "../../data/rounds.ts";

function outlookText(key: string, { rounds, wounds }: FullOutlook): string {
  return t(key, {
    rounds: plural("Forecast.rounds", Math.round(rounds)),
    wounds: plural("Forecast.wounds", Math.round(wounds)),
  });
}

/** The forecast under the GM's tracker, while there is a party and a foe for it to fight. */
export function forecastNote(combat: Combat.Stored, round: RoundInPlay): TrackerView["note"] {
  const hasFoe = round.enemies.some(({ foe }) => foe.status === "fighting" && !foe.fleeing);
  if (!game.user.isGM || !hasFoe || round.fighters.every(({ away }) => away)) return undefined;
  const { dice, pushing } = forecastOf(combat, round);
  const heading = t("Forecast.title");
  if (!dice.rounds) return { heading, text: t("Forecast.hopeless"), details: [] };
  const { offerPush } = houseRules();
  const chances = (of: "spiral" | "lost"): string =>
    t(offerPush ? `Forecast.${of}` : `Forecast.noPush.${of}`, {
      dice: percent(dice[of]),
      pushing: percent(pushing[of]),
    });
  return {
    heading,
    text: outlookText("Forecast.dice", dice),
    details: compact(
      offerPush && outlookText("Forecast.pushing", pushing),
      chances("spiral"),
      Math.max(dice.lost, pushing.lost) >= 0.005 && chances("lost"),
      !round.threats.some(({ harm }) => harm) && t("Forecast.harmless"),
    ),
  };
}
