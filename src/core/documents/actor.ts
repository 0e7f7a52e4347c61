import { idOf } from "../../rules/ledger/keys.ts";
import { refuse } from "../../rules/refusal.ts";
import { nudge } from "../commands/nudge.ts";
import { set } from "../commands/set.ts";
import { isVisible, ledgerOf } from "../data/actors.ts";
import { messagesAbout } from "../data/messages.ts";
import { PARTY_ID } from "../data/models/party.ts";
import { SHARED_FLAG } from "../data/sharing.ts";
import { diceOf } from "../data/thrown.ts";
import { waitForDice } from "../platform/dice-animation.ts";
import { t } from "../platform/language.ts";
import { notify } from "../platform/markup.ts";
import { withLocalizedRefusal } from "../platform/refusals.ts";
import { ACTOR_TYPES, currentGame } from "../platform/settings.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { expanded, guardFormat, replacesSource, take } from "./hand-edits.ts";

/** For each type, the token bars whose values are replayed from the ledger. */
export const BARS: Partial<Record<string, [string, string]>> = {
  adventurer: ["fatigue", "corruption"],
  worldliner: ["energy", "health"],
};

export class FailForwardActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  static override createDialog(
    data?: Actor.CreateDialogData,
    createOptions?: Actor.Database.DialogCreateOptions,
    options?: Actor.CreateDialogOptions,
    // v14 adds the new sheet's render options.
    ...more: []
  ): Promise<Actor.Stored | null | undefined> {
    // The v13 types have the condition for this documented option backwards.
    const offered: object = { types: ACTOR_TYPES[currentGame()] };
    return super.createDialog(data, createOptions, { ...offered, ...options }, ...more);
  }

  /** Turns edits of replayed numbers into ledger entries. `_preUpdate` is too late: v14 has cleaned them by then. */
  override async update(
    data: Actor.UpdateData | undefined,
    operation?: Actor.Database.UpdateOperation,
  ): Promise<this | undefined> {
    const changes = expanded(data);
    guardFormat(this, changes);
    const bars = BARS[this.type];
    if (!bars || replacesSource(changes, operation)) return super.update(data, operation);
    const resized = (bar: string): boolean =>
      [undefined, foundry.utils.getProperty(this, `system.${bar}.max`)].every(
        (max) => max !== foundry.utils.getProperty(changes, `system.${bar}.max`),
      );
    if (this.type === "worldliner" && !game.user.isGM && bars.some(resized))
      withLocalizedRefusal(() => refuse("maximumNeedsGA"));
    const edits = bars
      .map((name) => [name, take(changes, `system.${name}.value`)])
      .filter(([, value]) => value !== undefined);
    if (!edits.length) return super.update(data, operation);
    // A new maximum goes first, because the value may depend on it.
    const maxima = bars
      .map((bar) => [`system.${bar}.max`, take(changes, `system.${bar}.max`)])
      .filter(([, max]) => max !== undefined);
    if (maxima.length) await super.update(Object.fromEntries(maxima), operation);
    await set(this, Object.fromEntries(edits));
    if (Object.keys(changes).length) await super.update(changes, operation);
    return this;
  }

  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const name = attribute.replace(/\.value$/, "");
    if (!isDelta || !BARS[this.type]?.includes(name)) {
      return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    }
    await nudge(this, name, value);
    return this;
  }

  /** Core's import replaces the actor whatever the file is, so the file is checked first. */
  override async importFromJSON(file: string): Promise<this> {
    const { checkSavedActor } = await import("../../rules/table/saved-actor.ts");
    let json: string;
    try {
      json = withLocalizedRefusal(() => checkSavedActor(file, SYSTEM_ID, this.type, Item.TYPES));
    } catch (error) {
      // Core's import dialog shows no error of its own.
      if (error instanceof Error) notify("warn", error.message);
      throw error;
    }
    // An import keeps the actor's ownership, so it has to keep the record of what that was before sharing.
    const data = JSON.parse(json);
    foundry.utils.setProperty(data, SHARED_FLAG, foundry.utils.getProperty(this, SHARED_FLAG) ?? "");
    return super.importFromJSON(JSON.stringify(data));
  }

  protected override _onUpdate(
    changes: Actor.UpdateData,
    options: Actor.Database.OnUpdateOperation,
    userId: string,
  ): void {
    const ledger = ledgerOf(this);
    for (const key of Object.keys(foundry.utils.getProperty(changes, "system.ledger") ?? {})) {
      const entry = ledger.get(key);
      const dice = diceOf(entry);
      // An entry that already has its message came with an import or a reconnection, not from a throw.
      if (
        entry &&
        dice &&
        !dice.typed &&
        ledger.owns(entry) &&
        isVisible(ledger, entry) &&
        !messagesAbout(idOf(entry)).length
      )
        waitForDice(idOf(entry));
    }
    super._onUpdate(changes, options, userId);
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.type === "party" && (data._id !== PARTY_ID || !options.keepId)) {
      notify("warn", t("Refusal.oneParty"));
      return false;
    }
    (await import("./new-actor.ts")).prepareNew(this, data, BARS[this.type]);
    return undefined;
  }

  protected override async _preDelete(
    options: Actor.Database.PreDeleteOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if (this.id !== PARTY_ID || this.pack) return (await super._preDelete(options, user)) === false ? false : undefined;
    notify("warn", t("Refusal.keepParty"));
    return false;
  }
}
