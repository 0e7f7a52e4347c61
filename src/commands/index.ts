// Every command. It loads on first use; call them through `command` in run.ts.
export { apply, discard, grantAction, moveBefore, pass } from "./combat/actions.ts";
export { decideFate } from "./combat/aftermath.ts";
export { resolveRound } from "./combat/resolve.ts";
export { rewindRound } from "./combat/rewind.ts";
export { addAnother, addToFight, removeThreat, setFoe, setThreat } from "./combat/setup.ts";
export { giveItem } from "./drops.ts";
export { amend, endFight, help, nudge, set } from "./either.ts";
export { note } from "./notes.ts";
export { checkOptions } from "./options.ts";
export { adjust, editMark, rest, scar } from "./range/condition.ts";
export { accept } from "./range/offers.ts";
export { roll } from "./range/roll.ts";
export { choose, kill, overrule, strike } from "./range/settle.ts";
export { applyDefaultSkills, arrangeSkills, saveDefaultSkills } from "./range/skills.ts";
export { reveal } from "./reveal.ts";
export { close, request, setAway } from "./table/calls.ts";
export { createAdventurer, createWorldliner, setGame, takeReadyMade } from "./table/creation.ts";
export { joinRest, partyRest, restAll, setExposure } from "./table/rests.ts";
export { setGmless } from "./table/sharing.ts";
export { dropRetry, solve } from "./table/threads.ts";
export { undo } from "./undo.ts";
export { check, consequence, ruleCheck } from "./worldlines/check.ts";
export { addStatus, liftStatus, spend, swapDice } from "./worldlines/condition.ts";
export { downtime, endDowntime, setStandingTd, startDowntime } from "./worldlines/downtime.ts";
export {
  addNpc,
  giveMomentum,
  nextPhase,
  previousPhase,
  refreshEnergy,
  rollMomentum,
  setTeam,
} from "./worldlines/momentum.ts";
