import { confirmEnd } from "../../core/applications/dialogs/end-question.ts";
import type { AnyCombat } from "../../core/data/types.ts";
import type { Encounters } from "../../core/game.ts";
import { t } from "../../core/platform/language.ts";
import { PHASES } from "../../rules/worldlines/momentum.ts";
import { MOMENTUM_ACTIONS, momentumTracker } from "./applications/sidebar/tracker.ts";
import { endEncounter } from "./commands/combat/end-fight.ts";
import { nextPhase } from "./commands/combat/next-phase.ts";
import { previousPhase } from "./commands/combat/previous-phase.ts";
import { rollMomentum } from "./commands/combat/roll-momentum.ts";
import { momentumOf } from "./data/modes-of-play.ts";

/** Foundry's next turn: rolls momentum if that is still to do, and otherwise starts the next phase. */
function nextTurn(combat: AnyCombat): Promise<void> {
  return momentumOf(combat).roll ? nextPhase(combat) : rollMomentum(combat);
}

export const worldlinesEncounters: Encounters = {
  round(combat) {
    const { roll, round } = momentumOf(combat);
    return roll ? round : 0;
  },
  tracker: momentumTracker,
  actions: MOMENTUM_ACTIONS,
  endFight: endEncounter,
  nextTurn,
  previousTurn: (combat) => previousPhase(combat),
  async nextRound(combat) {
    const { round, roll } = momentumOf(combat);
    if (!roll) await rollMomentum(combat);
    while (roll && momentumOf(combat).round === round) await nextTurn(combat);
  },
  async previousRound(combat) {
    const start = Math.max(0, momentumOf(combat).round - 2) * PHASES.length;
    while (momentumOf(combat).step > start) await previousPhase(combat);
  },
  async endCombat(combat) {
    if (await confirmEnd(t("Momentum.endQuestion"))) await endEncounter(combat);
  },
};
