import { adjust } from "./adjust.ts";
import { applyDefaultSkills } from "./apply-default-skills.ts";
import { arrangeSkills } from "./arrange-skills.ts";
import { choose } from "./choose.ts";
import { apply } from "./combat/apply.ts";
import { decideFate } from "./combat/decide-fate.ts";
import { discard } from "./combat/discard.ts";
import { grantAction } from "./combat/grant-action.ts";
import { moveBefore } from "./combat/move-before.ts";
import { pass } from "./combat/pass.ts";
import { postRound } from "./combat/post-round.ts";
import { removeThreat } from "./combat/remove-threat.ts";
import { resolveRound } from "./combat/resolve-round.ts";
import { rewindRound } from "./combat/rewind-round.ts";
import { setFoe } from "./combat/set-foe.ts";
import { setThreat } from "./combat/set-threat.ts";
import { corruptionPrice, corruptionPrompts, notePrompt } from "./corruption.ts";
import { createAdventurer } from "./create-adventurer.ts";
import { dropRetry } from "./drop-retry.ts";
import { editMark } from "./edit-mark.ts";
import { joinRest } from "./join-rest.ts";
import { kill } from "./kill.ts";
import { overrule } from "./overrule.ts";
import { partyRest } from "./party-rest.ts";
import { restAll } from "./rest-all.ts";
import { rest } from "./rest.ts";
import { roll } from "./roll.ts";
import { saveDefaultSkills } from "./save-default-skills.ts";
import { scar } from "./scar.ts";
import { setExposure } from "./set-exposure.ts";
import { solve } from "./solve.ts";
import { strike } from "./strike.ts";

/** The game's own calls of the macro API. */
export const RANGE_COMMANDS = {
  adjust,
  apply,
  applyDefaultSkills,
  arrangeSkills,
  choose,
  corruptionPrice,
  corruptionPrompts,
  createAdventurer,
  decideFate,
  discard,
  dropRetry,
  editMark,
  grantAction,
  joinRest,
  kill,
  moveBefore,
  notePrompt,
  overrule,
  partyRest,
  pass,
  postRound,
  removeThreat,
  resolveRound,
  rest,
  restAll,
  rewindRound,
  roll,
  saveDefaultSkills,
  scar,
  setExposure,
  setFoe,
  setThreat,
  solve,
  strike,
};
