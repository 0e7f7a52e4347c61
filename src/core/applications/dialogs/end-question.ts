import { t } from "../../platform/language.ts";
import { escapeText } from "../../platform/markup.ts";
import { ignoreHeldEnter } from "../repeats.ts";

/** Asks whether to end the encounter. `question` says what that will do. */
export async function confirmEnd(question: string): Promise<boolean> {
  const content = `<p>${escapeText(question)}</p>`;
  const answer = await foundry.applications.api.DialogV2.confirm({
    window: { title: t("Tracker.end") },
    content,
    render: (_event: Event, { element }: { element: HTMLElement }) =>
      element.addEventListener("keydown", ignoreHeldEnter),
  });
  return !!answer;
}
