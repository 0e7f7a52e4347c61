import { command } from "../../commands/run.ts";
import { findRoll } from "../../data/rolls.ts";
import { openThreads, type Thread } from "../../data/threads.ts";
import { line, quoted, t } from "../../platform/language.ts";
import type { Handlers } from "../apps/press.ts";
import { present, type Button } from "../apps/widgets.ts";
import { tool } from "../cards/tools.ts";

export function threadText({ action: { actor, roll }, choice }: Thread): string {
  return line(actor.name, roll.throw.skill.name, quoted(choice.text ?? roll.text));
}

/** What a player is told before trying a skill that someone gave up on. It warns, and never locks. */
export function reachWarnings(skill: string): string[] {
  return openThreads("giveUp", 3, skill).map((thread) => t("Thread.warning", { what: threadText(thread) }));
}

export function threadButtons({ action: { id: value, actor }, choice, end, finished }: Thread): Button[] {
  if (finished) return [];
  if (!end)
    return [
      {
        action: "solve",
        value,
        label: t(choice.option === "twist" ? "Thread.solve" : "Thread.change"),
        icon: "fa-check",
        look: "quiet",
      },
    ];
  return present<Button>(
    actor.isOwner && { action: "retry", value, label: t("Thread.retry"), icon: "fa-dice" },
    actor.isOwner && tool("dropRetry", t("Thread.drop"), "fa-xmark", value),
  );
}

export const THREAD_ACTIONS: Handlers<unknown> = {
  solve: (_subject, { value = "" }) => command("solve")(value),
  dropRetry: (_subject, { value = "" }) => command("dropRetry")(value),
  async retry(_subject, { value = "" }) {
    const { actor, roll } = findRoll(value);
    const skill = actor.items.has(roll.throw.skill.id) ? roll.throw.skill.id : undefined;
    return (await import("../range/roll-form.ts")).openRoll(actor, skill, { text: roll.text ?? "" }, { retry: value });
  },
};
