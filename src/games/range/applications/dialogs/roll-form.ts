import { namedOptions, optionsFor, type Field } from "../../../../core/applications/dialogs/fields.ts";
import { openForm } from "../../../../core/applications/dialogs/form-window.ts";
import { liveOdds } from "../../../../core/applications/dialogs/live-odds.ts";
import type { Values } from "../../../../core/applications/dialogs/values.ts";
import { linkLabels } from "../../../../core/data/links.ts";
import { usualMode } from "../../../../core/data/secrets.ts";
import { MODES } from "../../../../core/platform/generation.ts";
import { t } from "../../../../core/platform/language.ts";
import { idOf, splitId } from "../../../../rules/ledger/keys.ts";
import type { Skill } from "../../../../rules/range/adventurer.ts";
import { gearUsed } from "../../../../rules/range/combat/usual-attack.ts";
import { findSkill } from "../../../../rules/range/find.ts";
import { modifierTotal } from "../../../../rules/range/totals.ts";
import type { RollRequest } from "../../../../rules/table/kinds.ts";
import { suggestedSkill } from "../../../../rules/table/requests.ts";
import { prepareRoll, roll, type RollCommandOptions } from "../../commands/roll.ts";
import type { AdventurerActor } from "../../data/actors.ts";
import { fightOf } from "../../data/fights.ts";
import type { RollAction } from "../../data/rolls.ts";
import { openSetbacks } from "../../data/setbacks.ts";
import { setbackText } from "../../data/text.ts";
import { usualAttack } from "../../data/usual-attack.ts";
import { oddsView } from "../odds.ts";
import { modifierFacts, modifierOptions } from "./modifier-fields.ts";
import { aimFields, killWarning, onlyWound, targetedFoe } from "./target-fields.ts";

/** What a player is told before trying a skill that someone gave up on. It warns, and never locks. */
function reachWarnings(skill: string): string[] {
  return openSetbacks("giveUp", 3, skill).map((setback) => t("Setback.warning", { what: setbackText(setback) }));
}

/** What the roll is aimed at. A foe, wound or threat that has gone since it was chosen is cleared. */
function aimOptions(aims: readonly Field[], values: Values): Pick<RollCommandOptions, "target" | "wound" | "threat"> {
  const { patient, foe, threat } = Object.fromEntries(
    aims.map(({ name, options = [] }) => [name, values.choice(name, options)]),
  );
  return { ...(patient ? { target: splitId(patient).on, wound: splitId(patient).key } : { target: foe }), threat };
}

function rollOptions(actor: AdventurerActor, skill: Skill, values: Values, isAnswer: boolean): RollCommandOptions {
  return {
    ...modifierOptions(actor.system.now, values, skill.role === "wealth"),
    ...aimOptions(aimFields(actor, skill, isAnswer), values),
    text: values.text("text"),
    mode: MODES.find((mode) => mode === values.text("mode")),
  };
}

