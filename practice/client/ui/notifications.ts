import { escapeHTML } from "../utils/index.ts";
import { element, icon, iconButton, required } from "./dom.ts";
import { localize } from "./text.ts";
import { cleanHTML } from "./ux/clean-html.ts";

const ICONS = {
  info: "fa-circle-info",
  warning: "fa-triangle-exclamation",
  error: "fa-circle-exclamation",
  success: "fa-circle-check",
};
const LIFETIME_MS = 5000;
const MOST_SHOWN = 5;

type Kind = keyof typeof ICONS;

interface NotifyOptions {
  localize?: boolean;
  format?: Record<string, string>;
  permanent?: boolean;
  console?: boolean;
  /** Whether the values in `format` are escaped. The message itself is always markup. */
  escape?: boolean;
  clean?: boolean;
}

export interface Notification {
  id: number;
  type: Kind;
  message: string;
  element: HTMLElement;
  remove(): void;
}

function compose(message: string | Error, options: NotifyOptions): string {
  const text = message instanceof Error ? message.message : String(message);
  if (!options.format) return options.localize ? localize(text) : text;
  const escape = options.escape === false ? String : escapeHTML;
  const values = Object.entries(options.format).map(([key, value]) => [key, escape(String(value))]);
  return localize(text, Object.fromEntries(values));
}

export class Notifications {
  readonly #shown = new Map<number, Notification>();
  #lastId = 0;

  notify(message: string | Error, type: Kind = "info", options: NotifyOptions = {}): Notification {
    const id = ++this.#lastId;
    const text = element("p");
    const html = compose(message, options);
    text.innerHTML = options.clean === false ? html : cleanHTML(html);
    const dismiss = iconButton("fa-solid fa-xmark", localize("PRACTICE.Dismiss"));
    const item = element("div", { class: `notification ${type}` }, icon(`fa-solid ${ICONS[type]}`), text, dismiss);
    const notification = { id, type, message: html, element: item, remove: () => this.remove(id) };
    item.addEventListener("click", notification.remove);
    required("#notifications").append(item);
    this.#shown.set(id, notification);
    for (const old of [...this.#shown.keys()].slice(0, -MOST_SHOWN)) this.remove(old);
    if (!options.permanent) setTimeout(notification.remove, LIFETIME_MS);
    const level = type === "error" ? "error" : type === "warning" ? "warn" : "info";
    if (options.console !== false) console[level](message instanceof Error ? message : text.textContent);
    return notification;
  }

  info(message: string, options?: NotifyOptions): Notification {
    return this.notify(message, "info", options);
  }

  warn(message: string, options?: NotifyOptions): Notification {
    return this.notify(message, "warning", options);
  }

  error(message: string | Error, options?: NotifyOptions): Notification {
    return this.notify(message, "error", options);
  }

  success(message: string, options?: NotifyOptions): Notification {
    return this.notify(message, "success", options);
  }

  has(notification: Notification | number): boolean {
    return this.#shown.has(typeof notification === "number" ? notification : notification.id);
  }

  remove(notification: Notification | number): void {
    const id = typeof notification === "number" ? notification : notification.id;
    this.#shown.get(id)?.element.remove();
    this.#shown.delete(id);
  }

  clear(): void {
    for (const id of this.#shown.keys()) this.remove(id);
  }
}

export const notifications = new Notifications();

/** Shows why something the user asked for failed. */
export function report(error: unknown, type: Kind = "error"): void {
  notifications.notify(escapeHTML(error instanceof Error ? error.message : String(error)), type);
}
