import type { Source } from "../../common/objects.ts";
import type { DocumentName } from "../../common/document-types.ts";
import * as fields from "../data/fields/index.ts";
import type { Fields } from "../data/fields/schema.ts";
import { Document } from "./document.ts";
import { deltaOf, syntheticSource } from "../../common/delta.ts";
import { getProperty } from "../../common/objects.ts";
import { CONFIG, CONST, game } from "../globals.ts";
import type { Actor } from "./actor.ts";
import { ActorDelta } from "./actor-delta.ts";
import type { Combat } from "./combat.ts";
import type { Combatant } from "./combatant.ts";
import { commonFields, integerField } from "./common-fields.ts";
import { PrototypeToken } from "./prototype-token.ts";
import type { Scene } from "./scene.ts";
import type { User } from "./user.ts";

export interface BarAttribute {
  type: "bar" | "value";
  attribute: string;
  value: number;
  max?: number;
  editable: boolean;
}

const syntheticActors = new WeakMap<TokenDocument, Actor>();

export class TokenDocument extends Document {
  static override documentName: DocumentName = "Token";

  declare readonly parent: Scene | null;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare delta: ActorDelta;
  declare hidden: boolean;
  declare disposition: number;
  declare texture: { src: string | null };
  declare bar1: { attribute: string | null };
  declare bar2: { attribute: string | null };

  static override defineSchema(): Fields {
    return {
      ...PrototypeToken.defineSchema(),
      ...commonFields("Token"),
      actorId: new fields.DocumentIdField(),
      delta: new fields.EmbeddedDataField(ActorDelta),
      x: integerField(0),
      y: integerField(0),
      hidden: new fields.BooleanField(),
    };
  }

  static async createCombatants(tokens: TokenDocument[], { combat }: { combat?: Combat } = {}): Promise<Document[]> {
    const target = combat ?? game.combat ?? (await CONFIG.Combat.documentClass.create({ active: true }));
    const joining = tokens.filter((token) => !target?.getCombatantsByToken(token).length);
    const data = joining.map(({ id, parent, actorId, hidden }) => ({
      tokenId: id,
      sceneId: parent?.id,
      actorId,
      hidden,
    }));
    return (await target?.createEmbeddedDocuments("Combatant", data)) ?? [];
  }

  /** There is no canvas, so no placeable. */
  get object(): null {
    return null;
  }

  get isLinked(): boolean {
    return this.actorLink;
  }

  get baseActor(): Actor | null {
    return game.actors.get(this.actorId) ?? null;
  }

  get actor(): Actor | null {
    const base = this.baseActor;
    if (this.actorLink || !base) return base;
    let actor = syntheticActors.get(this);
    if (!actor) {
      actor = new CONFIG.Actor.documentClass(syntheticSource(base._source, deltaOf(this._source)), { parent: this });
      syntheticActors.set(this, actor);
    }
    return actor;
  }

  /** Rebuilds the synthetic actor in place, so that sheets and macros that hold it stay current. */
  refreshActor({ render = false } = {}): void {
    const [actor, base] = [syntheticActors.get(this), this.baseActor];
    if (!actor || !base || this.actorLink) return;
    const cls = CONFIG.Actor.documentClass;
    actor._replaceSource(cls.cleanData(cls.migrateData(syntheticSource(base._source, deltaOf(this._source)))));
    if (render) actor.render();
  }

  get combatant(): Combatant | null {
    return game.combat?.getCombatantsByToken(this)[0] ?? null;
  }

  get inCombat(): boolean {
    return this.combatant !== null;
  }

  async toggleCombatant({ active = !this.inCombat } = {}): Promise<boolean> {
    if (active) await TokenDocument.createCombatants([this]);
    else await this.combatant?.delete();
    return active;
  }

  /** There is no canvas to move on, but Foundry's answer is yes for a token in a started encounter. */
  _shouldRecordMovementHistory(): boolean {
    return this.inCombat && !!game.combat?.round;
  }

  hasStatusEffect(statusId: string): boolean {
    return this.actor?.statuses.has(statusId) ?? false;
  }

  getBarAttribute(barName: "bar1" | "bar2", { alternative }: { alternative?: string } = {}): BarAttribute | null {
    const attribute = alternative ?? this[barName].attribute;
    const system = this.actor?.system as { schema?: fields.SchemaField } | undefined;
    if (!attribute || !system) return null;
    const data = getProperty(system, attribute) as { value?: unknown; max?: unknown } | number | undefined;
    // Only a number that the schema declares can be edited from the token.
    const isEditable = (path: string): boolean =>
      !system.schema || system.schema.getField(path) instanceof fields.NumberField;
    if (typeof data === "number") return { type: "value", attribute, value: data, editable: isEditable(attribute) };
    if (data?.value === undefined || data.max === undefined) return null;
    const editable = isEditable(`${attribute}.value`);
    return { type: "bar", attribute, value: Number(data.value), max: Number(data.max), editable };
  }

  override getChild(name: string, id: string): Document | undefined {
    if (name === "ActorDelta") return this.delta;
    return name === "Actor" && this.actor?.id === id ? this.actor : undefined;
  }

  override getUserLevel(user: User = game.user): number {
    return this.actor?.getUserLevel(user) ?? CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE;
  }

  override _onUpdate(changes: Source, options: Source, userId: string): void {
    if (["delta", "actorId", "actorLink"].some((key) => key in changes)) this.refreshActor({ render: true });
    super._onUpdate(changes, options, userId);
  }

  override _closeApplications(): void {
    super._closeApplications();
    syntheticActors.get(this)?._closeApplications();
  }
}
