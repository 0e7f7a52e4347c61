import type { Adventurer, Start } from "../../rules/range/adventurer.ts";
import { MAX_WEARINESS } from "../../rules/range/odds.ts";
import { replay } from "../../rules/range/replay.ts";
import { itemsOf, naming } from "../items.ts";
import { bar, prose, text, whole, type Bar, type Prose, type Text } from "./fields.ts";
import { LedgerModel, ledgerSchema, type LedgerSchema } from "./ledger-model.ts";

type GroupField = foundry.data.fields.SchemaField<{ id: Text; name: Text; wound: Text }>;

type Schema = LedgerSchema & {
  fatigue: Bar;
  corruption: Bar;
  groups: foundry.data.fields.ArrayField<GroupField>;
  race: Text;
  training: Text;
  story: Prose;
};

function weariness(): Bar {
  return bar(whole(0, 0, MAX_WEARINESS), whole(MAX_WEARINESS, MAX_WEARINESS, MAX_WEARINESS));
}

/** A Success Range character. Stored numbers are starting values; prepared ones are the ledger's replay. */
export class AdventurerModel extends LedgerModel<Schema> {
  declare start: Start;
  declare now: Adventurer;

  static override defineSchema(): Schema {
    const { ArrayField, SchemaField } = foundry.data.fields;
    return {
      ...ledgerSchema(),
      fatigue: weariness(),
      corruption: weariness(),
      groups: new ArrayField(new SchemaField({ id: text(), name: text(), wound: text() })),
      race: text(),
      training: text(),
      story: prose(),
    };
  }

  override prepareDerivedData(): void {
    const skills = itemsOf(this.parent, "skill");
    const gear = itemsOf(this.parent, "gear");
    this.start = {
      name: this.parent.name,
      fatigue: this._source.fatigue.value,
      corruption: this._source.corruption.value,
      groups: this.groups,
      skills: skills.map((item) => {
        const { group, role, level } = item.system._source;
        return { ...naming(item), group, role, level };
      }),
      gear: gear.map((item) => {
        const { quality, quantity, wear } = item.system._source;
        return { ...naming(item), quality, quantity, wear: Math.min(wear.value, wear.max), maxWear: wear.max };
      }),
      traits: itemsOf(this.parent, "trait").map(naming),
    };
    this.now = replay(this.start, this.reading);
    this.fatigue.value = this.now.fatigue;
    this.corruption.value = this.now.corruption;
    skills.forEach((item, index) => (item.system.level = this.now.skills[index]?.level ?? 0));
    gear.forEach((item, index) => (item.system.wear.value = this.now.gear[index]?.wear ?? 0));
  }
}
