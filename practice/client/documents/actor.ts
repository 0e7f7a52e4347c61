import type { Source } from "../../common/objects.ts";
import type { DocumentName } from "../../common/document-types.ts";
import * as fields from "../data/fields/index.ts";
import type { Fields } from "../data/fields/schema.ts";
import { generation } from "../generation.ts";
import { Document } from "./document.ts";
import { expandObject, getProperty } from "../../common/objects.ts";
import { declaredLevel } from "../../common/permissions.ts";
import type { ModelContext } from "../data/data-model.ts";
import type { Verdict } from "../data/type-data-model.ts";
import { CONFIG, CONST, game } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import type { Collection } from "../utils/collection.ts";
import { mergeObject } from "../utils/merge.ts";
import { applyEffect, type ActiveEffect } from "./active-effect.ts";
import { commonFields, directoryFields } from "./common-fields.ts";
import type { Item } from "./item.ts";
import type { DescendantEvent } from "./live-document.ts";
import { PrototypeToken } from "./prototype-token.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

export class Actor extends Document {
  static override documentName: DocumentName = "Actor";
  static DEFAULT_ICON: string = CONST.DEFAULT_TOKEN;

  declare type: string;
  declare img: string;
  declare sort: number;
  declare ownership: Record<string, number>;
  declare prototypeToken: PrototypeToken;
  declare items: Collection<Item>;
  declare effects: Collection<ActiveEffect>;
  declare statuses: Set<string>;

  static override defineSchema(): Fields {
    const initial = (data: Source): string => (this.implementation as typeof Actor).getDefaultArtwork(data).img;
    return {
      ...commonFields("Actor"),
      ...directoryFields(),
      img: new fields.FilePathField({ categories: ["IMAGE"], initial }),
      prototypeToken: new fields.EmbeddedDataField(PrototypeToken),
    };
  }

  static getDefaultArtwork(_data: Source): { img: string; texture: { src: string } } {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }

  get isToken(): boolean {
    return this.parent !== null;
  }

  get inCombat(): boolean {
    return Boolean(game.combat?.getCombatantsByActor(this).length);
  }

  get itemTypes(): Record<string, Item[]> {
    const types = game.documentTypes.Item ?? [];
    return Object.fromEntries(types.map((type) => [type, this.items.filter((item) => item.type === type)]));
  }

  override getUserLevel(user: User = game.user): number {
    return this.compendium?.getUserLevel(user) ?? declaredLevel(this._source, user.id);
  }

  override prepareBaseData(): void {
    this.statuses = new Set();
  }

  /** As on v14, this fails if an override of `prepareBaseData` skipped `super`. */
  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    this.statuses.clear();
    for (const effect of this.appliedEffects) for (const id of effect.statuses) this.statuses.add(id);
    this.applyActiveEffects("initial");
  }

  override prepareData(): void {
    super.prepareData();
    if (generation === 14) this.applyActiveEffects("final");
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    for (const item of this.items) yield* item.effects.filter(({ transfer }) => transfer);
  }

  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter(({ active }) => active);
  }

  applyActiveEffects(phase: string): void {
    for (const effect of this.appliedEffects) applyEffect(this, effect, phase);
  }

  getRollData(): unknown {
    return this.system;
  }

  async getTokenDocument(data: Source = {}, context: ModelContext = {}): Promise<TokenDocument> {
    const source = { ...this.prototypeToken.toObject(), name: this.prototypeToken.name || this.name, actorId: this.id };
    const { appendNumber, actorLink } = this.prototypeToken;
    if (appendNumber && !actorLink) source.name += ` (${this.getActiveTokens(false, true).length + 1})`;
    return new CONFIG.Token.documentClass(mergeObject(source, data), context);
  }

  getDependentTokens({ linked = false } = {}): TokenDocument[] {
    if (this.token) return [this.token];
    if (this.pack) return [];
    const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
    return tokens.filter((token) => token.actorId === this.id && (token.actorLink || !linked));
  }

  /** With no canvas there are no placeables, so only the `document` form finds anything. */
  getActiveTokens(linked = false, document = false): TokenDocument[] {
    return document ? this.getDependentTokens({ linked }).filter((token) => token.parent === game.scenes.current) : [];
  }

  async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const path = isBar ? `${attribute}.value` : attribute;
    const system = this.system as Source;
    let next = isDelta ? Number(getProperty(system, path)) + value : value;
    if (isBar) next = Math.min(Math.max(next, 0), Number(getProperty(system, `${attribute}.max`)));
    const updates = { [`system.${path}`]: next };
    const allowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this);
    return allowed ? this.update(updates) : this;
  }

  async toggleStatusEffect(
    statusId: string,
    { active, overlay }: { active?: boolean; overlay?: boolean } = {},
  ): Promise<Document | boolean | undefined> {
    const effect = await CONFIG.ActiveEffect.documentClass.fromStatusEffect(statusId);
    const existing = this.effects.filter(({ statuses }) => statuses.size === 1 && statuses.has(statusId));
    if (existing.length) {
      if (!active)
        await this.deleteEmbeddedDocuments(
          "ActiveEffect",
          existing.map(({ id }) => id),
        );
      return Boolean(active);
    }
    if (active === false) return undefined;
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return (await this.createEmbeddedDocuments("ActiveEffect", [effect], { keepId: true }))[0];
  }

  override async _preCreate(data: Source, options: Source, user: User): Verdict {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const prototypeToken: Source = { name: this.prototypeToken.name || this.name };
    if (!getProperty(expandObject(data), "prototypeToken.texture.src")) prototypeToken.texture = { src: this.img };
    this.updateSource({ prototypeToken });
    return undefined;
  }

  /** Unlinked tokens inherit whatever their delta does not override, so they follow before anything is told. */
  refreshTokens(): void {
    if (!this.token) for (const token of this.getDependentTokens()) token.refreshActor({ render: true });
  }

  override _onUpdate(changes: Source, options: Source, userId: string): void {
    this.refreshTokens();
    super._onUpdate(changes, options, userId);
  }

  protected override _onDescendantChange(action: string, event: DescendantEvent): void {
    this.refreshTokens();
    super._onDescendantChange(action, event);
  }
}
