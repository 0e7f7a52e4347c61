import type { ChatMessage } from "../../documents/index.ts";
import { closest, required } from "../dom.ts";
import { drawCard } from "./message-list.ts";

const LIFETIME_MS = 6000;
const MOST_SHOWN = 3;

const list = (): HTMLElement => required("#chat-notifications .chat-log");
const find = (id: string): Element | null => list().querySelector(`:scope > [data-message-id="${id}"]`);
const draw = (message: ChatMessage): Promise<HTMLElement | null> =>
  drawCard(message, { canDelete: false, canClose: true, canPopOut: false });

function expireLater(id: string): void {
  // On a touch screen, hover sticks to whatever was last tapped.
  const inUse = matchMedia("(hover: hover)").matches ? ":hover, :focus-within" : ":focus-within";
  setTimeout(() => (find(id)?.matches(inUse) ? expireLater(id) : notices.remove(id)), LIFETIME_MS);
}

/** Passing copies of new cards, for when the chat log is out of sight. */
export const notices = {
  listen(): void {
    list().addEventListener("click", (event) => {
      closest(event, "[data-action=dismissMessage]")?.closest(".chat-message")?.remove();
    });
  },

  async add(message: ChatMessage): Promise<void> {
    const card = await draw(message);
    if (!card) return;
    list().append(card);
    for (const old of [...list().children].slice(0, -MOST_SHOWN)) old.remove();
    expireLater(message.id);
  },

  async update(message: ChatMessage): Promise<void> {
    const card = find(message.id) && message.visible ? await draw(message) : null;
    find(message.id)?.replaceWith(...(card ? [card] : []));
  },

  remove(id: string): void {
    find(id)?.remove();
  },

  clear(): void {
    list().replaceChildren();
  },
};
