import { plainText } from "../../../rules/typed-text.ts";
import { textOf } from "../../platform/markup.ts";
import { tryOrNotify } from "../buttons.ts";
import { rollText } from "../start-roll.ts";

/** `/check Melee +1` in the chat box rolls at once. */
export function registerChatCommand(): void {
  Hooks.on("chatMessage", (_log, message) => {
    // v14's chat box sends HTML, and v13's plain text.
    const typed = /^\s*</.test(message) ? textOf(message) : message;
    const [, text] = /^\/check(?: |$)(.*)$/i.exec(plainText(typed)) ?? [];
    if (text === undefined) return true;
    void tryOrNotify(() => rollText(text, true));
    return false;
  });
}
