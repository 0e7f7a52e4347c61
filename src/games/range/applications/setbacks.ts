import type { Handlers } from "../../../core/applications/buttons.ts";
import { iconButton } from "../../../core/applications/chat/card-buttons.ts";
import { compact, type Button } from "../../../core/applications/widgets.ts";
import { line, quoted, t } from "../../../core/platform/language.ts";
import { dropRetry } from "../commands/drop-retry.ts";
import { solve } from "../commands/solve.ts";
import { findRoll } from "../data/rolls.ts";
import { openSetbacks, type RollSetback } from "../data/setbacks.ts";

export function setbackText({ action: { actor, roll }, choice }: RollSetback): string {
  return line(actor.name, roll.throw.skill.name, quoted(choice.text ?? roll.text));
}

/** What a player is told before trying a skill that someone gave up on. It warns, and never locks. */
export function reachWarnings(skill: string): string[] {
  return openSetbacks("giveUp", 3, skill).map((setback) => t("Setback.warning", { what: setbackText(setback) }));
}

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
  async retry(_subject, { value = "" }) {
    const { actor, roll } = findRoll(value);
    const skill = actor.items.has(roll.throw.skill.id) ? roll.throw.skill.id : undefined;
    return (await import("./dialogs/roll-form.ts")).openRoll(actor, skill, { text: roll.text ?? "" }, { retry: value });
  },
};
