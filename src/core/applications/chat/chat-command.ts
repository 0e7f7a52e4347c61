import { plainText } from "../../../rules/typed-text.ts";
import { narrate } from "../../commands/narrate.ts";
import { textOf } from "../../platform/markup.ts";
import { tryOrNotify } from "../buttons.ts";
import { openNarrate } from "../dialogs/narrate-form.ts";
import { rollText } from "../start-roll.ts";

/** The chat box is emptied at once, so story that is refused goes to the dialog. */
async function narrateTyped(story: string): Promise<void> {
  if (!story || !(await tryOrNotify(() => narrate(story)))) await openNarrate(story);
}

/** In the chat box, `/check Melee +1` rolls at once, and `/narrate` adds story. */
export function registerChatCommand(): void {
  Hooks.on("chatMessage", (_log, message) => {
    // v14's chat box sends HTML, and v13's plain text.
    const typed = /^\s*</.test(message)
      ? textOf(message.replace(/<\/p>/gi, "\n\n").replace(/<br\s*\/?>/gi, "\n"))
      : message;
    const [, story] = /^\s*\/narrate(?:\s|$)(.*)$/is.exec(typed) ?? [];
    const [, text] = /^\/check(?: |$)(.*)$/i.exec(plainText(typed)) ?? [];
    if (story !== undefined) void narrateTyped(story.trim());
    else if (text !== undefined) void tryOrNotify(() => rollText(text, true));
    else return true;
    return false;
  });
}
