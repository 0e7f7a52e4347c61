// A long campaign, made by repeating what one evening of real play stored.
import type { Page } from "@playwright/test";
import type * as globals from "../../practice/client/globals.ts";

declare const { game, getDocumentClass }: typeof globals;

export const HEROES = ["Ash", "Birch", "Cedar", "Elm", "Fir", "Hazel"];

interface SavedWorld {
  collections: { Actor: { type: string; system: { ledger: Record<string, string> } }[]; ChatMessage: unknown[] };
}

/** Creates the characters, two for each player, and plays an evening that leaves nothing open. */
export async function playEvening(gm: Page): Promise<void> {
  await gm.evaluate(async (heroes) => {
    const api = Reflect.get(Object(game.system), "api");
    for (const [seat, name] of heroes.entries()) {
      const ownership = { default: 2, [String(game.users.getName(`Player ${(seat % 3) + 1}`)?.id)]: 3 };
      await getDocumentClass("Actor").create({ name, type: "adventurer", ownership });
    }
    const text = "Before the gate closes";
    for (const [seat, hero] of heroes.entries()) {
      await api.set(hero, { fatigue: 2, skills: { Melee: 3, Lore: 2 } });
      for (const skill of ["Melee", "Lore", "Stealth", "Insight"]) {
        await api.roll(hero, skill, { dice: [2, 3], text });
        await api.roll(hero, skill, { dice: [4, 2], modifier: 1 });
      }
      for (const option of ["push", "hard", "push", "twist"]) {
        const id = await api.roll(hero, "Melee", { dice: [6, 5], text });
        await api.choose(id, option, { text: "The rope is lost" });
        if (option === "twist") for (const end of ["solve", "dropRetry"]) await api[end](id);
      }
      await api.help(heroes.at(seat - 1), await api.roll(hero, "Lore", { dice: [5, 3], text }));
      await api.roll(hero, "Melee", { dice: [3, 2], experience: true });
      await api.rest(hero, "short", { sheltered: true });
      await api.undo(hero);
      await api.rest(hero, "long");
    }
  }, HEROES);
}

/** Rewrites a `world.json` so that its evening recurs, in format 1, until each character has that many entries. */
export function repeatEvening(saved: string, entries: number): string {
  const world = JSON.parse(saved) as SavedWorld;
  const { Actor: actors } = world.collections;
  world.collections.ChatMessage = [];
  const played = actors.flatMap(({ system }) => {
    const stored = Object.entries(system.ledger).map(([key, json]) => ({ key, json, entry: JSON.parse(json) }));
    const kept = stored.filter(({ entry }) => entry.kind === "welcome");
    system.ledger = Object.fromEntries(kept.map(({ key, json }) => [key, json]));
    return stored.filter((each) => !kept.includes(each)).map((each) => ({ ...each, ledger: system.ledger }));
  });
  played.sort((a, b) => a.entry.at - b.entry.at);
  const nonces = new RegExp(played.map(({ key }) => key.split("~")[1]).join("|"), "g");
  // Each text is cut where a nonce ends, so that joining it with a number makes new nonces.
  const pieces = (text: string): string[] => text.replace(nonces, (nonce) => `${nonce.slice(0, 6)}\n`).split("\n");
  const templates = played.map(({ key, entry: { v, at, ...rest }, ledger }) => {
    return { ledger, key: pieces(key), fields: pieces(JSON.stringify(rest).slice(1)) };
  });

  const heroes = actors.filter(({ type }) => type === "adventurer");
  const fewest = Math.min(
    ...heroes.map(({ system }) => played.filter(({ ledger }) => ledger === system.ledger).length),
  );
  let at = 1e12;
  for (let evening = 0; evening * fewest < entries; evening++) {
    const number = evening.toString(36).padStart(4, "0");
    for (const { ledger, key, fields } of templates)
      ledger[key.join(number)] = `{"v":1,"at":${(at += 60_000)},${fields.join(number)}`;
  }
  return JSON.stringify(world);
}
