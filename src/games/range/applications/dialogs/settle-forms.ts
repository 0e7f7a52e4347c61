import { tickOf, tickRows } from "../../../../core/applications/dialogs/clock-form.ts";
import { select, withNone } from "../../../../core/applications/dialogs/fields.ts";
import { openForm } from "../../../../core/applications/dialogs/form-window.ts";
import { suggesting } from "../../../../core/applications/dialogs/suggest.ts";
import { amend } from "../../../../core/commands/amend.ts";
import { t } from "../../../../core/platform/language.ts";
import { isSuccess } from "../../../../rules/range/action.ts";
import { canWear, type Gear } from "../../../../rules/range/adventurer.ts";
import { lateExperiences } from "../../../../rules/range/allowed.ts";
import { breaksOneOfStack } from "../../../../rules/range/gear.ts";
import { choose } from "../../commands/choose.ts";
import { overrule } from "../../commands/overrule.ts";
import { PROMPTS } from "../../data/prompts.ts";
import { findRoll } from "../../data/rolls.ts";
import { experienceOptions } from "./modifier-fields.ts";

/** What paying with this would do to it. */
function priceText(gear: Gear): string {
  const { name, kind, wear, maxWear, quantity } = gear;
  const terms = { name, wear: wear + 1, maxWear, left: quantity - 1 };
  if (kind !== "gear") return t(kind === "supply" ? "Hard.uses" : "Hard.calls", terms);
  return t(breaksOneOfStack(gear) ? "Hard.breaksOne" : wear + 1 < maxWear ? "Hard.wears" : "Hard.breaks", terms);
}

export function openHard(id: string): Promise<void> {
  const { actor } = findRoll(id);
  return openForm({
    id: `hard-${id}`,
    title: t("Option.hard"),
    actions: suggesting(PROMPTS.cost),
    partial: "ff-hard",
    view: () => ({
      options: withNone(
        actor.system.now.gear.filter(canWear).map((each) => ({ value: each.id, label: priceText(each) })),
      ),
    }),
    submit: (values) => choose(id, "hard", { text: values.text("text"), item: values.optional("item") }),
  });
}

export function openTwist(id: string): Promise<void> {
  return openForm({
    id: `twist-${id}`,
    title: t("Option.twist"),
    actions: suggesting(PROMPTS.twist),
    partial: "ff-twist",
    view: (values) => ({ rows: tickRows(values) }),
    submit: (values) => choose(id, "twist", { text: values.text("text"), clock: tickOf(values) }),
  });
}

export function openLateExperience(id: string): Promise<void> {
  const action = findRoll(id);
  return openForm({
    id: `spend-${id}`,
    title: t("Card.spend"),
    view() {
      const experiences = experienceOptions({ experience: lateExperiences(action, action.actor.system.now) });
      return {
        rows: [select("note", t("Field.experience"), experiences)],
        submit: t("Experience.spend"),
      };
    },
    submit: (values) => amend(id, { experience: values.optional("note") ?? true }),
  });
}

export function openOverrule(id: string): Promise<void> {
  const { outcome, ledger, roll } = findRoll(id);
  const options = [
    { value: "success", label: t("Overrule.success") },
    { value: "failure", label: t(outcome === "open" ? "Overrule.close" : "Overrule.failure") },
  ];
  return openForm({
    id: `overrule-${id}`,
    title: t("Card.overrule"),
    values: { outcome: isSuccess(outcome) ? "failure" : "success" },
    partial: "ff-overrule",
    view: () => ({ options, resolved: ledger.releaseOf(roll)?.plan }),
    submit: (values) =>
      overrule(id, values.text("outcome") === "success" ? "success" : "failure", {
        text: values.text("text"),
      }),
  });
}
