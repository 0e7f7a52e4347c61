import { rollOrReadDice, type DiceOptions } from "../../../../core/commands/support/dice.ts";
import { isOn } from "../../../../core/platform/settings.ts";
import type { Hide } from "../../../../rules/ledger/entry.ts";
import type { Faces } from "../../../../rules/range/dice.ts";

/** Rolls 2d6, or takes the faces that were typed in. */
export async function rollFaces(options: DiceOptions, hide: Hide | undefined): Promise<Faces & { rolls: Roll[] }> {
  const { faces, rolls, typed } = await rollOrReadDice([6, 6], options, hide);
  const [first = 0, second = 0] = faces;
  return { dice: [first, second], rolls, typed, onFive: isOn("criticalOnFive") };
}
