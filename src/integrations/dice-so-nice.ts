import { entryOf } from "../core/data/messages.ts";
import { afterDice, diceAreRolling, diceLanded, diceWaits, waitForDice } from "../core/platform/dice-animation.ts";

/** The module queues its throws, and in a background tab it plays none. */
const THROW_MS = 20_000;

// Keeps results out of sight until Dice So Nice's dice have landed.
Hooks.on("diceSoNiceMessageProcessed", (id, { willTrigger3DRoll }) => {
  const entry = entryOf(game.messages.get(id));
  if (!willTrigger3DRoll) diceLanded(entry);
  else if (diceWaits.has(entry)) waitForDice(entry, THROW_MS);
});
Hooks.on("diceSoNiceRollComplete", (id) => diceLanded(entryOf(game.messages.get(id))));
// The module hides only the roll's own message, and shows it again only if it is in the page by then. A card
// that is still being drawn is not.
Hooks.on("renderChatMessageHTML", (message, { classList }) => {
  if (!diceAreRolling() || (message.type !== "entry" && !message.whisper.length)) return;
  classList.add("dsn-hide");
  void afterDice().then(() => classList.remove("dsn-hide"));
});
