import { locate } from "../../data/entries.ts";
import { isVisible } from "../../data/secrets.ts";
import { diceLanded } from "../../platform/dice-animation.ts";
import { textOf } from "../../platform/markup.ts";

function entryOf(message: ChatMessage.Implementation | undefined): string {
  return String(foundry.utils.getProperty(message ?? {}, "system.entry"));
}

/** Reads each new roll, help and choice out to a screen reader, and ends the wait for its 3D dice. */
export function announceMessages(): void {
  const region = Object.assign(document.createElement("div"), {
    className: "fail-forward ff-announcer",
    ariaLive: "polite",
  });
  Hooks.once("ready", () => document.body.append(region));
  Hooks.on("createChatMessage", (message) => {
    const found = locate(entryOf(message));
    if (
      !found ||
      !message.isContentVisible ||
      !isVisible(found.ledger, found.entry) ||
      found.ledger.standing(found.entry) === "rival"
    )
      return;
    region.replaceChildren(Object.assign(document.createElement("p"), { textContent: textOf(message.content) }));
  });
  Hooks.on("diceSoNiceRollComplete", (id) => diceLanded(entryOf(game.messages.get(id))));
}
