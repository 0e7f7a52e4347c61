import { rollOrReadDice, type DiceOptions } from "../../../../core/commands/support/dice.ts";
import { firePreRoll } from "../../../../core/hooks/pre-roll.ts";
import { isOn } from "../../../../core/platform/settings.ts";
import type { Hide } from "../../../../rules/ledger/entry.ts";
import type { DiceSetup, Faces } from "../../../../rules/range/dice.ts";
import { modifierTotal } from "../../../../rules/range/totals.ts";
import type { AdventurerActor } from "../../data/actors.ts";

/** Rolls 2d6, or takes the faces that were typed in. */
export async function rollFaces(
  actor: AdventurerActor,
  kind: string,
  setup: DiceSetup,
  options: DiceOptions,
  hide: Hide | undefined,
): Promise<Faces & { rolls: Roll[] }> {
  const { adventurer, skill, modifiers, price } = setup;
  const { fatigue, corruption } = adventurer;
  const terms = { level: skill.level, modifier: modifierTotal(modifiers) - skill.level, fatigue, corruption };
  firePreRoll(actor, { game: "range", kind, skill: skill.name, ...terms, ...(price && { price }) }, hide);
  const { faces, rolls, typed } = await rollOrReadDice([6, 6], options, hide);
  const [first = 0, second = 0] = faces;
  return { dice: [first, second], rolls, typed, onFive: isOn("criticalOnFive") };
}
