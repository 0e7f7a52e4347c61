import { appliedEffects, bonusSums } from "../../../../core/data/active-effects.ts";
import { idAndName, isEmptied, itemsOf, prepareQuantities } from "../../../../core/data/items.ts";
import { blankableField, htmlField, type BlankableField, type HtmlField } from "../../../../core/data/models/fields.ts";
import {
  LedgerModel,
  ledgerSchema,
  prepareReplay,
  type LedgerSchema,
} from "../../../../core/data/models/ledger-model.ts";
import type { Trait } from "../../../../rules/worldlines/kinds.ts";
import { DICE } from "../../../../rules/worldlines/pool.ts";
import { WORLDLINER_REPLAY, worldlinerOf, type WorldlinerReplay } from "../../../../rules/worldlines/replay.ts";
import {
  MAX_GAUGE,
  startingGauge,
  type Worldliner,
  type WorldlinerStart,
} from "../../../../rules/worldlines/worldliner.ts";

type Die = foundry.data.fields.NumberField<
  { required: true; nullable: false; initial: number; choices: number[] },
  number,
  number,
  number
>;
type GaugeField = foundry.data.fields.SchemaField<{ value: BlankableField; max: BlankableField }>;

type Schema = LedgerSchema & {
  traits: foundry.data.fields.SchemaField<Record<Trait, Die>>;
  npc: foundry.data.fields.BooleanField;
  energy: GaugeField;
  health: GaugeField;
  story: HtmlField;
};

function die(initial: number): Die {
  return new foundry.data.fields.NumberField({ required: true, nullable: false, initial, choices: [...DICE] });
}

function gauge(): GaugeField {
  return new foundry.data.fields.SchemaField({ value: blankableField(MAX_GAUGE), max: blankableField(MAX_GAUGE) });
}

/** A Worldlines character. Stored numbers are starting values; prepared ones are the ledger's replay. */
export class WorldlinerModel extends LedgerModel<Schema> {
  declare replay: WorldlinerReplay;
  /** Read it as `now`. */
  declare prepared: Worldliner;

  get now(): Worldliner {
    return this.replayed(this.prepared);
  }

  /** What Active Effects add now, as `all` and by id. */
  get bonus(): Record<string, number> {
    return bonusSums(this.parent);
  }

  static override defineSchema(): Schema {
    const { BooleanField, SchemaField } = foundry.data.fields;
    const traits = new SchemaField({ combat: die(10), wisdom: die(8), intellect: die(6), charisma: die(4) });
    return { ...ledgerSchema(), traits, npc: new BooleanField(), energy: gauge(), health: gauge(), story: htmlField() };
  }

  override prepareDerivedData(): void {
    const skills = itemsOf(this.parent, "expertise");
    const equipment = itemsOf(this.parent, "equipment");
    const start: WorldlinerStart = {
      name: this.parent.name,
      npc: this.npc,
      traits: this.traits,
      energy: startingGauge(this._source.energy),
      health: startingGauge(this._source.health),
      skills: skills.map((item) => ({
        ...idAndName(item),
        trait: item.system.trait,
        bonus: item.system._source.bonus,
      })),
      equipment: equipment.map((item) => {
        const { bonus, quantity, damage, shots, fired, heals, madeBy } = item.system._source;
        const loaded = shots ? { value: Math.max(0, shots - fired), max: shots } : null;
        return { ...idAndName(item), bonus, quantity, damage, shots: loaded, heals, madeBy };
      }),
    };
    this.replay = prepareReplay(this, WORLDLINER_REPLAY, start);
    prepareQuantities(this.parent, this.replay);
    const now = worldlinerOf(this.replay);
    this.prepared = {
      ...now,
      activeEffects: () => appliedEffects(this.parent),
      equipment: now.equipment.filter(({ id }) => !isEmptied(this.parent.items.get(id))),
    };
    this.energy.value = this.now.energy?.value ?? null;
    this.health.value = this.now.health?.value ?? null;
    skills.forEach((item, index) => (item.system.bonus = this.now.skills[index]?.bonus ?? 0));
    for (const { id, system } of equipment) system.fired = system.shots - (this.replay.value("shots", id ?? "") ?? 0);
  }
}
