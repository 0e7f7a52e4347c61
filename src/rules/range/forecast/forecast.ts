import type { Dice } from "../odds.ts";
import type { Encounter } from "./encounter.ts";
import { ALL_DICE, playTrial } from "./trial.ts";

// How a fight is likely to go: the means of many trials. The dice come from a fixed seed, so the answer never varies.

/** The mean rounds and wounds, and the chance from 0 to 1 that someone ends unable to succeed. */
export interface Outlook {
  rounds: number;
  wounds: number;
  spiral: number;
}

/** `dice` accepts every failure, and `pushing` pushes hard whenever it may. */
export type Forecast<Each = Outlook> = Record<"dice" | "pushing", Each>;

/** With the chance that the party cannot finish the fight. */
export type FullOutlook = Outlook & { lost: number };

/** Enough trials to give a chance to about one point in a hundred. */
const ENOUGH_TRIALS = 2000;
/** The standard error of the mean rounds to stop at, as a share of that mean. */
const PRECISION = 0.006;
/** Trials stop after this many turns of characters and threats, so a large fight costs no more than a long one. */
const MAX_TURNS = 400_000;

/** Lehmer's generator, with the multiplier of Park, Miller and Stockmeyer. */
function seededDice(): () => Dice {
  const modulus = 2 ** 31 - 1;
  let state = 20_260_101;
  return () => ALL_DICE[Math.floor((36 * (state = (state * 48_271) % modulus)) / modulus)] ?? [1, 1];
}

function outlook(encounter: Encounter, pushes: boolean): FullOutlook {
  const { party, foes, threats } = encounter;
  const turnsInRound = threats.reduce((sum, each) => sum + 1 + each.foes.length + each.victims.length, party.length);
  const roll = seededDice();
  const sums = { rounds: 0, wounds: 0, spiral: 0, lost: 0 };
  let [trials, squares] = [0, 0];
  const isPrecise = (): boolean => squares - sums.rounds ** 2 / trials <= (PRECISION * sums.rounds) ** 2;
  do {
    const { rounds, wounds, spiral, lost } = playTrial(encounter, pushes, roll);
    trials++;
    squares += rounds ** 2;
    sums.rounds += rounds;
    sums.wounds += wounds;
    sums.spiral += Number(spiral);
    sums.lost += Number(lost);
  } while (
    (sums.rounds + trials) * turnsInRound + trials * foes.length < MAX_TURNS &&
    (trials < ENOUGH_TRIALS || !isPrecise())
  );
  const { rounds, wounds, spiral, lost } = sums;
  return { rounds: rounds / trials, wounds: wounds / trials, spiral: spiral / trials, lost: lost / trials };
}

export function fullForecast(encounter: Encounter): Forecast<FullOutlook> {
  const dice = outlook(encounter, false);
  return { dice, pushing: encounter.offerPush === false ? dice : outlook(encounter, true) };
}

/** A forecast as macros and other programs get it. */
export function publicForecast({ dice, pushing }: Forecast<FullOutlook>): Forecast {
  const pick = ({ rounds, wounds, spiral }: Outlook): Outlook => ({ rounds, wounds, spiral });
  return { dice: pick(dice), pushing: pick(pushing) };
}
