// The Worldlines samples and macros that play them, for a page or a client in Node.
import type * as globals from "../../../practice/client/globals.ts";
import { queueDice, type Face } from "../../support/dice.ts";
import { api } from "../../support/macros.ts";
import type { Scriptable } from "../../support/scriptable.ts";

declare const { game }: typeof globals;

/** The sample characters of Player 1, 2 and 3. */
export const [SOLDIER, ENGINEER, ENVOY] = ["Sample soldier", "Sample engineer", "Sample envoy"];

export const die = (sides: number, ...faces: number[]) => faces.map((face): Face => [face, sides]);

/** A check made by macro, for a test that is about what follows: the soldier's bare Wisdom d8 against TD 6(4). */
export async function check(client: Scriptable, face: number, options: object = {}) {
  await queueDice(client, ...die(8, face));
  return api(client, "check", SOLDIER, "Awareness", options);
}

/** The id of the sample encounter. */
export const encounter = (client: Scriptable) => client.evaluate(() => game.combats.contents[0]!.id!);

/** The sample encounter's Combat dice: the party's d10, d4 and d4, then the raiders' d8 and d6. */
export const momentumDice = (...faces: number[]) => faces.map((face, index): Face => [face, [10, 4, 4, 8, 6][index]!]);

/** Starts the sample encounter by macro, with the party ahead. */
export async function startFight(client: Scriptable) {
  const fight = await encounter(client);
  await queueDice(client, ...momentumDice(9, 4, 1, 3, 2));
  await api(client, "rollMomentum", fight);
  return fight;
}

export const energy = (value: number) => ({ energy: { value } });
