import { addContact } from "../../commands/add-contact.ts";
import { isBlank } from "../../data/characters.ts";
import type { AnyActor } from "../../data/types.ts";
import { t } from "../../platform/language.ts";
import type { Button } from "../../views/widgets.ts";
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

export function itemButtons({ id, name }: { id: string; name: string }): Button[] {
  return [{ action: "deleteItem", value: id, label: t("Sheet.delete", { name }), icon: "fa-trash", look: "icon" }];
}

/** The ways to fill in a blank character, the game's own first. They work for a player who may not create an actor. */
export function blankButtons(actor: AnyActor, ...own: Button[]): Button[] {
  if (!actor.isOwner || !isBlank(actor)) return [];
  return [...own, { action: "readyMade", label: t("Welcome.readyMade"), icon: "fa-user-check" }];
}
