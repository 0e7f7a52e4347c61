import { tickOf, tickRows } from "../../../../core/applications/dialogs/clock-form.ts";
import { namedOptions, noneOption, optionsFor, textInput } from "../../../../core/applications/dialogs/fields.ts";
import { openForm } from "../../../../core/applications/dialogs/form-window.ts";
import type { ActorLike, AnyCombat } from "../../../../core/data/types.ts";
import { t } from "../../../../core/platform/language.ts";
import { ACTIVITIES } from "../../../../rules/worldlines/kinds.ts";
import { addNpc } from "../../commands/combat/add-npc.ts";
import { downtime } from "../../commands/downtime.ts";
import { setStandingTd } from "../../commands/set-standing-td.ts";
import { startDowntime } from "../../commands/start-downtime.ts";
import { findWorldliner } from "../../data/actors.ts";
import { usualTd } from "../../data/checks.ts";
import { fixedTd } from "../../data/settings.ts";
import { tdText } from "../../data/text.ts";
import { rollableOptions } from "./check-form.ts";
import { dieOptions } from "./sheet-forms.ts";
import { tdFields, tdOf, tdValues } from "./td-fields.ts";

export function openStandingTd(): Promise<void> {
  return openForm({
    id: "standing-td",
    title: t("Scene.standingTd"),
    values: tdValues(usualTd()),
    view: (values) => ({
      rows: [t("Scene.standingHint"), ...tdFields(values, noneOption())],
      submit: t("Common.save"),
    }),
    submit: (values) => setStandingTd(tdOf(values)),
  });
}

export function openStartDowntime(): Promise<void> {
  return openForm({
    id: "downtime",
    title: t("Downtime.start"),
    view: () => ({ rows: [textInput("text", t("Downtime.text"))], submit: t("Downtime.start") }),
    submit: (values) => startDowntime({ text: values.text("text") }),
  });
}

export function openActivity(wanted: ActorLike): Promise<void> {
  const actor = findWorldliner(wanted);
  const none = noneOption();
  return openForm({
    id: `activity-${actor.uuid}`,
    title: t("Downtime.record", { name: actor.name }),
    values: { raise: "1", checkBonus: "0", bonus: "0", ...tdValues(usualTd()) },
    partial: "ff-activity",
    view(values) {
      const { now } = actor.system;
      const fixed = fixedTd();
      return {
        activities: optionsFor("Activity", ACTIVITIES),
        activity: values.text("activity"),
        skills: namedOptions(now.skills),
        consequences: [...namedOptions(now.consequences), none],
        rows: tickRows(values),
        options: [none, ...rollableOptions(now)],
        difficulty: values.optional("check") && (fixed ? [tdText(fixed)] : tdFields(values)),
      };
    },
    submit(values) {
      const skill = values.optional("check");
      return downtime(actor, values.oneOf("activity", ACTIVITIES) ?? "rest", {
        text: values.text("text"),
        skill: values.optional("skill"),
        raise: values.text("raise"),
        item: { name: values.text("item"), bonus: values.amount("bonus") },
        close: values.optional("close"),
        clock: tickOf(values),
        check: skill ? { skill, bonus: values.amount("checkBonus"), ...tdOf(values) } : undefined,
      });
    },
  });
}

export function openNpc(combat: AnyCombat): Promise<void> {
  return openForm({
    id: `npc-${combat.id}`,
    title: t("Momentum.addNpc"),
    values: { die: "6" },
    partial: "ff-npc",
    view: () => ({ options: dieOptions() }),
    submit: (values) => addNpc(combat, values.text("name"), values.text("die")),
  });
}
