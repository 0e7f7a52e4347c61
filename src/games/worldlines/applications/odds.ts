import { percent, t } from "../../../core/platform/language.ts";
import type { Chart, Chip, Tone } from "../../../core/views/widgets.ts";
import type { Difficulty } from "../../../rules/worldlines/difficulty.ts";
import type { Bonus } from "../../../rules/worldlines/kinds.ts";
import { oddsOf, type Pool } from "../../../rules/worldlines/pool.ts";
import type { CheckOutcome } from "../../../rules/worldlines/result.ts";
import { bonusText } from "../data/text.ts";

export const TONES: Record<CheckOutcome, Tone> = {
  success: "good",
  partial: "partial",
  harsh: "harm",
  failure: "harm",
  undone: "muted",
};

/** Each grade as wide as it is likely, and coloured if it can happen, or did. */
interface Bands extends Chart {
  bands: { tone: Tone; share: number; label: string }[];
}

/** The picture of a check's odds: a band for each grade. */
export function bands(pool: Pool, difficulty: Difficulty, harshFails?: boolean, rolled?: CheckOutcome): Bands {
  const odds = oddsOf(pool, difficulty);
  const grades = (["harsh", "partial", "success"] as const).map((grade) => {
    const share = odds[grade] / odds.all;
    const outcome = harshFails && grade === "harsh" ? "failure" : grade;
    return {
      tone: share > 0 && (rolled ?? outcome) === outcome ? TONES[grade] : "muted",
      share,
      label: t(`Grade.${outcome}`, { chance: percent(share) }),
    };
  });
  return { partial: "ff-bands", bands: grades };
}

export function chanceText(pool: Pool, difficulty: Difficulty): string {
  const { success, all } = oddsOf(pool, difficulty);
  return percent(success / all);
}

export function bonusChip(bonus: Bonus): Chip {
  return { label: bonusText(bonus), tone: bonus.value > 0 ? "good" : "harm" };
}
