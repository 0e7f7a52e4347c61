import type { Client } from "./client.ts";

type Card = HTMLElement & { refresh(): Promise<void> };

/** The card of an entry, as this client draws it. */
export function drawCard(client: Client, id: string) {
  return client.evaluate(async (id) => {
    const card = document.createElement("fail-forward-card") as Card;
    card.dataset.entry = id;
    await card.refresh();
    return card;
  }, id);
}

export async function cardText(client: Client, id: string) {
  return (await drawCard(client, id)).textContent!.replace(/\s+/g, " ").trim();
}

export async function pressOnCard(client: Client, id: string, action: string) {
  (await drawCard(client, id)).querySelector<HTMLElement>(`button[data-action="${action}"]`)!.click();
}

/** The speaker and the stored text of every message that this client may read. */
export function readableChat({ game }: Client) {
  return game.messages
    .filter((message) => message.isContentVisible)
    .map(({ alias, content }) => `${alias} ${content}`)
    .join("\n");
}
