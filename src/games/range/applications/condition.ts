import { line, t } from "../../../core/platform/language.ts";
import type { Chip, Meter } from "../../../core/views/widgets.ts";
import type { Mark, Wound } from "../../../rules/range/adventurer.ts";
import { MAX_WEARINESS } from "../../../rules/range/odds.ts";
import { bonusText, corruptionText } from "../data/text.ts";
import { riskText } from "./odds.ts";

export function wearinessMeter(type: "fatigue" | "corruption", value: number): Meter {
  const pips = Array.from({ length: MAX_WEARINESS }, (_, index) => index < value);
  return { type, label: t(`Field.${type}`), value, max: MAX_WEARINESS, risk: riskText(type, value), pips };
}

export function woundChip({ name, stabilised }: Wound): Chip {
  if (stabilised) return { label: line(name, t("Wound.stabilised")) };
  return { label: bonusText(name, -1), tone: "harm" };
}

export function corruptionChip({ corruption }: { corruption?: number }): Chip | undefined {
  return corruption ? { label: corruptionText(corruption), tone: "harm" } : undefined;
}

export function experienceName({ name }: Mark): string {
  return name || t("Experience.unwritten");
}
