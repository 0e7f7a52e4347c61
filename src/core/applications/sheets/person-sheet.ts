import { isActor } from "../../data/actors.ts";
import { contactsTo } from "../../data/contacts.ts";
import { ATTITUDES } from "../../data/models/person.ts";
import { faceOf, nameOf } from "../../data/secrets.ts";
import { isPlayerCharacter } from "../../data/sharing.ts";
import { templatePath } from "../../platform/system.ts";
import { buttonActions } from "../buttons.ts";
import { optionsFor } from "../dialogs/fields.ts";
import { fieldsContext } from "./editing.ts";
import { LedgerSheet, sheetTabs, type SheetContext, type SheetOptions } from "./ledger-sheet.ts";
import { openSheet } from "./open.ts";
import { proseOf } from "./prose.ts";

/** Someone who is not a foe. Whoever can open it sees all of it, apart from the GM's notes and characters. */
export class PersonSheet extends LedgerSheet {
  static override DEFAULT_OPTIONS: typeof LedgerSheet.DEFAULT_OPTIONS = {
    position: { width: 460, height: 580 },
    actions: buttonActions<PersonSheet>({
      openContact: ({ actor }, { value }) => openSheet(contactsTo(actor).find(({ uuid }) => uuid === value)),
    }),
  };

  static override TABS = sheetTabs("person", "history");

  static override PARTS = {
    header: { template: templatePath("core/sheets/person-header") },
    waiting: { template: templatePath("core/sheets/waiting") },
    tabs: { template: templatePath("core/sheets/tabs") },
    person: { template: templatePath("core/sheets/person") },
    history: { template: templatePath("core/sheets/history") },
  };

  protected override get isLimited(): boolean {
    return false;
  }

  protected override async _prepareContext(options: SheetOptions): Promise<SheetContext> {
    const context = await super._prepareContext(options);
    const { actor } = this;
    if (!isActor(actor, "person")) return context;
    const { isGM } = game.user;
    const holders = contactsTo(actor).flatMap(({ actor: holder, uuid, isOwner }) => {
      if (!holder || !(isGM || isPlayerCharacter(holder))) return [];
      return { name: nameOf(holder), img: faceOf(holder), uuid, isOwner };
    });
    return Object.assign(context, fieldsContext(actor), {
      isGM,
      holders,
      attitudes: optionsFor("Person.attitudes", ATTITUDES),
      prose: await proseOf(actor, "system.story"),
    });
  }
}
