import type { Source } from "../../common/objects.ts";
import type { DocumentName } from "../../common/document-types.ts";
import * as fields from "../data/fields/index.ts";
import type { Fields } from "../data/fields/schema.ts";
import { Document } from "./document.ts";
import { USER_ROLES } from "../../common/permissions.ts";
import { CONST, game, ui } from "../globals.ts";
import type { Actor } from "./actor.ts";
import { commonFields, imageField, integerField, referenceField } from "./common-fields.ts";
import type { Macro } from "./macro.ts";

const HOTBAR_SLOTS = 50;

/** A targeted token. Foundry's is the placeable on the canvas; this has the members that lead to documents. */
export interface Target {
  id: string;
  name: string;
  document: Document;
  actor: Actor | null;
}

export class User extends Document {
  static override documentName: DocumentName = "User";

  declare role: number;
  declare color: string;
  declare avatar: string | null;
  declare character: Actor | null;
  declare hotbar: Record<string, string>;
  declare permissions: Record<string, boolean>;

  readonly targets = new Set<Target>();

  static override defineSchema(): Fields {
    return {
      ...commonFields("User"),
      name: new fields.StringField({ required: true, blank: false }),
      role: integerField(USER_ROLES.PLAYER),
      color: new fields.StringField({ required: true, initial: "#9fb0c0" }),
      avatar: imageField(),
      character: referenceField("Actor"),
      hotbar: new fields.ObjectField(),
      permissions: new fields.ObjectField(),
    };
  }

  get active(): boolean {
    return game.users.activeIds.has(this.id);
  }

  get isGM(): boolean {
    return this.hasRole("ASSISTANT");
  }

  get isActiveGM(): boolean {
    return game.users.activeGM === this;
  }

  get isSelf(): boolean {
    return game.userId === this.id;
  }

  isDesignated(condition: (user: User) => boolean): boolean {
    return game.users.getDesignatedUser(condition) === this;
  }

  hasRole(role: keyof typeof USER_ROLES | number, { exact = false } = {}): boolean {
    const level = typeof role === "string" ? USER_ROLES[role] : role;
    return exact ? this.role === level : this.role >= level;
  }

  hasPermission(permission: string): boolean {
    return this.permissions[permission] ?? this.role >= (CONST.USER_PERMISSIONS[permission]?.defaultRole ?? Infinity);
  }

  can(action: string): boolean {
    return action in USER_ROLES ? this.hasRole(action as keyof typeof USER_ROLES) : this.hasPermission(action);
  }

  override getUserLevel(user: User = game.user): number {
    return CONST.DOCUMENT_OWNERSHIP_LEVELS[user.id === this.id ? "OWNER" : "NONE"];
  }

  getHotbarMacros(page = 1): { slot: number; macro: Macro | null }[] {
    const slots = Array.from({ length: 10 }, (_, index) => (page - 1) * 10 + index + 1);
    return slots.map((slot) => ({ slot, macro: game.macros.get(this.hotbar[slot]) ?? null }));
  }

  async assignHotbarMacro(
    macro: Macro | null,
    slot?: number | string | null,
    { fromSlot }: { fromSlot?: number } = {},
  ): Promise<this | undefined> {
    const hotbar = new Map(Object.entries(this.hotbar).map(([key, id]) => [Number(key), id]));
    let target = Number(slot ?? 1);
    while (slot == null && hotbar.has(target)) target++;
    if (!(target >= 1 && target <= HOTBAR_SLOTS)) throw new Error(`The hotbar has no slot ${target}.`);
    if (fromSlot) hotbar.delete(Number(fromSlot));
    if (macro) hotbar.set(target, macro.id);
    else hotbar.delete(target);
    return this.update({ hotbar: Object.fromEntries(hotbar) }, { diff: false, recursive: false });
  }

  override _onUpdate(changes: Source, options: Source, userId: string): void {
    super._onUpdate(changes, options, userId);
    if (this.isSelf && "hotbar" in changes) void ui.hotbar?.render();
  }
}
