import type { ScreenSheet } from "../../../../core/applications/sheets/actor-sheet.ts";
import { CHARACTER_ACTIONS } from "../../../../core/applications/sheets/character-sheet.ts";
import { HISTORY_ACTIONS, historyContext } from "../../../../core/applications/sheets/history.ts";
import { ITEM_ACTIONS } from "../../../../core/applications/sheets/item-actions.ts";
import { proseOf } from "../../../../core/applications/sheets/prose.ts";
import type { Screen } from "../../../../core/applications/sheets/screen.ts";
import { set } from "../../../../core/commands/set.ts";
import { isActor } from "../../../../core/data/actors.ts";
import { apply } from "../../commands/combat/apply.ts";
import { discard } from "../../commands/combat/discard.ts";
import { findAdventurer } from "../../data/actors.ts";
import { openAdjust } from "../dialogs/adjust-form.ts";
import { openMark, openRest, openScar } from "../dialogs/condition-forms.ts";
import { startRoll } from "../dialogs/roll-form.ts";
import { openSkills } from "../dialogs/skills-form.ts";
import { adventurerView } from "./adventurer-context.ts";

export const screen: Screen<ScreenSheet> = {
  async context(sheet) {
    const { actor } = sheet;
    const prose = await proseOf(actor, "system.story");
    if (actor.limited || !isActor(actor, "adventurer")) return { actor, prose, limited: true };
    return { actor, prose, ...adventurerView(actor), ...historyContext(sheet) };
  },
  actions: {
    ...HISTORY_ACTIONS,
    ...ITEM_ACTIONS,
    ...CHARACTER_ACTIONS,
    roll: ({ actor }, { value = "" }, event) => startRoll(findAdventurer(actor), value, event.shiftKey),
    apply: (_sheet, { value = "" }) => apply(value),
    discard: (_sheet, { value = "" }) => discard(value),
    rest: ({ actor }) => openRest(findAdventurer(actor)),
    scar: ({ actor }, { value = "" }) => openScar(findAdventurer(actor), value),
    editMark: ({ actor }, { value = "" }) => openMark(findAdventurer(actor), value),
    editSkills: ({ actor }) => openSkills(findAdventurer(actor)),
    adjust: ({ actor }) => openAdjust(findAdventurer(actor)),
    repair: ({ actor }, { value = "" }) => set(actor, { wear: { [value]: 0 } }),
    showExperience: (sheet) => sheet.changeTab("story", "primary"),
  },
};
