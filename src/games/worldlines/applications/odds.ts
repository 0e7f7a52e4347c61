import type { Tone } from "../../../core/applications/widgets.ts";
import { percent, t } from "../../../core/platform/language.ts";
import type { Difficulty } from "../../../rules/worldlines/difficulty.ts";
import { oddsOf, type Pool } from "../../../rules/worldlines/pool.ts";
import type { CheckOutcome } from "../../../rules/worldlines/result.ts";

export const TONES: Record<CheckOutcome, Tone> = {
  success: "good",
  partial: "partial",
  harsh: "harm",
  failure: "harm",
  undone: "muted",
};

/** The context of the `bands` partial: each grade as wide as it is likely, and coloured if it can happen, or did. */
export function bands(pool: Pool, difficulty: Difficulty, rolled?: CheckOutcome): object[] {
  const odds = oddsOf(pool, difficulty);
  return (["harsh", "partial", "success"] as const).map((grade) => {
    const share = odds[grade] / odds.all;
    return {
      tone: share && (rolled ?? grade) === grade ? TONES[grade] : "muted",
      share,
      label: t(`Grade.${grade}`, { chance: percent(share) }),
    };
  });
}

export function chanceText(pool: Pool, difficulty: Difficulty): string {
  const { success, all } = oddsOf(pool, difficulty);
  return percent(success / all);
}
