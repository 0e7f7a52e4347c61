import { appliedEffects, bonusSums } from "../../../../core/data/active-effects.ts";
import { idAndName, isEmptied, itemsOf, prepareQuantities } from "../../../../core/data/items.ts";
import {
  barField,
  htmlField,
  integerField,
  textField,
  type BarField,
  type HtmlField,
  type TextField,
} from "../../../../core/data/models/fields.ts";
import {
  LedgerModel,
  ledgerSchema,
  prepareReplay,
  type LedgerSchema,
} from "../../../../core/data/models/ledger-model.ts";
import { numbered } from "../../../../rules/names.ts";
import type { Adventurer, AdventurerStart } from "../../../../rules/range/adventurer.ts";
import { MAX_WEARINESS } from "../../../../rules/range/odds.ts";
import { ADVENTURER_REPLAY, adventurerOf, type AdventurerReplay } from "../../../../rules/range/replay.ts";

type GroupField = foundry.data.fields.SchemaField<{ id: TextField; name: TextField; wound: TextField }>;

type Schema = LedgerSchema & {
  fatigue: BarField;
  corruption: BarField;
  groups: foundry.data.fields.ArrayField<GroupField>;
  race: TextField;
  training: TextField;
  story: HtmlField;
};

function weariness(): BarField {
  return barField(integerField(0, 0, MAX_WEARINESS), integerField(MAX_WEARINESS, MAX_WEARINESS, MAX_WEARINESS));
}

/** A Success Range character. Stored numbers are starting values; prepared ones are the ledger's replay. */
export class AdventurerModel extends LedgerModel<Schema> {
  declare replay: AdventurerReplay;
  /** Read it as `now`. */
  declare prepared: Adventurer;

  get now(): Adventurer {
    return this.replayed(this.prepared);
  }

  /** What Active Effects add now, as `all` and by id. */
  get bonus(): Record<string, number> {
    return bonusSums(this.parent);
  }

  static override defineSchema(): Schema {
    const { ArrayField, SchemaField } = foundry.data.fields;
    return {
      ...ledgerSchema(),
      fatigue: weariness(),
      corruption: weariness(),
      groups: new ArrayField(new SchemaField({ id: textField(), name: textField(), wound: textField() })),
      race: textField(),
      training: textField(),
      story: htmlField(),
    };
  }

  override prepareDerivedData(): void {
    const skills = itemsOf(this.parent, "skill");
    const gear = itemsOf(this.parent, "gear");
    const start: AdventurerStart = {
      name: this.parent.name,
      fatigue: this._source.fatigue.value,
      corruption: this._source.corruption.value,
      groups: this.groups,
      skills: skills.map((item) => {
        const { group, role, level, origin } = item.system._source;
        return { ...idAndName(item), group, role, level, origin };
      }),
      gear: gear.map((item) => {
        const { kind, quality, quantity, wear, corruption } = item.system._source;
        return {
          ...idAndName(item),
          kind,
          quality,
          quantity,
          wear: Math.min(wear.value, wear.max),
          maxWear: wear.max,
          corruption,
        };
      }),
      traits: itemsOf(this.parent, "trait").map((item) => {
        const { bonus: modifier, corruption, suits } = item.system;
        return { ...idAndName(item), modifier, corruption, suits };
      }),
    };
    this.replay = prepareReplay(this, ADVENTURER_REPLAY, start);
    const now = adventurerOf(this.replay);
    prepareQuantities(this.parent, this.replay);
    this.prepared = {
      ...now,
      gear: now.gear.filter(({ id }) => !isEmptied(this.parent.items.get(id))),
      wounds: numbered(now.wounds),
      activeEffects: () => appliedEffects(this.parent),
    };
    this.fatigue.value = this.now.fatigue;
    this.corruption.value = this.now.corruption;
    skills.forEach((item, index) => (item.system.level = this.now.skills[index]?.level ?? 0));
    for (const { id, system } of gear) system.wear.value = this.replay.value("wear", id ?? "") ?? 0;
  }
}
