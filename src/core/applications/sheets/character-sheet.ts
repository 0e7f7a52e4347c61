import { addContact } from "../../commands/add-contact.ts";
import type { AnyActor } from "../../data/types.ts";
import { buttonActions, tryOrNotify } from "../buttons.ts";
import { openCopy } from "../dialogs/copy-form.ts";
import { openReadyMade } from "../dialogs/new-character.ts";
import { EFFECT_ACTIONS, effectRows } from "./effect-rows.ts";
import { LedgerSheet, type SheetContext, type SheetOptions } from "./ledger-sheet.ts";
import { proseOf } from "./prose.ts";

/** What the sheet of any game's character shares: its story, and filling in a blank one. */
export abstract class CharacterSheet extends LedgerSheet {
  static override DEFAULT_OPTIONS: typeof LedgerSheet.DEFAULT_OPTIONS = {
    actions: buttonActions<CharacterSheet>({
      ...EFFECT_ACTIONS,
      copy: ({ actor }) => openCopy(actor),
      readyMade: ({ actor }) => openReadyMade(actor),
    }),
  };

  protected override async _prepareContext(options: SheetOptions): Promise<SheetContext> {
    return Object.assign(await super._prepareContext(options), {
      activeEffects: effectRows(this.actor),
      prose: await proseOf(this.actor, "system.story"),
    });
  }

  protected override async _onDropActor(_event: DragEvent, dropped: AnyActor): Promise<AnyActor | null> {
    return (await tryOrNotify(() => addContact(this.actor, dropped))) ? dropped : null;
  }
}
