import { buttonActions } from "../../../../core/applications/buttons.ts";
import { CharacterSheet } from "../../../../core/applications/sheets/character-sheet.ts";
import { sheetTabs, type SheetContext, type SheetOptions } from "../../../../core/applications/sheets/ledger-sheet.ts";
import { editSheet } from "../../../../core/commands/edit-sheet.ts";
import { isActor } from "../../../../core/data/actors.ts";
import { itemsNamed } from "../../../../core/data/items.ts";
import { templatePath } from "../../../../core/platform/system.ts";
import { TRAITS } from "../../../../rules/worldlines/kinds.ts";
import { takeKit } from "../../commands/create-worldliner.ts";
import { check } from "../../commands/check.ts";
import { dieChanges } from "../../commands/swap-dice.ts";
import { findWorldliner, type WorldlinerActor } from "../../data/actors.ts";
import { namedSkillData } from "../../data/named-skills.ts";
import { starterGauges } from "../../data/starter-values.ts";
import { liftChip } from "../chips.ts";
import { openCheck } from "../dialogs/check-form.ts";
import { openActivity } from "../dialogs/scene-forms.ts";
import { openSpend, openStatus, openSwap } from "../dialogs/sheet-forms.ts";
import { LOADOUT_ACTIONS } from "./loadout.ts";
import { worldlinerContext } from "./worldliner-context.ts";

export class WorldlinerSheet extends CharacterSheet {
  static override DEFAULT_OPTIONS: typeof CharacterSheet.DEFAULT_OPTIONS = {
    position: { width: 660, height: 780 },
    actions: buttonActions<WorldlinerSheet>({
      ...LOADOUT_ACTIONS,
      takeKit: ({ actor }) => takeKit(actor),
      starterValues: ({ worldliner }) => worldliner.update({ system: starterGauges() }),
      roll: ({ worldliner }, { value = "" }, event) =>
        event.shiftKey ? check(worldliner, value) : openCheck(worldliner, value),
      addSkills: ({ actor }) =>
        editSheet(actor, () => ({
          add: namedSkillData().filter(({ type, name }) => !itemsNamed(actor, type, name).length),
        })),
      swap: ({ worldliner }) => openSwap(worldliner),
      oneDie: ({ actor }, { value }) =>
        editSheet(actor, () => dieChanges(TRAITS.map((trait) => [trait, Number(value)]))),
      spend: ({ worldliner }) => openSpend(worldliner),
      addStatus: ({ worldliner }) => openStatus(worldliner),
      lift: (_sheet, { value }) => liftChip(value),
      downtime: ({ worldliner }) => openActivity(worldliner),
    }),
  };

  static override TABS = sheetTabs("skills", "equipment", "story", "history");

  static override PARTS = {
    header: { template: templatePath("games/worldlines/sheets/worldliner-header") },
    waiting: { template: templatePath("games/worldlines/sheets/worldliner-waiting") },
    tabs: { template: templatePath("core/sheets/tabs") },
    skills: { template: templatePath("games/worldlines/sheets/worldliner-skills") },
    equipment: { template: templatePath("games/worldlines/sheets/worldliner-equipment") },
    story: { template: templatePath("games/worldlines/sheets/worldliner-story") },
    history: { template: templatePath("core/sheets/history") },
  };

  /** An NPC's sheet opens small. */
  constructor(options: NonNullable<ConstructorParameters<typeof CharacterSheet>[0]>) {
    const { document } = options;
    const isNpc = isActor(document, "worldliner") && document.system.npc;
    super(isNpc ? { position: { width: 440, height: 580 }, ...options } : options);
  }

  get worldliner(): WorldlinerActor {
    return findWorldliner(this.actor);
  }

  protected override async _prepareContext(options: SheetOptions): Promise<SheetContext> {
    const context = await super._prepareContext(options);
    const { actor } = this;
    return this.isLimited || !isActor(actor, "worldliner") ? context : Object.assign(context, worldlinerContext(actor));
  }
}
