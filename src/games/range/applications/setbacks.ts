import { iconButton } from "../../../core/applications/buttons.ts";
import { t } from "../../../core/platform/language.ts";
import { compact, type Button, type Handlers } from "../../../core/views/widgets.ts";
import { dropRetry } from "../commands/drop-retry.ts";
import { solve } from "../commands/solve.ts";
import { findRoll } from "../data/rolls.ts";
import type { RollSetback } from "../data/setbacks.ts";
import { openRetry } from "./dialogs/roll-form.ts";

export function setbackButtons({ action: { id: value, actor }, choice, end, finished }: RollSetback): Button[] {
  if (finished) return [];
  if (!end)
    return [
      {
        action: "solve",
        value,
        label: t(choice.option === "twist" ? "Setback.solve" : "Setback.change"),
        icon: "fa-check",
        look: "quiet",
      },
    ];
  return compact<Button>(
    actor.isOwner && { action: "retry", value, label: t("Setback.retry"), icon: "fa-dice" },
    actor.isOwner && iconButton("dropRetry", t("Setback.drop"), "fa-xmark", value),
  );
}

export const SETBACK_ACTIONS: Handlers<unknown> = {
  solve: (_subject, { value = "" }) => solve(value),
  dropRetry: (_subject, { value = "" }) => dropRetry(value),
  retry: (_subject, { value = "" }) => openRetry(findRoll(value)),
};
