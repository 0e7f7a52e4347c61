import { PortableElement } from "../../platform/generation.ts";
import { textOf } from "../../platform/markup.ts";
import { unwatch, watch } from "../refresh.ts";

let drawn: typeof import("./draw-card.ts") | undefined;

/** Each `import()` costs a turn of the event loop, even for a module that is loaded, and every card asks at once. */
async function drawing(): Promise<NonNullable<typeof drawn>> {
  return (drawn ??= await import("./draw-card.ts"));
}

/**
 * Shows the ledger entry named by `data-entry`, and keeps up with it. Being an element, it works alike in the
 * chat log, a popout, a notification and the board, with no index of where cards are.
 */
export class CardElement extends PortableElement {
  /** The id of the message that it is in, if any. */
  message?: string;
  /** What the message stored, for when the entry's actor is gone. */
  fallback?: string;
  /** Set once the user has opened or folded a settled card. */
  expanded?: boolean;
  /** The view that is on screen, to skip redraws that would change nothing. */
  shown?: string;
  #drawing: Promise<void> = Promise.resolve();

  constructor() {
    super();
    this.addEventListener("click", (event) => {
      const button = (event.target as Element).closest<HTMLElement>("button[data-action]");
      if (!button) return;
      // The window around a card has actions of its own.
      event.stopPropagation();
      void drawing().then(({ clickCard: pressCard }) => pressCard(this, button, event));
    });
  }

  connectedCallback(): void {
    watch(this, !!this.message);
    void this.refresh();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback?.();
    unwatch(this);
  }

  /** A card's code or template could not be fetched. It shows what the message stored, until the next redraw. */
  #fallBack(error: unknown): void {
    if (game.socket.connected && !(error instanceof TypeError && /fetch|load/i.test(error.message)))
      console.error(error);
    if (!this.firstElementChild) this.textContent = textOf(this.fallback ?? "");
  }

  refresh(): Promise<void> {
    return (this.#drawing = this.#drawing
      .then(async () => (await drawing()).drawCard(this))
      .catch((error: unknown) => this.#fallBack(error)));
  }
}

export const CARD_TAG = "fail-forward-card";

export async function drawMessage(message: ChatMessage.Implementation, html: HTMLElement): Promise<void> {
  const card = new CardElement();
  card.dataset.entry = String(foundry.utils.getProperty(message, "system.entry"));
  card.message = message.id ?? undefined;
  card.fallback = message.content;
  html.querySelector(".message-content")?.replaceChildren(card);
  await card.refresh();
}
