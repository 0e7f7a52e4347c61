import { linkLabels } from "../../../core/data/links.ts";
import { idOf } from "../../../rules/ledger/keys.ts";
import type { CheckText } from "../../../rules/table/check-text.ts";
import type { RollRequest } from "../../../rules/table/kinds.ts";
import { suggestedSkill } from "../../../rules/table/requests.ts";
import { findRollable } from "../../../rules/worldlines/check.ts";
import { readDifficulty } from "../../../rules/worldlines/difficulty.ts";
import { TRAITS } from "../../../rules/worldlines/kinds.ts";
import { check } from "../commands/check.ts";
import type { WorldlinerActor } from "../data/actors.ts";
import { standingTd, usualTd } from "../data/checks.ts";
import { traitId } from "../data/text.ts";
import { openCheck } from "./dialogs/check-form.ts";
import { tdValues } from "./dialogs/td-fields.ts";

// Starting a check from somewhere other than the sheet.

/** Starts a check from a link, the chat box or the hotbar. */
export function startCheck(
  actor: WorldlinerActor,
  asked: Partial<CheckText> & { skill: string },
  atOnce: boolean,
): Promise<unknown> {
  const { skill, modifier = 0, td, partial, advantage = false, disadvantage = false } = asked;
  if (atOnce) return check(actor, skill, { bonus: modifier, td, partial, advantage, disadvantage });
  const difficulty = tdValues(readDifficulty({ td, partial }, standingTd()));
  return openCheck(actor, traitId(skill), { bonus: String(modifier), advantage, disadvantage, ...difficulty });
}

/** Answers a request. Its skill is only a suggestion, so the dialog lets the player pick another. */
export function answerWithCheck(actor: WorldlinerActor, request: RollRequest, atOnce: boolean): Promise<unknown> {
  const { modifier = 0, difficulty = usualTd() } = request;
  const terms = {
    text: linkLabels(request.text ?? ""),
    advantage: !!request.advantage,
    disadvantage: !!request.disadvantage,
  };
  const answering = idOf(request);
  const suggested = traitId(request.skill);
  const known = suggestedSkill(actor.system.now.skills, suggested) ?? TRAITS.find((trait) => trait === suggested);
  const found = known ? findRollable(actor.system.now, suggested) : undefined;
  const skill = found && (found.skill?.id ?? found.trait);
  if (atOnce && skill) return check(actor, skill, { bonus: modifier, ...difficulty, ...terms, answering });
  const preset = { ...terms, bonus: String(modifier), ...tdValues(difficulty), ...(skill && { skill }) };
  return openCheck(actor, undefined, preset, { answering });
}
