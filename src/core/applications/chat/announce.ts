import { locate } from "../../data/entries.ts";
import { entryOf } from "../../data/messages.ts";
import { isVisible } from "../../data/secrets.ts";
import { afterDice } from "../../platform/dice-animation.ts";
import { textOf } from "../../platform/markup.ts";
import { createElement } from "../elements.ts";

/** Reads each new roll, help and choice out to a screen reader. */
export function announceMessages(): void {
  const region = createElement("div", {
    className: "fail-forward ff-announcer",
    ariaLive: "polite",
  });
  Hooks.once("ready", () => document.body.append(region));
  Hooks.on("createChatMessage", async (message) => {
    const found = locate(entryOf(message));
    if (
      !found ||
      !message.isContentVisible ||
      !isVisible(found.ledger, found.entry) ||
      found.ledger.standing(found.entry) === "rival"
    )
      return;
    await afterDice();
    region.replaceChildren(createElement("p", {}, textOf(message.content)));
  });
}
