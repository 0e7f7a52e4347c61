import { optionsOf } from "./commands/permissions.ts";
import { explaining } from "./commands/refusals.ts";
import { command } from "./commands/run.ts";
import { findCombat, readFight, type CombatLike, type Fight } from "./data/fights.ts";
import { action, history, marks, state } from "./data/reads.ts";

function read<Subject, Result>(reader: (subject: Subject) => Result): (subject: Subject) => Result {
  return (subject) => explaining(() => reader(subject));
}

/** Fixes the default round when the call is made, so that two calls in the queue do not take a round each. */
function naming<Options extends { round?: number }, Result>(
  run: (combat: CombatLike, options: Options) => Promise<Result>,
  round: (fight: Fight) => number,
): (combat: CombatLike, options?: Options) => Promise<Result> {
  return async (combat, options) =>
    run(
      combat,
      explaining(
        () => ({ ...optionsOf(options), round: options?.round ?? round(readFight(findCombat(combat))) }) as Options,
      ),
    );
}

/** `game.system.api`. Macros depend on every name here: add to it, and never take away. See docs/api.md. */
export const api = Object.freeze({
  roll: command("roll"),
  help: command("help"),
  choose: command("choose"),
  accept: command("accept"),
  amend: command("amend"),
  note: command("note"),
  scar: command("scar"),
  rest: command("rest"),
  set: command("set"),
  editMark: command("editMark"),
  arrangeSkills: command("arrangeSkills"),
  undo: command("undo"),
  reveal: command("reveal"),
  overrule: command("overrule"),
  strike: command("strike"),
  adjust: command("adjust"),
  saveDefaultSkills: command("saveDefaultSkills"),
  applyDefaultSkills: command("applyDefaultSkills"),
  addToFight: command("addToFight"),
  addAnother: command("addAnother"),
  setThreat: command("setThreat"),
  removeThreat: command("removeThreat"),
  setFoe: command("setFoe"),
  pass: command("pass"),
  kill: command("kill"),
  moveBefore: command("moveBefore"),
  grantAction: command("grantAction"),
  apply: command("apply"),
  discard: command("discard"),
  decideFate: command("decideFate"),
  resolveRound: naming(command("resolveRound"), ({ current }) => current),
  rewindRound: naming(command("rewindRound"), ({ acting }) => acting - 1),
  endFight: naming(command("endFight"), ({ current }) => current),
  check: command("check"),
  consequence: command("consequence"),
  ruleCheck: command("ruleCheck"),
  addStatus: command("addStatus"),
  liftStatus: command("liftStatus"),
  spend: command("spend"),
  swapDice: command("swapDice"),
  setStandingTd: command("setStandingTd"),
  startDowntime: command("startDowntime"),
  downtime: command("downtime"),
  endDowntime: command("endDowntime"),
  addNpc: command("addNpc"),
  setTeam: command("setTeam"),
  rollMomentum: command("rollMomentum"),
  giveMomentum: command("giveMomentum"),
  nextPhase: command("nextPhase"),
  previousPhase: command("previousPhase"),
  refreshEnergy: command("refreshEnergy"),
  history: read(history),
  action: read(action),
  state: read(state),
  marks: read(marks),
});
