import { confirmEnd } from "../../core/applications/dialogs/end-question.ts";
import { mayRun } from "../../core/data/combats.ts";
import type { AnyCombat } from "../../core/data/types.ts";
import type { Encounters } from "../../core/game.ts";
import { t } from "../../core/platform/language.ts";
import { openResolve } from "./applications/dialogs/resolve-form.ts";
import { ROUND_ACTIONS, roundTracker } from "./applications/sidebar/tracker.ts";
import { endRounds } from "./commands/combat/end-fight.ts";
import { resolveRound } from "./commands/combat/resolve-round.ts";
import { rewindRound } from "./commands/combat/rewind-round.ts";
import { writeOpeningThreats } from "./commands/support/opening-threats.ts";
import { readFight } from "./data/fights.ts";

async function nextRound(combat: AnyCombat): Promise<unknown> {
  const { started, current } = readFight(combat);
  return started ? resolveRound(combat, { round: current }) : combat.startCombat();
}

async function previousRound(combat: AnyCombat): Promise<void> {
  const { acting } = readFight(combat);
  if (acting > 1) await rewindRound(combat, { round: acting - 1 });
}

/** Success Range's combat. It has rounds but no turns, because everyone acts at once. */
export const rangeEncounters: Encounters = {
  round(combat) {
    const { started, acting } = readFight(combat);
    return started ? acting : 0;
  },
  tracker: roundTracker,
  actions: ROUND_ACTIONS,
  nextDialog(combat) {
    const { started, ended, current, acting } = readFight(combat);
    const isDue = mayRun(combat) && started && !ended && acting === current;
    return isDue ? () => openResolve(combat, current, false) : undefined;
  },
  prepare: writeOpeningThreats,
  endFight: endRounds,
  nextRound,
  previousRound,
  nextTurn: nextRound,
  previousTurn: previousRound,
  async endCombat(combat) {
    const round = readFight(combat).acting;
    if (await confirmEnd(t("Tracker.endQuestion"))) await endRounds(combat, { round });
  },
};
