import { escapeText, textOf } from "../core/platform/markup.ts";

const BRIDGES = ["foundrytodiscord", "DiscordConnect"];

/** Discord takes 256 characters in a title. */
const TITLE_LENGTH = 240;

/** For a message with dice, the bridges send its `flavor` as a title and drop its text. The card hides this copy. */
export function discord(): void {
  Hooks.on("preCreateChatMessage", (message) => {
    const isBridged = BRIDGES.some((id) => game.modules.get(id)?.active);
    if (isBridged && message.type === "entry" && message.isRoll && !message.whisper.length)
      message.updateSource({ flavor: escapeText(textOf(message.content).slice(0, TITLE_LENGTH)) });
  });
}
