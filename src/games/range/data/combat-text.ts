import { line, plural, signed, t } from "../../../core/platform/language.ts";
import type { Harm } from "../../../rules/range/combat/kinds.ts";

export function harmText(harm: Harm | undefined, group?: string): string {
  const wounds = harm?.wounds && plural("Threat.wounds", harm.wounds);
  return line(
    wounds && (group ? t("Threat.inGroup", { wounds, group }) : wounds),
    harm?.fatigue && t("Effect.movedBy", { what: t("Effect.fatigue"), value: signed(harm.fatigue) }),
  );
}