/** Opens the roll dialog. Without a skill, it asks for one. */
export function openRoll(
  actor: AdventurerActor,
  wanted?: string,
  preset: Record<string, string | boolean | undefined> = {},
  extra: Pick<RollCommandOptions, "answering" | "retry"> = {},
): Promise<void> {
  const fixed = wanted === undefined ? undefined : findSkill(actor.system.now, wanted);
  const skillOf = (values: Values): Skill => findSkill(actor.system.now, values.text("skill"));
  const isAnswer = !!extra.answering;
  const optionsOf = (values: Values): RollCommandOptions => ({
    ...rollOptions(actor, skillOf(values), values, isAnswer),
    ...extra,
  });
  const odds = liveOdds(oddsView);
  return openForm({
    id: `roll-${actor.uuid}-${extra.answering ?? extra.retry ?? fixed?.id ?? preset.threat ?? preset.foe ?? "any"}`,
    title: t("RollForm.title", { name: actor.name, skill: fixed?.name ?? t("RollForm.submit") }),
    values: {
      modifier: "0",
      mode: usualMode(actor),
      foe: targetedFoe(actor),
      patient: onlyWound(),
      skill: (fixed ?? actor.system.now.skills[0])?.id,
      ...preset,
    },
    partial: "ff-roll-form",
    view(values) {
      const skill = skillOf(values);
      const round = !isAnswer && fightOf(actor)?.acting;
      const aims = aimFields(actor, skill, isAnswer);
      const { target } = aimOptions(aims, values);
      const live = odds(() => prepareRoll(actor, skill.id, optionsOf(values)));
      return {
        ...live,
        skills: !fixed && namedOptions(actor.system.now.skills),
        aims,
        ...modifierFacts(actor.system.now, skill),
        modes: optionsFor("Mode", MODES),
        warnings: reachWarnings(skill.name),
        round,
        killWarning: typeof target === "string" && killWarning(target),
      };
    },
    submit: (values) => roll(actor, skillOf(values).id, optionsOf(values)),
  });
}

/** Starts a roll. `atOnce` skips the dialog, unless it has a warning: the roll would kill, or someone gave up on this skill. */
export function startRoll(actor: AdventurerActor, wanted: string, atOnce: boolean, modifier = 0): Promise<unknown> {
  const { name, role } = findSkill(actor.system.now, wanted);
  const target = role === "ordinary" ? targetedFoe(actor) : undefined;
  if (atOnce && !killWarning(target) && !reachWarnings(name).length) return roll(actor, wanted, { target, modifier });
  return openRoll(actor, wanted, { modifier: String(modifier) });
}

function gearTicks(ids: readonly string[]): Record<string, boolean> {
  return Object.fromEntries(ids.map((id) => [`gear-${id}`, true]));
}

/** The foe's UUID and the threat's id that an action in a fight is aimed at. */
export interface Aim {
  target?: string;
  threat?: string;
}

/** Starts an action in a fight, with the character's usual skill and gear. `atOnce` is as for `startRoll`. */
export function startAction(actor: AdventurerActor, { target, threat }: Aim = {}, atOnce = false): Promise<unknown> {
  const usual = usualAttack(actor);
  if (atOnce && usual && !killWarning(target) && !reachWarnings(usual.skill.name).length)
    return roll(actor, usual.skill.id, { gear: usual.gear, target, threat });
  const preset = usual && { skill: usual.skill.id, ...gearTicks(usual.gear) };
  return openRoll(actor, undefined, { ...preset, threat, ...(target && { foe: target }) });
}

/** Opens the retry of a twisted roll, with that roll's aim, circumstances and gear. */
export function openRetry({ id, actor, roll: twisted, modifiers }: RollAction): Promise<void> {
  const { text, target, wound, threat, throw: dice } = twisted;
  const preset = {
    text,
    threat,
    modifier: String(modifierTotal(modifiers.filter(({ source }) => source === "circumstance"))),
    ...gearTicks(gearUsed(actor.system.now, twisted)),
    patient: wound && `${target?.uuid}#${wound}`,
    ...(target && !wound && { foe: target.uuid }),
  };
  return openRoll(actor, actor.items.has(dice.skill.id) ? dice.skill.id : undefined, preset, { retry: id });
}

/** Answers a request. Its skill is only a suggestion, so the dialog lets the player pick another. */
export function answerRequest(actor: AdventurerActor, request: RollRequest, atOnce: boolean): Promise<unknown> {
  const { modifier = 0 } = request;
  const text = linkLabels(request.text ?? "");
  const answering = idOf(request);
  const skill = suggestedSkill(actor.system.now.skills, request.skill)?.id;
  if (atOnce && skill && !reachWarnings(request.skill ?? "").length)
    return roll(actor, skill, { modifier, text, answering });
  return openRoll(actor, undefined, { text, modifier: String(modifier), ...(skill && { skill }) }, { answering });
}
