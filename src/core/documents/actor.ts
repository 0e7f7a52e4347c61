import { idOf } from "../../rules/ledger/keys.ts";
import { Refusal } from "../../rules/refusal.ts";
import { nudge } from "../commands/nudge.ts";
import { set } from "../commands/set.ts";
import { sealHelpBy } from "../commands/support/sealing.ts";
import { syncActor } from "../commands/support/sync.ts";
import { actorAt, ledgerOf } from "../data/actors.ts";
import { diceOf } from "../data/entries.ts";
import { requireActorLimits } from "../data/limits.ts";
import { messagesAbout } from "../data/messages.ts";
import { PARTY_ID } from "../data/models/party.ts";
import { isVisible } from "../data/secrets.ts";
import type { AnyActor } from "../data/types.ts";
import { fireEntryHooks } from "../hooks/entries.ts";
import { waitForDice } from "../platform/dice-animation.ts";
import { t } from "../platform/language.ts";
import { notify } from "../platform/markup.ts";
import { inRealWorld, isTemporary } from "../platform/self-check.ts";
import { actorTypeOf, defaultPicture, currentGame } from "../registry.ts";
import { expanded, guardFormat, replacesSource, take } from "./hand-edits.ts";
import { prepareImport } from "./import.ts";
import { prepareNewActor } from "./new-actor.ts";

/** Holds back redraws until the 3D dice of these new entries have landed. */
function holdForDice(actor: AnyActor, keys: readonly string[]): void {
  const ledger = ledgerOf(actor);
  for (const entry of keys.flatMap((key) => ledger.get(key) ?? [])) {
    const dice = diceOf(entry);
    // An entry that already has its message came with an import or a reconnection, not from a roll.
    if (dice && !dice.typed && ledger.owns(entry) && isVisible(ledger, entry) && !messagesAbout(idOf(entry)).length)
      waitForDice(idOf(entry));
  }
}

/** Turns edits of a replayed number into entries, and guards the limits, imports and the party. */
export class FailForwardActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  static override getDefaultArtwork(data?: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const img = defaultPicture(data?.type);
    return img ? { img, texture: { src: img } } : super.getDefaultArtwork(data);
  }

  static override createDialog(
    data?: Actor.CreateDialogData,
    createOptions?: Actor.Database.DialogCreateOptions,
    options?: Actor.CreateDialogOptions,
    // v14 adds the new sheet's render options.
    ...more: []
  ): Promise<Actor.Stored | null | undefined> {
    // The v13 types have the condition for this documented option backwards.
    const offered: object = { types: [...Object.keys(currentGame().actors), "person"] };
    return super.createDialog(
      { type: currentGame().characters.type, ...data },
      createOptions,
      { ...offered, ...options },
      ...more,
    );
  }

  /** Turns edits of replayed numbers into ledger entries. `_preUpdate` is too late: v14 has cleaned them by then. */
  override async update(
    data: Actor.UpdateData | undefined,
    operation?: Actor.Database.UpdateOperation,
  ): Promise<this | undefined> {
    const changes = expanded(data);
    guardFormat(this, changes);
    const type = actorTypeOf(this);
    const bars = type?.bars;
    if (!bars || replacesSource(changes, operation)) return super.update(data, operation);
    type.checkUpdate?.(this, changes);
    const resized = (bar: string): number | undefined => {
      const max: unknown = foundry.utils.getProperty(changes, `system.${bar}.max`);
      return typeof max === "number" ? type.resizedValue?.(this, bar, max) : undefined;
    };
    const edits = bars
      .map((name) => [name, take(changes, `system.${name}.value`)])
      .map(([name, value]) => [name, value === undefined ? resized(String(name)) : value])
      .filter(([, value]) => value !== undefined);
    const isResized = bars.some((bar) => foundry.utils.hasProperty(changes, `system.${bar}.max`));
    if (!edits.length && !isResized) return super.update(data, operation);
    // A new maximum goes first, because the value may depend on it.
    const maxima = bars
      .map((bar) => [`system.${bar}.max`, take(changes, `system.${bar}.max`)])
      .filter(([, max]) => max !== undefined);
    if (maxima.length) await super.update(Object.fromEntries(maxima), operation);
    // A maximum alone writes no entry, but may change who is down.
    await (edits.length ? set(this, Object.fromEntries(edits)) : syncActor(this));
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
    if (!isDelta || !actorTypeOf(this)?.bars?.includes(name)) {
      return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    }
    await nudge(this, name, value);
    return this;
  }

  override async importFromJSON(file: string): Promise<this> {
    try {
      const { json, notice } = prepareImport(this, file);
      await super.importFromJSON(json);
      if (notice) notify("warn", notice);
      return this;
    } catch (error) {
      // Foundry's import dialog shows no error of its own.
      if (error instanceof Refusal) notify("warn", error.message);
      throw error;
    }
  }

  protected override async _preUpdate(
    changes: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    requireActorLimits(changes, this._source, options.recursive === false);
    // A token that the GM has named otherwise keeps its name.
    const { name } = changes;
    const follows = name && name !== this.name && !this.isToken && this.prototypeToken.name === this.name;
    if (follows && !foundry.utils.hasProperty(changes, "prototypeToken.name"))
      foundry.utils.setProperty(changes, "prototypeToken.name", name);
    return (await super._preUpdate(changes, options, user)) === false ? false : undefined;
  }

  protected override _onUpdate(
    changes: Actor.UpdateData,
    options: Actor.Database.OnUpdateOperation,
    userId: string,
  ): void {
    const keys = isTemporary(this.uuid) ? [] : Object.keys(foundry.utils.getProperty(changes, "system.ledger") ?? {});
    holdForDice(this, keys);
    super._onUpdate(changes, options, userId);
    inRealWorld(() => fireEntryHooks(this, keys));
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.type === "party" && !isTemporary(data._id) && (data._id !== PARTY_ID || !options.keepId)) {
      notify("warn", t("Refusal.oneParty"));
      return false;
    }
    // A duplicate may be as far past a limit as its original is, under a longer name.
    const original = actorAt(this._stats.duplicateSource ?? undefined)?._source;
    requireActorLimits(this._source, original && { ...original, name: this.name }, true);
    prepareNewActor(this, data);
    return undefined;
  }

  protected override async _preDelete(
    options: Actor.Database.PreDeleteOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if (this.id === PARTY_ID && !this.pack) {
      notify("warn", t("Refusal.keepParty"));
      return false;
    }
    if ((await super._preDelete(options, user)) === false) return false;
    await sealHelpBy(this);
    return undefined;
  }
}
