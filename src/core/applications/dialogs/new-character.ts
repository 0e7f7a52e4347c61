import { takeReadyMade } from "../../commands/take-ready-made.ts";
import { actorAt } from "../../data/actors.ts";
import { charactersOf, partyMembers, readyMade } from "../../data/characters.ts";
import type { AnyActor } from "../../data/types.ts";
import { t } from "../../platform/language.ts";
import { textOf } from "../../platform/markup.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { currentGame } from "../../registry.ts";
import { compact, type Handlers } from "../../views/widgets.ts";
import { openSheet } from "../sheets/open.ts";
import { blankToFill, destinationOf, playerField } from "./destination.ts";
import { select, textInput, type Cell } from "./fields.ts";
import { openForm } from "./form-window.ts";

// What a new player does first: take a character, make one, or read the rules.

export async function openReadyMade(blank = blankToFill()): Promise<void> {
  const characters = await readyMade((blank && charactersOf(blank)) ?? currentGame().characters);
  // Its portrait goes with a ready-made character, whatever it is called.
  const isTaken = ({ img }: AnyActor): boolean => partyMembers().some((member) => member.img === img);
  const options = characters.map((each) => ({
    value: each.uuid,
    label: isTaken(each) ? t("Creation.taken", { name: each.name }) : each.name,
  }));
  return openForm({
    id: `ready-made-${blank?.uuid ?? "new"}`,
    title: t("Welcome.readyMade"),
    width: 440,
    values: { character: characters.find((each) => !isTaken(each))?.uuid },
    view(values) {
      const chosen = characters.find(({ uuid }) => uuid === values.text("character")) ?? characters[0];
      const story = chosen && String(foundry.utils.getProperty(chosen, "system.story") ?? "");
      const detail = chosen && charactersOf(chosen)?.creation?.summary?.(chosen);
      const who = compact<Cell>(
        textInput("name", t("Field.name"), { placeholder: chosen?.name }),
        !blank && playerField(),
      );
      return {
        banner: chosen?.name,
        sections: [
          { passage: { img: chosen?.img, parts: compact(story && textOf(story)), detail }, rows: [] },
          { rows: [select("character", t("Creation.character"), options), who] },
        ],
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

async function openRules(): Promise<unknown> {
  const journal: unknown = await fromUuid(`Compendium.${SYSTEM_ID}.rules.JournalEntry.${currentGame().rulesJournal}`);
  return openSheet(journal instanceof JournalEntry ? journal : undefined);
}

export const STARTING_ACTIONS: Handlers<unknown> = {
  readyMade: () => openReadyMade(),
  make: () => currentGame().characters.creation?.open(blankToFill()),
  rules: openRules,
};
