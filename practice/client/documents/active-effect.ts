import type { DocumentName } from "../../common/document-types.ts";
import { getProperty, setProperty, type Source } from "../../common/objects.ts";
import * as fields from "../data/fields/index.ts";
import type { Fields } from "../data/fields/schema.ts";
import { generation } from "../generation.ts";
import { Document } from "./document.ts";
import { CONFIG, game } from "../globals.ts";
import { commonFields, imageField } from "./common-fields.ts";
import { CHANGE_TYPES, effectFields, migrateEffect } from "./effect-fields.ts";

export interface Change {
  key: string;
  value: unknown;
  mode?: number;
  type?: string;
  phase?: string;
}

/** Carries statuses and changes. The table applies those that add, subtract, multiply or override, and expires nothing. */
export class ActiveEffect extends Document {
  static override documentName: DocumentName = "ActiveEffect";

  declare img: string | null;
  declare disabled: boolean;
  declare transfer: boolean;
  declare duration: { expired?: boolean };
  declare statuses: Set<string>;

  static override defineSchema(): Fields {
    return {
      ...commonFields("ActiveEffect"),
      name: new fields.StringField({ required: true, blank: false }),
      img: imageField(),
      description: new fields.HTMLField(),
      ...effectFields(),
      disabled: new fields.BooleanField(),
      transfer: new fields.BooleanField({ initial: true }),
      statuses: new fields.SetField(new fields.StringField({ required: true, blank: false })),
    };
  }

  static override migrateData(source: Source): Source {
    return migrateEffect(source);
  }

  static async fromStatusEffect(statusId: string): Promise<ActiveEffect> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}".`);
    const { id, name, ...data } = status;
    return new CONFIG.ActiveEffect.documentClass({ ...data, name: game.i18n.localize(name), statuses: [id] });
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  /** Whether a token would show it. Of durations, the table knows only rounds. */
  get isTemporary(): boolean {
    const length = getProperty(this, generation === 13 ? "duration.rounds" : "duration.value");
    return Boolean(length) || (generation === 13 && this.statuses.size > 0);
  }

  get isSuppressed(): boolean {
    return Boolean(this.duration.expired);
  }
}

function applyChange(actor: object, { key, value, mode, type = CHANGE_TYPES[mode ?? 0] }: Change): Source {
  const [current, by] = [Number(getProperty(actor, key) ?? 0), Number(value)];
  const results: Source = {
    add: current + by,
    subtract: current - by,
    multiply: current * by,
    override: Number.isNaN(by) ? value : by,
  };
  const result = results[type ?? ""];
  if (result === undefined) return {};
  setProperty(actor, key, result);
  return { [key]: result };
}

// Each generation has only its own way for a system to step in.
interface Applying {
  apply(actor: object, change: Change): Source;
  shouldApplyChange(change: Change, options: { phase: string }): boolean;
}
Object.assign(
  ActiveEffect.prototype,
  generation === 13
    ? { apply: applyChange }
    : { shouldApplyChange: (change: Change, { phase }: Source) => change.phase === phase },
);

/** Applies an effect's changes of one phase. v13 has only the first. */
export function applyEffect(actor: object, effect: ActiveEffect, phase: string): void {
  const own = effect as ActiveEffect & Applying;
  for (const change of getProperty(effect, generation === 13 ? "changes" : "system.changes") as Change[]) {
    if (generation === 13) own.apply(actor, change);
    else if (own.shouldApplyChange(change, { phase })) applyChange(actor, change);
  }
}
