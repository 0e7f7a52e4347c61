import { buttonActions } from "../../../../core/applications/buttons.ts";
import { CharacterSheet } from "../../../../core/applications/sheets/character-sheet.ts";
import { sheetTabs, type SheetContext, type SheetOptions } from "../../../../core/applications/sheets/ledger-sheet.ts";
import { set } from "../../../../core/commands/set.ts";
import { isActor } from "../../../../core/data/actors.ts";
import { templatePath } from "../../../../core/platform/system.ts";
import { findAdventurer, type AdventurerActor } from "../../data/actors.ts";
import { openAdjust } from "../dialogs/adjust-form.ts";
import { openMark, openRest, openScar } from "../dialogs/condition-forms.ts";
import { openCreation } from "../dialogs/creation-form.ts";
import { startRoll } from "../dialogs/roll-form.ts";
import { openSkills } from "../dialogs/skills-form.ts";
import { UNRESOLVED_ACTIONS } from "../pending.ts";
import { openPrompt, promptList } from "../prompts.ts";
import { adventurerContext } from "./adventurer-context.ts";

export class AdventurerSheet extends CharacterSheet {
  static override DEFAULT_OPTIONS: typeof CharacterSheet.DEFAULT_OPTIONS = {
    position: { width: 640, height: 860 },
    actions: buttonActions<AdventurerSheet>({
      ...UNRESOLVED_ACTIONS,
      roll: ({ adventurer }, { value = "" }, event) => startRoll(adventurer, value, event.shiftKey),
      rest: ({ adventurer }) => openRest(adventurer),
      scar: ({ adventurer }, { value = "" }) => openScar(adventurer, value),
      editMark: ({ adventurer }, { value = "" }) => openMark(adventurer, value),
      editPrompt: (_sheet, { value = "" }) => openPrompt(value),
      allPrompts(sheet) {
        sheet.allPrompts = true;
        return sheet.render();
      },
      editSkills: ({ adventurer }) => openSkills(adventurer),
      adjust: ({ adventurer }) => openAdjust(adventurer),
      make: ({ adventurer }) => openCreation(adventurer),
      repair: ({ actor }, { value = "" }) => set(actor, { wear: { [value]: 0 } }),
      setLevel: ({ actor }, { item = "", value }) => set(actor, { skills: { [item]: Number(value) } }),
      showExperience: (sheet) => sheet.changeTab("story", "primary"),
    }),
  };

  static override TABS = sheetTabs("skills", "gear", "story", "history");

  static override PARTS = {
    header: { template: templatePath("games/range/sheets/adventurer-header") },
    waiting: { template: templatePath("games/range/sheets/adventurer-waiting") },
    tabs: { template: templatePath("core/sheets/tabs") },
    skills: { template: templatePath("games/range/sheets/adventurer-skills") },
    gear: { template: templatePath("games/range/sheets/adventurer-gear") },
    story: { template: templatePath("games/range/sheets/adventurer-story") },
    history: { template: templatePath("core/sheets/history") },
  };

  /** The Story tab lists every corruption prompt, those of closed episodes too. */
  allPrompts = false;

  get adventurer(): AdventurerActor {
    return findAdventurer(this.actor);
  }

  protected override async _prepareContext(options: SheetOptions): Promise<SheetContext> {
    const context = await super._prepareContext(options);
    const { actor } = this;
    if (this.isLimited || !isActor(actor, "adventurer")) return context;
    const prompts = this.tabGroups.primary === "story" && (await promptList(actor, this.allPrompts));
    return Object.assign(context, adventurerContext(actor), { prompts });
  }
}
