import { destinationOf, playerField } from "../../../../core/applications/dialogs/destination.ts";
import { checkbox, textInput, type Cell } from "../../../../core/applications/dialogs/fields.ts";
import { openForm } from "../../../../core/applications/dialogs/form-window.ts";
import { openSheet } from "../../../../core/applications/sheets/open.ts";
import { actorAt } from "../../../../core/data/actors.ts";
import { t } from "../../../../core/platform/language.ts";
import { compact } from "../../../../core/views/widgets.ts";
import { createWorldliner } from "../../commands/create-worldliner.ts";
import type { WorldlinerActor } from "../../data/actors.ts";

/** Opens the dialog for a new worldliner. It asks only for a name, because the rest is filled in on the sheet. */
export function openNewWorldliner(blank?: WorldlinerActor): Promise<unknown> {
  return openForm({
    id: "new-worldliner",
    title: t("Creation.title"),
    values: { name: blank?.name },
    view: () => ({
      sections: [
        {
          rows: [
            compact<Cell>(textInput("name", t("Field.name")), !blank && playerField()),
            checkbox("random", t("Creation.randomDice")),
            t("Creation.worldliner"),
          ],
        },
      ],
      submit: t("Creation.submit"),
    }),
    submit: async (values) =>
      openSheet(
        actorAt(
          await createWorldliner({
            name: values.text("name"),
            ...destinationOf(values, blank),
            random: values.ticked("random"),
          }),
        ),
      ),
  });
}
