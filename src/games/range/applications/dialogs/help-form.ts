import { documentOptions, namedOptions } from "../../../../core/applications/dialogs/fields.ts";
import { openForm } from "../../../../core/applications/dialogs/form-window.ts";
import { liveOdds } from "../../../../core/applications/dialogs/live-odds.ts";
import type { Values } from "../../../../core/applications/dialogs/values.ts";
import { help } from "../../../../core/commands/help.ts";
import { ownSkillName } from "../../../../core/data/skill-names.ts";
import { t } from "../../../../core/platform/language.ts";
import { findByName } from "../../../../rules/input.ts";
import { allNamed } from "../../../../rules/names.ts";
import { hasBonus } from "../../../../rules/range/allowed.ts";
import { refuse } from "../../../../rules/refusal.ts";
import { prepareHelp } from "../../commands/help.ts";
import type { AdventurerActor } from "../../data/actors.ts";
import { findRoll } from "../../data/rolls.ts";
import { oddsView } from "../odds.ts";
import { modifierFacts, modifierOptions } from "./modifier-fields.ts";

export function openHelp(id: string, helpers: readonly AdventurerActor[]): Promise<void> {
  const odds = liveOdds(oddsView);
  const { actor, roll } = findRoll(id);
  // What the dialog last showed is what its button does, even if another helper has just arrived.
  let bonusOnly = false;
  const helperOf = (values: Values): AdventurerActor =>
    helpers.find(({ uuid }) => uuid === values.text("helper")) ?? helpers[0] ?? refuse("noHelper");

  return openForm({
    id: `help-${id}`,
    title: t("Help.title", { name: actor.name }),
    values: { modifier: "0", helper: helpers.find((helper) => helper === game.user.character)?.uuid },
    partial: "ff-help",
    view(values) {
      const action = findRoll(id);
      const helper = helperOf(values);
      const { now } = helper.system;
      const options = documentOptions(helpers);
      bonusOnly = !hasBonus(action);
      if (bonusOnly) return { options, bonusOnly };
      const skills = now.skills.filter(({ role }) => role !== "wealth");
      const skill =
        findByName(skills, values.text("skill")) ??
        allNamed(skills, ownSkillName(helper, roll.throw.skill.name))[0] ??
        skills[0];
      values.set("skill", skill?.id ?? "");
      const live = odds(() => prepareHelp(action, helper, { ...modifierOptions(now, values), skill: skill?.id }));
      return {
        ...live,
        options,
        skills: namedOptions(skills),
        ...modifierFacts(now, skill),
      };
    },
    submit(values) {
      const helper = helperOf(values);
      return help(
        helper,
        id,
        bonusOnly ? { bonusOnly } : { ...modifierOptions(helper.system.now, values), skill: values.text("skill") },
      );
    },
  });
}
