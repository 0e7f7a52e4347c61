import { namedOptions } from "../../../../core/applications/dialogs/fields.ts";
import { openForm } from "../../../../core/applications/dialogs/form-window.ts";
import type { Values } from "../../../../core/applications/dialogs/values.ts";
import { actorsOf } from "../../../../core/data/actors.ts";
import { t } from "../../../../core/platform/language.ts";
import { groupsOf } from "../../../../rules/range/adventurer.ts";
import { adjust } from "../../commands/adjust.ts";
import type { AdventurerActor } from "../../data/actors.ts";

const AMOUNTS = ["fatigue", "corruption", "experience", "wounds"];

export function openAdjust(only?: AdventurerActor): Promise<void> {
  const actors = actorsOf("adventurer");
  const chosen = (values: Values): AdventurerActor[] => actors.filter(({ uuid }) => values.ticked(uuid));
  return openForm({
    id: `adjust-${only?.uuid ?? "party"}`,
    title: t("Adjust.title"),
    width: 440,
    values: Object.fromEntries([
      ...AMOUNTS.map((name) => [name, "0"]),
      ...actors.map((actor) => [actor.uuid, only ? actor === only : actor.hasPlayerOwner]),
    ]),
    partial: "ff-adjust",
    view: (values) => ({ actors, groups: namedOptions(groupsOf(chosen(values).map(({ system }) => system.now))) }),
    submit: (values) =>
      adjust(chosen(values), {
        ...Object.fromEntries(AMOUNTS.map((name) => [name, values.amount(name)])),
        group: values.text("group"),
        reason: values.text("reason"),
      }),
  });
}
