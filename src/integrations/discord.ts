import { escapeText, textOf } from "../core/platform/markup.ts";

/** Discord takes 256 characters in a title. */
const TITLE_LENGTH = 240;

// For a message with dice, Foundry to Discord sends its `flavor` as a title and drops its text. The card hides this copy.
Hooks.on("preCreateChatMessage", (message) => {
  if (
    game.modules.get("foundrytodiscord")?.active &&
    message.type === "entry" &&
    message.isRoll &&
    !message.whisper.length
  )
    message.updateSource({ flavor: escapeText(textOf(message.content).slice(0, TITLE_LENGTH)) });
});
