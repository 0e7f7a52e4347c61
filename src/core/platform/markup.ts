import { selfCheck } from "./self-check.ts";

/** Users' text as HTML that Foundry will not turn into an inline roll or a link either. */
export function escapeText(text: string): string {
  return foundry.utils.escapeHTML(text).replace(/[[@]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** The plain text of some HTML. */
export function textOf(html: string): string {
  return (
    new DOMParser().parseFromString(html.replace(/<\/(p|li|div|h\d)>|<br\s*\/?>/gi, "$& "), "text/html").body
      .textContent ?? ""
  ).trim();
}

/** Shows plain text as a notification. It is escaped, because notifications are HTML and most of ours quote a name. */
export function notify(level: "info" | "warn" | "error", text: string): void {
  if (!selfCheck.pressing) ui.notifications?.[level](foundry.utils.escapeHTML(text), { console: false });
}
