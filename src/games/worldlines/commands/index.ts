import { addStatus } from "./add-status.ts";
import { check } from "./check.ts";
import { addNpc } from "./combat/add-npc.ts";
import { endTurn } from "./combat/end-turn.ts";
import { giveMomentum } from "./combat/give-momentum.ts";
import { nextPhase } from "./combat/next-phase.ts";
import { previousPhase } from "./combat/previous-phase.ts";
import { refreshEnergy } from "./combat/refresh-energy.ts";
import { rollMomentum } from "./combat/roll-momentum.ts";
import { setTeam } from "./combat/set-team.ts";
import { consequence } from "./consequence.ts";
import { createWorldliner, takeKit } from "./create-worldliner.ts";
import { damage } from "./damage.ts";
import { downtime } from "./downtime.ts";
import { endDowntime } from "./end-downtime.ts";
import { liftStatus } from "./lift-status.ts";
import { reload } from "./reload.ts";
import { ruleCheck } from "./rule-check.ts";
import { setStandingTd } from "./set-standing-td.ts";
import { spend } from "./spend.ts";
import { startDowntime } from "./start-downtime.ts";
import { swapDice } from "./swap-dice.ts";
import { useItem } from "./use-item.ts";

/** The game's own calls of the macro API. */
export const WORLDLINES_COMMANDS = {
  addNpc,
  addStatus,
  check,
  consequence,
  createWorldliner,
  damage,
  downtime,
  endDowntime,
  endTurn,
  giveMomentum,
  liftStatus,
  nextPhase,
  previousPhase,
  refreshEnergy,
  reload,
  rollMomentum,
  ruleCheck,
  setStandingTd,
  setTeam,
  spend,
  startDowntime,
  swapDice,
  takeKit,
  useItem,
};
