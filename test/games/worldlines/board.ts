import type * as globals from "../../../practice/client/globals.ts";
import type { Client } from "../../support/node/index.ts";

declare const { game }: typeof globals;

/** One section of this client's board: a line for each row with its buttons in brackets, then its cards' ids. */
export async function boardText(client: Client, id: string) {
  const section = await client.evaluate(async (id) => {
    const { sheet } = game.actors.getName("The party")!;
    const context: Record<string, unknown> = await Reflect.get(sheet!, "_prepareContext").call(sheet, {});
    const { renderTemplate } = Reflect.get(globalThis, "foundry").applications.handlebars;
    const holder = document.createElement("template");
    holder.innerHTML = await renderTemplate("systems/fail-forward/templates/core/sheets/board.hbs", context);
    return holder.content.querySelector(`[data-section="${id}"]`);
  }, id);
  const all = (selector: string, within = section) => [...(within?.querySelectorAll<HTMLElement>(selector) ?? [])];
  const rows = all("li").map((row) => {
    const [text, detail] = all("p", row).map(({ textContent }) => textContent);
    const labels = all("button", row).map((button) => button.querySelector("span")?.textContent ?? button.title);
    return [text, detail && `(${detail})`, ...labels.map((label) => `[${label}]`)].filter(Boolean).join(" ");
  });
  const cards = all("fail-forward-card").map((card) => card.getAttribute("data-entry"));
  return [...all(".ff-empty").map(({ textContent }) => textContent), ...rows, ...cards].join("\n");
}
