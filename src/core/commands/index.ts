// Every command. It loads on first use; call them through `command` in run.ts.
export { apply, discard, grantAction, moveBefore, pass } from "../../games/range/commands/combat/actions.ts";
export { decideFate } from "../../games/range/commands/combat/end-fight.ts";
export { resolveRound } from "../../games/range/commands/combat/resolve-round.ts";
export { rewindRound } from "../../games/range/commands/combat/rewind-round.ts";
export { addAnother, addToFight, removeThreat, setFoe, setThreat } from "../../games/range/commands/combat/setup.ts";
export { giveItem } from "./give-item.ts";
export { amend, endFight, help, nudge, set } from "./either.ts";
export { note } from "./note.ts";
export { checkOptions } from "./support/options.ts";
export { adjust, editMark, rest, scar } from "../../games/range/commands/condition.ts";
export { accept } from "../../games/range/commands/support/offers.ts";
export { roll } from "../../games/range/commands/roll.ts";
export { choose, kill, overrule, strike } from "../../games/range/commands/settle.ts";
export { applyDefaultSkills, arrangeSkills, saveDefaultSkills } from "../../games/range/commands/support/skills.ts";
export { reveal } from "./reveal.ts";
export { close, request, setAway } from "./request.ts";
export { createAdventurer, createWorldliner, setGame, takeReadyMade } from "./support/creation.ts";
export { joinRest, partyRest, restAll, setExposure } from "../../games/range/commands/support/party-rests.ts";
export { setGmless } from "./set-gmless.ts";
export { dropRetry, solve } from "../../games/range/commands/threads.ts";
export { undo } from "./undo.ts";
export { check, consequence, ruleCheck } from "../../games/worldlines/commands/check.ts";
export { addStatus, liftStatus, spend, swapDice } from "../../games/worldlines/commands/condition.ts";
export { downtime, endDowntime, setStandingTd, startDowntime } from "../../games/worldlines/commands/downtime.ts";
export {
  addNpc,
  giveMomentum,
  nextPhase,
  previousPhase,
  refreshEnergy,
  rollMomentum,
  setTeam,
} from "../../games/worldlines/commands/momentum.ts";
