import { withLocalizedRefusal } from "./core/platform/refusals.ts";
import { command } from "./core/commands/support/command.ts";
import type { ActorLike } from "./core/data/actors.ts";
import { findCombat, readFight, type AnyCombat, type CombatLike } from "./core/data/combats.ts";
import { action, history, marks, state } from "./core/data/reads.ts";
import { momentumOf } from "./games/worldlines/data/modes-of-play.ts";
import { optionsOf } from "./rules/input.ts";
import type { PostFormat } from "./rules/table/post-text.ts";

function read<Subject, Result>(reader: (subject: Subject) => Result): (subject: Subject) => Result {
  return (subject) => withLocalizedRefusal(() => reader(subject));
}

/** Fixes which round or phase is meant when the call is made, so that two calls in the queue do not take one each. */
function naming<Options extends object, Result>(
  run: (combat: CombatLike, options: Options) => Promise<Result>,
  key: "round" | "step",
  now: (combat: AnyCombat) => number,
): (combat: CombatLike, options?: Options) => Promise<Result> {
  return async (combat, options) => {
    const given = withLocalizedRefusal(() => optionsOf(options));
    return run(combat, {
      ...given,
      [key]: Reflect.get(given, key) ?? withLocalizedRefusal(() => now(findCombat(combat))),
    } as Options);
  };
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
  resolveRound: naming(command("resolveRound"), "round", (combat) => readFight(combat).current),
  rewindRound: naming(command("rewindRound"), "round", (combat) => readFight(combat).acting - 1),
  endFight: naming(command("endFight"), "round", (combat) => readFight(combat).current),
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
  nextPhase: naming(command("nextPhase"), "step", (combat) => momentumOf(combat).step),
  previousPhase: naming(command("previousPhase"), "step", (combat) => momentumOf(combat).step),
  refreshEnergy: command("refreshEnergy"),
  request: command("request"),
  close: command("close"),
  setAway: command("setAway"),
  partyRest: command("partyRest"),
  joinRest: command("joinRest"),
  restAll: command("restAll"),
  setExposure: command("setExposure"),
  solve: command("solve"),
  dropRetry: command("dropRetry"),
  setGmless: command("setGmless"),
  setGame: command("setGame"),
  createAdventurer: command("createAdventurer"),
  createWorldliner: command("createWorldliner"),
  takeReadyMade: command("takeReadyMade"),
  text: async (subject: ActorLike, format?: PostFormat) => {
    const { text } = await import("./core/data/posts.ts");
    return withLocalizedRefusal(() => text(subject, format));
  },
  history: read(history),
  action: read(action),
  state: read(state),
  marks: read(marks),
});
