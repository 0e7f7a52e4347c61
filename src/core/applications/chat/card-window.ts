import { idOn, locate } from "../../data/entries.ts";
import { isVisible, nameOf } from "../../data/secrets.ts";
import type { Located } from "../../data/types.ts";
import { renderOptions } from "../../platform/generation.ts";
import { t } from "../../platform/language.ts";
import { templatePath } from "../../platform/system.ts";
import type { Button } from "../../views/widgets.ts";
import { BaseWindow } from "../bases.ts";
import { iconButton } from "../buttons.ts";

/** Shows a card in a window, so that its buttons can still be reached after the chat log is cleared. */
class CardWindow extends BaseWindow {
  static override DEFAULT_OPTIONS = { classes: ["fail-forward", "ff-window", "ff-dialog"], position: { width: 380 } };
  static override PARTS = { card: { template: templatePath("core/chat/window") } };

  entry = "";

  override get title(): string {
    const found = locate(this.entry);
    return found && isVisible(found.ledger, found.entry) ? nameOf(found.actor, found.entry) : t("Entry.hidden");
  }

  protected override async _prepareContext(): Promise<{ entry: string }> {
    return { entry: this.entry };
  }
}

export function openCard(entry: string): Promise<unknown> {
  const id = `fail-forward-card-${entry.replace(/[^\w-]/g, "-")}`;
  const window = foundry.applications.instances.get(id) ?? Object.assign(new CardWindow({ id }), { entry });
  return window.render(renderOptions());
}

export function openCardButton({ ledger, entry }: Located): Button {
  return {
    ...iconButton("openCard", t("History.openCard"), "fa-up-right-from-square", idOn(ledger, entry)),
    always: true,
  };
}
