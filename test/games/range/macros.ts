// The sample fight and macros that play it, for a page or a client in Node.
import type * as globals from "../../../practice/client/globals.ts";
import { api } from "../../support/macros.ts";
import type { Scriptable } from "../../support/scriptable.ts";

declare const { game }: typeof globals;

// The sample fight. The troll has one armour and needs an actual success; each threat is +1 fatigue.
export const [TROLL, WOLF] = ["Troll", "Wolf"];
/** The troll's threat, to the fighter. */
export const SLED = "Flips the sled onto the ice.";
/** The wolf's threat, to the mage. */
export const STRAGGLER = "Pulls down whoever lags behind.";

/** For a skill of level 4: a success, a miss that +1 saves, a miss that it does not, and a critical. */
export const [HIT, NEAR, MISS, CRITICAL] = [
  [3, 4],
  [6, 4],
  [6, 5],
  [3, 3],
];

/** Calls a method of the encounter on show, as a module would. */
export async function callCombat(client: Scriptable, method: string, ...args: unknown[]) {
  await client.evaluate(([method, args]) => Reflect.get(game.combat!, method).apply(game.combat, args).then(Boolean), [
    method,
    args,
  ] as const);
}

/** What Foundry and modules read from the encounter. */
export const counters = (client: Scriptable) =>
  client.evaluate(() => ({ round: game.combat!.round, turn: game.combat!.turn }));

/** An attack made by macro, for a test that is about what follows. */
export const attack = (client: Scriptable, actor: string, skill: string, target: string, dice = HIT, options = {}) =>
  api(client, "roll", actor, skill, { target, dice, ...options });

/** A whole creation, for a race and a training that both favour the physical. */
export const PICKS = {
  "race physical 2": ["Melee", "Stealth", "Ranged"],
  "race mental 2": ["Lore"],
  "race social 2": ["Insight"],
  "training physical 2": ["Melee", "Athletics"],
  "training mental 2": ["Lore"],
  "training mental -1": ["Magic"],
  "training social 2": ["Insight"],
  "training social -1": ["Deception"],
  "practice physical 1": ["Melee", "Ranged"],
  "practice mental 1": ["Lore", "Survival"],
  "practice social 1": ["Insight", "Persuasion"],
};

export const fightId = (client: Scriptable) => client.evaluate(() => game.combat!.id);

export const storedChat = (client: Scriptable) =>
  client.evaluate(() => game.messages.map(({ content }) => content).join("\n"));
