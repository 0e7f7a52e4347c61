import { tickOf, tickRows } from "../../../../core/applications/dialogs/clock-form.ts";
import { documentOptions } from "../../../../core/applications/dialogs/fields.ts";
import { openForm } from "../../../../core/applications/dialogs/form-window.ts";
import { suggesting } from "../../../../core/applications/dialogs/suggest.ts";
import { help } from "../../../../core/commands/help.ts";
import { mayCorrectDice } from "../../../../core/commands/support/permissions.ts";
import { hasTicked } from "../../../../core/data/clocks.ts";
import { t } from "../../../../core/platform/language.ts";
import { firstConsequence } from "../../../../rules/worldlines/follow-ups.ts";
import { consequence } from "../../commands/consequence.ts";
import { ruleCheck } from "../../commands/rule-check.ts";
import type { WorldlinerActor } from "../../data/actors.ts";
import { findCheck } from "../../data/checks.ts";
import { loanWaits } from "../../data/settings.ts";
import { facesOf, traitOptions } from "./check-form.ts";
import { tdFields, tdOf, tdValues } from "./td-fields.ts";

// The dialogs behind a check card's buttons.

/** The id of a roll table in the system's compendium. */
const CONSEQUENCE_PROMPTS = "ffConsequences00";

export function openAugment(id: string, augmenters: readonly WorldlinerActor[]): Promise<void> {
  const { actor, check: made } = findCheck(id);
  return openForm({
    id: `augment-${id}`,
    title: t("Augment.title", { name: actor.name }),
    values: {
      trait: made.trait,
      who: (augmenters.find((each) => each === game.user.character) ?? augmenters[0])?.uuid,
    },
    partial: "ff-augment",
    view(values) {
      const traits = augmenters.find(({ uuid }) => uuid === values.text("who"))?.system.traits;
      return {
        options: documentOptions(augmenters),
        traits: traits && traitOptions(traits),
        waits: loanWaits(),
        mayType: mayCorrectDice(),
      };
    },
    submit: (values) =>
      help(values.text("who"), id, {
        skill: values.text("trait"),
        sum: values.ticked("sum"),
        dice: facesOf(values),
      }),
  });
}

export function openConsequence(id: string): Promise<void> {
  const first = firstConsequence(findCheck(id));
  const isTicked = first && hasTicked(first);
  return openForm({
    id: `consequence-${id}`,
    title: t("Field.consequence"),
    actions: suggesting(CONSEQUENCE_PROMPTS),
    values: { text: findCheck(id).consequence?.text },
    partial: "ff-consequence",
    view: (values) => ({ rows: isTicked ? [] : tickRows(values) }),
    submit: (values) => consequence(id, values.text("text"), { clock: tickOf(values) }),
  });
}

export function openRuling(id: string): Promise<void> {
  const { difficulty, sum, veto, outcome } = findCheck(id);
  return openForm({
    id: `ruling-${id}`,
    title: t("CheckRuling.title"),
    values: { ...tdValues(difficulty), sum, veto, failure: outcome === "failure" },
    partial: "ff-ruling",
    view: (values) => ({ rows: tdFields(values) }),
    submit: (values) =>
      ruleCheck(id, {
        ...tdOf(values),
        // A box that is left alone rules nothing, so a new TD can lift a failure, and a waiting die still waits.
        ...values.changed(
          {
            sum: values.ticked("sum"),
            veto: values.ticked("veto"),
            failure: values.ticked("failure"),
          },
          false,
        ),
        text: values.text("text"),
      }),
  });
}
