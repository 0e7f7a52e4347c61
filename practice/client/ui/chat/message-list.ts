import type { ChatMessage } from "../../documents/index.ts";
import { game } from "../../globals.ts";
import { Hooks } from "../../hooks.ts";

const BATCH = 25;
const MOST_DRAWN = 4 * BATCH;
const EDGE_PIXELS = 24;

export async function drawCard(message: ChatMessage, options = {}): Promise<HTMLElement | null> {
  try {
    return await message.renderHTML(options);
  } catch (error) {
    Hooks.onError(`chat message ${message.id}`, error);
    return null;
  }
}

/** The drawn end of the chat log. Changes run one at a time, so cards keep their order however long each takes. */
export class MessageList {
  readonly #scroller: HTMLElement;
  readonly #list: HTMLElement;
  readonly #cards = new Map<string, HTMLElement>();
  #queue: Promise<unknown> = Promise.resolve();
  #hasOlder = true;
  #pinned = true;
  #lastTop = 0;

  constructor(scroller: HTMLElement, list: HTMLElement) {
    this.#scroller = scroller;
    this.#list = list;
    scroller.addEventListener("scroll", () => this.#onScroll(), { passive: true });
    const observer = new ResizeObserver(() => this.#pinned && this.scrollBottom());
    observer.observe(list);
    observer.observe(scroller);
  }

  get isAtBottom(): boolean {
    return this.#pinned;
  }

  scrollBottom(): void {
    this.#pinned = true;
    this.#scroller.scrollTop = this.#scroller.scrollHeight;
    this.#lastTop = this.#scroller.scrollTop;
  }

  append(message: ChatMessage): Promise<void> {
    return this.#inTurn(async () => {
      await this.#place(message, (card) => this.#list.append(card));
      if (this.#pinned) this.#trim();
      if (this.#pinned || message.isAuthor) this.scrollBottom();
    });
  }

  update(message: ChatMessage): Promise<void> {
    return this.#inTurn(async () => {
      if (!message.visible) return this.#drop(message.id);
      if (this.#cards.has(message.id)) return this.#place(message, (card) => this.#list.append(card));
      const ids = [...game.messages.keys()];
      const position = ids.indexOf(message.id);
      if (this.#hasOlder && position < ids.indexOf(this.#oldestId)) return;
      const next = ids.slice(position).find((id) => this.#cards.has(id));
      await this.#place(message, (card) => this.#list.insertBefore(card, this.#cards.get(next ?? "") ?? null));
    });
  }

  remove(id: string): Promise<void> {
    return this.#inTurn(async () => {
      this.#drop(id);
      if (this.#cards.size < BATCH) await this.#drawOlder(BATCH - this.#cards.size);
    });
  }

  drawOlder(count = BATCH): Promise<void> {
    return this.#inTurn(() => this.#drawOlder(count));
  }

  get #oldestId(): string {
    return this.#list.firstElementChild?.getAttribute("data-message-id") ?? "";
  }

  #inTurn(step: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(step);
    this.#queue = done.catch(() => undefined);
    return done;
  }

  async #place(message: ChatMessage, insert: (card: HTMLElement) => void): Promise<void> {
    const card = game.messages.has(message.id) ? await drawCard(message) : null;
    if (!card) return;
    const prior = this.#cards.get(message.id);
    if (prior) prior.replaceWith(card);
    else insert(card);
    this.#cards.set(message.id, card);
  }

  async #drawOlder(count: number): Promise<void> {
    if (!this.#hasOlder) return;
    const all = game.messages.contents;
    const oldest = all.findIndex(({ id }) => id === this.#oldestId);
    const older = (oldest < 0 ? all : all.slice(0, oldest)).filter(
      ({ id, visible }) => visible && !this.#cards.has(id),
    );
    this.#hasOlder = older.length > count;
    const batch = older.slice(-count);
    const cards = await Promise.all(batch.map((message) => drawCard(message)));
    const fromBottom = this.#scroller.scrollHeight - this.#scroller.scrollTop;
    batch.forEach(({ id }, index) => cards[index] && this.#cards.set(id, cards[index]));
    this.#list.prepend(...cards.filter((card) => card !== null));
    this.#scroller.scrollTop = this.#scroller.scrollHeight - fromBottom;
  }

  #drop(id: string): void {
    this.#cards.get(id)?.remove();
    this.#cards.delete(id);
  }

  #trim(): void {
    for (let extra = this.#cards.size - MOST_DRAWN; extra > 0; extra--) {
      this.#drop(this.#oldestId);
      this.#hasOlder = true;
    }
  }

  #onScroll(): void {
    const { scrollTop, scrollHeight, clientHeight } = this.#scroller;
    // A card that grows also leaves the bottom, but only the reader scrolls upwards.
    if (scrollHeight - scrollTop - clientHeight < EDGE_PIXELS) this.#pinned = true;
    else if (scrollTop < this.#lastTop) this.#pinned = false;
    if (scrollTop < EDGE_PIXELS && this.#lastTop >= EDGE_PIXELS) void this.drawOlder();
    this.#lastTop = scrollTop;
  }
}
