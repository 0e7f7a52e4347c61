import { select, textInput, type Option } from "../../../../core/applications/dialogs/fields.ts";
import { openForm } from "../../../../core/applications/dialogs/form-window.ts";
import { editSheet } from "../../../../core/commands/edit-sheet.ts";
import { nameOf } from "../../../../core/data/secrets.ts";
import { t } from "../../../../core/platform/language.ts";
import { spending } from "../../../../rules/worldlines/energy.ts";
import { DICE } from "../../../../rules/worldlines/pool.ts";
import { addStatus } from "../../commands/add-status.ts";
import { spend } from "../../commands/spend.ts";
import { refreshed } from "../../commands/support/refresh.ts";
import { swapChanges } from "../../commands/swap-dice.ts";
import { useItem } from "../../commands/use-item.ts";
import type { WorldlinerActor } from "../../data/actors.ts";
import { patientsOf } from "../../data/targets.ts";
import { traitOptions } from "./check-form.ts";

export function dieOptions(): Option[] {
  return DICE.map((die) => ({ value: String(die), label: t("Check.die", { die }) }));
}

export function openSwap(actor: WorldlinerActor): Promise<void> {
  return openForm({
    id: `swap-${actor.uuid}`,
    title: t("Worldliner.swap"),
    values: { first: "combat", second: "wisdom" },
    partial: "ff-swap",
    view: () => ({ options: traitOptions(actor.system.traits) }),
    submit: (values) => editSheet(actor, () => swapChanges(actor, values.text("first"), values.text("second"))),
  });
}

export function openSpend(actor: WorldlinerActor): Promise<void> {
  return openForm({
    id: `spend-${actor.uuid}`,
    title: t("Energy.title", { name: actor.name }),
    values: { cost: "1" },
    actions: {
      usual(values, what) {
        values.set("text", what);
        values.set("cost", "1");
      },
    },
    partial: "ff-spend",
    view: (values) => ({ overspent: spending(refreshed(actor), values.number("cost") ?? 0).overspent }),
    submit: (values) => spend(actor, values.text("cost"), { text: values.text("text") }),
  });
}

/** Uses a healing item at once, or asks on whom if a friend is hurt. */
export function startHealing(actor: WorldlinerActor, item: string): Promise<unknown> {
  const patients = patientsOf(actor);
  if (patients.every((patient) => patient === actor)) return useItem(actor, item);
  const options = patients.map((each) => ({ value: each.uuid, label: nameOf(each) }));
  return openForm({
    id: `heal-${actor.uuid}-${item}`,
    title: actor.items.get(item)?.name ?? "",
    values: { target: patients[0]?.uuid ?? "" },
    view: () => ({ rows: [select("target", t("Healing.whom"), options)], submit: t("Loadout.use") }),
    submit: (values) => useItem(actor, item, { target: values.text("target") }),
  });
}

export function openStatus(actor: WorldlinerActor): Promise<void> {
  return openForm({
    id: `status-${actor.uuid}`,
    title: t("Worldliner.addStatus"),
    view: () => ({ rows: [textInput("text", t("Field.status"))], submit: t("Tracker.addSubmit") }),
    submit: (values) => addStatus(actor, values.text("text")),
  });
}
