import { createWorldliner } from "../../../games/worldlines/commands/create-worldliner.ts";
import { takeReadyMade } from "../../commands/take-ready-made.ts";
import { actorAt } from "../../data/actors.ts";
import { readyMade, type Character } from "../../data/characters.ts";
import { line, t } from "../../platform/language.ts";
import { textOf } from "../../platform/markup.ts";
import { currentGame } from "../../platform/settings.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { openSheet } from "../sheets/open.ts";
import { compact } from "../widgets.ts";
import { blankToFill, destinationOf, playerField } from "./destination.ts";
import { select, textInput, type Cell } from "./fields.ts";
import { openForm } from "./form-window.ts";

// The three things that a newcomer does first.

export async function makeCharacter(blank = blankToFill()): Promise<unknown> {
  if ((blank?.type ?? currentGame()) === (blank ? "adventurer" : "range"))
    return (await import("../../../games/range/applications/dialogs/creation-form.ts")).openCreation(blank);
  // A worldliner is made on its sheet: four dice and five specialties.
  if (blank) return openSheet(blank);
  return openForm({
    id: "new-worldliner",
    title: t("Creation.title"),
    view: () => ({
      sections: [
        { rows: [compact<Cell>(textInput("name", t("Field.name")), playerField()), t("Creation.worldliner")] },
      ],
      submit: t("Creation.submit"),
    }),
    submit: async (values) =>
      openSheet(actorAt(await createWorldliner({ name: values.text("name"), ...destinationOf(values) }))),
  });
}

export async function openReadyMade(blank: Character | undefined = blankToFill()): Promise<void> {
  const characters = await readyMade(blank?.type);
  const options = characters.map(({ uuid, name }) => ({ value: uuid, label: name }));
  return openForm({
    id: `ready-made-${blank?.uuid ?? "new"}`,
    title: t("Welcome.readyMade"),
    width: 440,
    view(values) {
      const chosen = characters.find(({ uuid }) => uuid === values.text("character")) ?? characters[0];
      const about =
        chosen &&
        line("race" in chosen.system && line(chosen.system.race, chosen.system.training), textOf(chosen.system.story));
      const who = compact<Cell>(
        textInput("name", t("Field.name"), { placeholder: chosen?.name }),
        !blank && playerField(),
      );
      return {
        sections: [{ rows: [select("character", t("Creation.character"), options, { hint: about }), who] }],
        submit: t("Creation.take"),
      };
    },
    async submit(values) {
      const uuid = await takeReadyMade(values.text("character"), {
        name: values.optional("name"),
        ...destinationOf(values, blank),
      });
      return openSheet(actorAt(uuid));
    },
  });
}

const RULES = { range: "ffRulesRange0000", worldlines: "ffRulesWorldline" };

export async function readRules(): Promise<unknown> {
  const journal: unknown = await fromUuid(`Compendium.${SYSTEM_ID}.rules.JournalEntry.${RULES[currentGame()]}`);
  return openSheet(journal instanceof JournalEntry ? journal : undefined);
}
