import type { Source } from "../../common/objects.ts";
import type { DocumentName } from "../../common/document-types.ts";
import * as fields from "../data/fields/index.ts";
import type { Fields } from "../data/fields/schema.ts";
import { Document } from "./document.ts";
import { game } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import { presenter } from "../presenter.ts";
import type { Collection } from "../utils/collection.ts";
import type { Actor } from "./actor.ts";
import type { Combatant } from "./combatant.ts";
import { commonFields, integerField, referenceField } from "./common-fields.ts";
import type { Scene } from "./scene.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

interface CombatState {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

export class Combat extends Document {
  static override documentName: DocumentName = "Combat";

  declare type: string;
  declare scene: Scene | null;
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare combatants: Collection<Combatant>;
  declare turns: Combatant[];
  declare current: CombatState;
  declare previous: CombatState;

  static override defineSchema(): Fields {
    return {
      ...commonFields("Combat"),
      ...(game.release.generation >= 14 ? { name: new fields.StringField({ required: true }) } : {}),
      scene: referenceField("Scene"),
      active: new fields.BooleanField(),
      round: new fields.NumberField({ required: true, nullable: false, integer: true, min: 0, initial: 0 }),
      turn: new fields.NumberField({ required: true, integer: true, min: 0 }),
      sort: integerField(0),
    };
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  get started(): boolean {
    return this.round > 0;
  }

  get isActive(): boolean {
    return this.active && (!this.scene || this.scene === game.scenes.current);
  }

  override get visible(): boolean {
    return true;
  }

  private get position(): CombatState {
    const { round, turn, combatant } = this;
    return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
  }

  override prepareDerivedData(): void {
    this.setupTurns();
    this.current ??= this.position;
    this.previous ??= this.current;
  }

  setupTurns(): Combatant[] {
    // Passed without `this`, which a system's override must not rely on.
    return (this.turns = this.combatants.contents.sort(this._sortCombatants));
  }

  protected _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  getCombatantsByActor(actor: Actor | string): Combatant[] {
    if (typeof actor !== "string" && actor.token) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter(({ actorId }) => actorId === (typeof actor === "string" ? actor : actor.id));
  }

  getCombatantsByToken(token: TokenDocument | string): Combatant[] {
    return this.combatants.filter(({ tokenId }) => tokenId === (typeof token === "string" ? token : token.id));
  }

  async activate(options: Source = {}): Promise<this> {
    const changed = game.combats.filter((combat) => combat.active !== (combat === this));
    await Combat.updateDocuments(
      changed.map((combat) => ({ _id: combat.id, active: combat === this })),
      options,
    );
    return this;
  }

  private async advance(hook: string, changes: Source, direction: number): Promise<this> {
    const options = { direction };
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }

  async startCombat(): Promise<this> {
    return this.advance("combatStart", { round: 1, turn: 0 }, 1);
  }

  async nextRound(): Promise<this> {
    return this.advance("combatRound", { round: this.round + 1, turn: this.turn === null ? null : 0 }, 1);
  }

  async previousRound(): Promise<this> {
    if (this.round === 0) return this;
    const turn = this.turn === null || this.round === 1 ? null : Math.max(this.turns.length - 1, 0);
    return this.advance("combatRound", { round: this.round - 1, turn }, -1);
  }

  async nextTurn(): Promise<this> {
    const turn = (this.turn ?? -1) + 1;
    if (this.round === 0 || turn >= this.turns.length) return this.nextRound();
    return this.advance("combatTurn", { round: this.round, turn }, 1);
  }

  async previousTurn(): Promise<this> {
    if (!this.turn) return this.previousRound();
    return this.advance("combatTurn", { round: this.round, turn: this.turn - 1 }, -1);
  }

  async endCombat(): Promise<this> {
    const { i18n } = game;
    if (await presenter.confirmDialog(i18n.localize("COMBAT.EndTitle"), i18n.localize("COMBAT.EndConfirmation")))
      await this.delete();
    return this;
  }

  async setInitiative(id: string, initiative: number): Promise<void> {
    await this.combatants.get(id, { strict: true })?.update({ initiative });
  }

  _canChangeRound(_user: User): boolean {
    return true;
  }

  _canChangeTurn(_user: User): boolean {
    return true;
  }

  override _onUpdate(changes: Source, options: Source, userId: string): void {
    const [from, to] = [this.current, this.position];
    const moved = from.round !== to.round || from.turn !== to.turn;
    if (moved) [this.previous, this.current] = [from, to];
    super._onUpdate(changes, options, userId);
    if (!moved) return;
    Hooks.callAll("combatTurnChange", this, from, to);
    if (game.user.isActiveGM && options.turnEvents !== false) void this.runTurnEvents(from, to);
  }

  private async runTurnEvents(from: CombatState, to: CombatState): Promise<void> {
    if (to.round < from.round || (to.round === from.round && (to.turn ?? -1) < (from.turn ?? -1))) return;
    const [ended, starting] = [this.combatants.get(from.combatantId), this.combatant];
    if (ended && to.turn !== null) await this._onEndTurn(ended, { round: from.round, turn: from.turn, skipped: false });
    for (let round = from.round; round < to.round; round++) {
      if (round > 0) await this._onEndRound({ round, skipped: round > from.round });
      await this._onStartRound({ round: round + 1, skipped: round + 1 < to.round });
    }
    if (starting) await this._onStartTurn(starting, { round: to.round, turn: to.turn, skipped: false });
  }

  protected async _onEndTurn(_combatant: Combatant, _context: Source): Promise<void> {}

  protected async _onEndRound(_context: Source): Promise<void> {}

  protected async _onStartRound(_context: Source): Promise<void> {}

  protected async _onStartTurn(_combatant: Combatant, _context: Source): Promise<void> {}
}
