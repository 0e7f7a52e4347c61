import type { Client } from "../support/node/index.ts";

export function activate({ game }: Client, id: string) {
  game.modules.set(id, { id, active: true });
}

export const lastMessage = ({ game }: Client) => game.messages.contents.at(-1)!;
