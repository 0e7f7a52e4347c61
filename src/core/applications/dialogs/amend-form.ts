import { amend } from "../../commands/amend.ts";
import { t } from "../../platform/language.ts";
import { openForm } from "./form-window.ts";

/** Opens the dialog that amends a roll. `label` is the game's word for the number: a modifier or a bonus. */
export function openAmend(id: string, label: string): Promise<void> {
  return openForm({
    id: `amend-${id}`,
    title: t("Card.amend"),
    values: { modifier: "+1" },
    partial: "ff-amend",
    view: () => ({ label }),
    submit: (values) => amend(id, { modifier: values.amount("modifier"), text: values.text("text") }),
  });
}
