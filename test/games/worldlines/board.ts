import type * as globals from "../../../practice/client/globals.ts";
import type { BoardSection } from "../../../src/core/views/board.ts";
import type { Client } from "../../support/node/index.ts";

declare const { game }: typeof globals;

/** One section of this client's board: a line for each row with its buttons in brackets, then its cards' ids. */
export async function boardText(client: Client, id: string) {
  const sections = await client.evaluate(async () => {
    const { sheet } = game.actors.getName("The party")!;
    const context: { sections: BoardSection[] } = await Reflect.get(sheet!, "_prepareContext").call(sheet, {});
    return context.sections;
  });
  const { empty, rows = [], cards = [] } = sections.find((section) => section.id === id) ?? {};
  const lines = rows.map(({ text, detail, buttons = [] }) =>
    [text, detail && `(${detail})`, ...buttons.map(({ label }) => `[${label}]`)].filter(Boolean).join(" "),
  );
  return [empty, ...lines, ...cards].filter(Boolean).join("\n");
}
