import { amend } from "../../commands/amend.ts";
import { t } from "../../platform/language.ts";
import { numberInput, textInput } from "./fields.ts";
import { openForm } from "./form-window.ts";

/** Opens the dialog that amends a roll. `label` is the game's word for the number: a modifier or a bonus. */
export function openAmend(id: string, label: string): Promise<void> {
  return openForm({
    id: `amend-${id}`,
    title: t("Card.amend"),
    values: { modifier: "+1" },
    view: () => ({
      sections: [{ rows: [t("Amend.hint"), [numberInput("modifier", label), textInput("text", t("Amend.forgot"))]] }],
      submit: t("Amend.submit"),
    }),
    submit: (values) => amend(id, { modifier: values.amount("modifier"), text: values.text("text") }),
  });
}
