import { recordReads, type Reads } from "../../../rules/ledger/reads.ts";
import { refuse } from "../../../rules/refusal.ts";
import { locate } from "../../data/entries.ts";
import { entryOf } from "../../data/messages.ts";
import { afterDice } from "../../platform/dice-animation.ts";
import { portableElement } from "../../platform/generation.ts";
import { textOf } from "../../platform/markup.ts";
import { selfCheck } from "../../platform/self-check.ts";
import { templatePath } from "../../platform/system.ts";
import { entryTypeOf, gameOf } from "../../registry.ts";
import { runButton } from "../buttons.ts";
import { createElement } from "../elements.ts";
import { setLook } from "../look.ts";
import { morph } from "../morph.ts";
import { loadPartials } from "../partials.ts";
import { unwatch, watch } from "../refresh.ts";
import { viewFromArchive } from "./archived-card.ts";
import { cardView, subjectOf, type CardState } from "./card-view.ts";

export const CARD_TAG = "fail-forward-card";

/**
 * Shows the ledger entry named by `data-entry`, and keeps up with it. Being an element, it works alike in the
 * chat log, a popout, a notification and the board, with no index of where cards are.
 */
export class CardElement extends portableElement() implements CardState {
  message?: string;
  fallback?: string;
  expanded?: boolean;
  reads?: Reads;
  /** The view that is on screen, to skip redraws that would change nothing. */
  #drawn?: string;
  #drawing: Promise<void> = Promise.resolve();

  constructor() {
    super();
    this.addEventListener("click", (event) => this.#onClick(event));
  }

  get entry(): string {
    return this.dataset.entry ?? "";
  }

  connectedCallback(): void {
    watch(this, !!this.message);
    void this.refresh();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback?.();
    unwatch(this);
  }

  refresh(): Promise<void> {
    return (this.#drawing = this.#drawing.then(() => this.#draw()).catch((error: unknown) => this.#fallBack(error)));
  }

  async #draw(): Promise<void> {
    await loadPartials();
    // A message's first draw would hold up the chat log, so that message is hidden instead.
    if (this.#drawn || !this.message) await afterDice();
    const [current, reads] = recordReads(() => cardView(this));
    this.reads = reads;
    const view = await viewFromArchive(this, current);
    const drawn = JSON.stringify(view ?? null);
    if (drawn === this.#drawn) return;
    this.classList.add("fail-forward");
    const actor = locate(this.entry)?.actor;
    setLook(this, actor && gameOf(actor));
    // The stylesheet hides a message whose card has this attribute.
    this.toggleAttribute("data-void", !view);
    const holder = document.createElement("div");
    if (view)
      holder.innerHTML = await foundry.applications.handlebars.renderTemplate(
        templatePath(view.template),
        Object(view.context),
      );
    for (const notice of view?.notices ?? [])
      holder.firstElementChild?.append(createElement("p", { className: "ff-notice" }, notice));
    const [old, fresh] = [this.firstElementChild, holder.firstElementChild] as (HTMLElement | null)[];
    if (old && fresh) morph(old, fresh);
    else this.replaceChildren(...holder.children);
    this.#drawn = drawn;
  }

  /** Runs when a draw fails, as when the template cannot be fetched. Shows the message's stored text until the next redraw. */
  #fallBack(error: unknown): void {
    if (game.socket.connected && !(error instanceof TypeError && /fetch|load/i.test(error.message)))
      console.error(error);
    selfCheck.fault = error;
    this.reads = undefined;
    if (!this.firstElementChild) this.textContent = textOf(this.fallback ?? "");
  }

  /** Runs the handler that the entry's card has for the button's `data-action`. */
  #onClick(event: MouseEvent): void {
    const button = (event.target as Element).closest<HTMLElement>("button[data-action]");
    if (!button) return;
    // The window around a card has actions of its own.
    event.stopPropagation();
    const data = { ...button.dataset };
    const run = async (): Promise<void> => {
      const subject = subjectOf(this) ?? refuse("unknownAction", { value: this.entry });
      if (data.action === "toggle") this.expanded = button.ariaExpanded !== "true";
      else await entryTypeOf(subject.entry).card?.actions[data.action ?? ""]?.(subject, data, event);
      await this.refresh();
    };
    void runButton(button, event, run, [...this.querySelectorAll("button")]);
  }
}

/** Replaces a message's stored text with the card of its entry. */
export async function drawMessage(message: ChatMessage.Implementation, html: HTMLElement): Promise<void> {
  const card = new CardElement();
  card.dataset.entry = entryOf(message);
  card.message = message.id ?? undefined;
  card.fallback = message.content;
  // A flavor repeats the stored text, for chat bridges.
  html.querySelector(".flavor-text")?.remove();
  html.querySelector(".message-content")?.replaceChildren(card);
  await card.refresh();
}
