import { addToFight } from "./core/commands/add-to-fight.ts";
import { amend } from "./core/commands/amend.ts";
import { close } from "./core/commands/close.ts";
import { endFight } from "./core/commands/end-fight.ts";
import { help } from "./core/commands/help.ts";
import { note } from "./core/commands/note.ts";
import { request } from "./core/commands/request.ts";
import { reveal } from "./core/commands/reveal.ts";
import { setAway } from "./core/commands/set-away.ts";
import { setGame } from "./core/commands/set-game.ts";
import { setGmless } from "./core/commands/set-gmless.ts";
import { set } from "./core/commands/set.ts";
import { takeReadyMade } from "./core/commands/take-ready-made.ts";
import { undo } from "./core/commands/undo.ts";
import type { ActorLike } from "./core/data/actors.ts";
import { text } from "./core/data/posts.ts";
import { action, history, marks, state } from "./core/data/reads.ts";
import { withLocalizedRefusal } from "./core/platform/refusals.ts";
import { accept } from "./games/range/commands/accept.ts";
import { adjust } from "./games/range/commands/adjust.ts";
import { applyDefaultSkills } from "./games/range/commands/apply-default-skills.ts";
import { arrangeSkills } from "./games/range/commands/arrange-skills.ts";
import { choose } from "./games/range/commands/choose.ts";
import { addAnother } from "./games/range/commands/combat/add-another.ts";
import { apply } from "./games/range/commands/combat/apply.ts";
import { decideFate } from "./games/range/commands/combat/decide-fate.ts";
import { discard } from "./games/range/commands/combat/discard.ts";
import { grantAction } from "./games/range/commands/combat/grant-action.ts";
import { moveBefore } from "./games/range/commands/combat/move-before.ts";
import { pass } from "./games/range/commands/combat/pass.ts";
import { removeThreat } from "./games/range/commands/combat/remove-threat.ts";
import { resolveRound } from "./games/range/commands/combat/resolve-round.ts";
import { rewindRound } from "./games/range/commands/combat/rewind-round.ts";
import { setFoe } from "./games/range/commands/combat/set-foe.ts";
import { setThreat } from "./games/range/commands/combat/set-threat.ts";
import { createAdventurer } from "./games/range/commands/create-adventurer.ts";
import { dropRetry } from "./games/range/commands/drop-retry.ts";
import { editMark } from "./games/range/commands/edit-mark.ts";
import { joinRest } from "./games/range/commands/join-rest.ts";
import { kill } from "./games/range/commands/kill.ts";
import { overrule } from "./games/range/commands/overrule.ts";
import { partyRest } from "./games/range/commands/party-rest.ts";
import { restAll } from "./games/range/commands/rest-all.ts";
import { rest } from "./games/range/commands/rest.ts";
import { roll } from "./games/range/commands/roll.ts";
import { saveDefaultSkills } from "./games/range/commands/save-default-skills.ts";
import { scar } from "./games/range/commands/scar.ts";
import { setExposure } from "./games/range/commands/set-exposure.ts";
import { solve } from "./games/range/commands/solve.ts";
import { strike } from "./games/range/commands/strike.ts";
import { addStatus } from "./games/worldlines/commands/add-status.ts";
import { check } from "./games/worldlines/commands/check.ts";
import { addNpc } from "./games/worldlines/commands/combat/add-npc.ts";
import { giveMomentum } from "./games/worldlines/commands/combat/give-momentum.ts";
import { nextPhase } from "./games/worldlines/commands/combat/next-phase.ts";
import { previousPhase } from "./games/worldlines/commands/combat/previous-phase.ts";
import { refreshEnergy } from "./games/worldlines/commands/combat/refresh-energy.ts";
import { rollMomentum } from "./games/worldlines/commands/combat/roll-momentum.ts";
import { setTeam } from "./games/worldlines/commands/combat/set-team.ts";
import { consequence } from "./games/worldlines/commands/consequence.ts";
import { createWorldliner } from "./games/worldlines/commands/create-worldliner.ts";
import { downtime } from "./games/worldlines/commands/downtime.ts";
import { endDowntime } from "./games/worldlines/commands/end-downtime.ts";
import { liftStatus } from "./games/worldlines/commands/lift-status.ts";
import { ruleCheck } from "./games/worldlines/commands/rule-check.ts";
import { setStandingTd } from "./games/worldlines/commands/set-standing-td.ts";
import { spend } from "./games/worldlines/commands/spend.ts";
import { startDowntime } from "./games/worldlines/commands/start-downtime.ts";
import { swapDice } from "./games/worldlines/commands/swap-dice.ts";
import type { PostFormat } from "./rules/table/post-text.ts";

function read<Subject, Result>(reader: (subject: Subject) => Result): (subject: Subject) => Result {
  return (subject) => withLocalizedRefusal(() => reader(subject));
}

/** `game.system.api`. Macros depend on every name here: add to it, and never take away. See docs/api.md. */
export const api = Object.freeze({
  roll,
  help,
  choose,
  accept,
  amend,
  note,
  scar,
  rest,
  set,
  editMark,
  arrangeSkills,
  undo,
  reveal,
  overrule,
  strike,
  adjust,
  saveDefaultSkills,
  applyDefaultSkills,
  addToFight,
  addAnother,
  setThreat,
  removeThreat,
  setFoe,
  pass,
  kill,
  moveBefore,
  grantAction,
  apply,
  discard,
  decideFate,
  resolveRound,
  rewindRound,
  endFight,
  check,
  consequence,
  ruleCheck,
  addStatus,
  liftStatus,
  spend,
  swapDice,
  setStandingTd,
  startDowntime,
  downtime,
  endDowntime,
  addNpc,
  setTeam,
  rollMomentum,
  giveMomentum,
  nextPhase,
  previousPhase,
  refreshEnergy,
  request,
  close,
  setAway,
  partyRest,
  joinRest,
  restAll,
  setExposure,
  solve,
  dropRetry,
  setGmless,
  setGame,
  createAdventurer,
  createWorldliner,
  takeReadyMade,
  text: async (subject: ActorLike, format?: PostFormat) => withLocalizedRefusal(() => text(subject, format)),
  history: read(history),
  action: read(action),
  state: read(state),
  marks: read(marks),
});
