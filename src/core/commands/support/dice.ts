import * as v from "valibot";
import { readFaces } from "../../../rules/input.ts";
import type { Hide } from "../../../rules/ledger/entry.ts";
import { choiceOption, deferredOption, type Parsed, type Typed } from "../../../rules/options.ts";
import { rollDice, type Rolled } from "../../platform/dice.ts";
import { MODES } from "../../platform/generation.ts";
import { requireCorrections } from "./permissions.ts";

/** Faces that were rolled elsewhere. How many are due depends on the roll. */
export const DICE_OPTIONS = v.object({ dice: deferredOption<readonly Typed[]>() });
export type DiceOptions = Parsed<typeof DICE_OPTIONS>;

/** Who sees a roll; by default what the chat box says. */
export const MODE_OPTIONS = v.object({ mode: choiceOption("mode", MODES) });

/** Rolls the dice, or takes the faces that were typed in. */
export async function rollOrReadDice(
  sides: readonly number[],
  { dice }: DiceOptions,
  hide?: Hide,
): Promise<Rolled & { typed: boolean }> {
  if (dice === undefined) return { ...(await rollDice(sides, hide?.mode === "blind")), typed: false };
  requireCorrections();
  return { faces: readFaces(dice, sides), rolls: [], typed: true };
}
