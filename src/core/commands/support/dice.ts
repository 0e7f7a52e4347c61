import type { AnyActor } from "../../data/actors.ts";
import { usualMode } from "../../data/hidden-combatants.ts";
import { rollDice, type Rolled } from "../../platform/dice.ts";
import { MODES, type Mode } from "../../platform/generation.ts";
import { readFaces, oneOf } from "../../../rules/input.ts";
import type { Hide } from "../../../rules/ledger/entry.ts";
import { requireCorrections } from "./permissions.ts";

export interface DiceOptions {
  /** Faces that were rolled elsewhere. */
  dice?: readonly (number | string)[];
}

export interface ModeOptions {
  /** Who sees it; by default what the chat box says. */
  mode?: Mode;
}

export function hideFor(actor: AnyActor, { mode }: ModeOptions): Hide | undefined {
  const chosen = mode === undefined ? usualMode(actor) : oneOf(mode, "mode", MODES);
  return chosen === "public" ? undefined : { mode: chosen, user: game.user.id };
}

export async function rollOrReadDice(
  sides: readonly number[],
  { dice }: DiceOptions,
  hide?: Hide,
): Promise<Rolled & { typed: boolean }> {
  if (dice === undefined) return { ...(await rollDice(sides, hide?.mode === "blind")), typed: false };
  requireCorrections();
  return { faces: readFaces(dice, sides), rolls: [], typed: true };
}
