import { line, plural, signed, t } from "../../../core/platform/language.ts";
import type { Harm } from "../../../rules/range/combat/kinds.ts";

export function harmText(harm: Harm | undefined): string {
  return line(
    harm?.wounds && plural("Threat.wounds", harm.wounds),
    harm?.fatigue && t("Effect.movedBy", { what: t("Effect.fatigue"), value: signed(harm.fatigue) }),
  );
}
