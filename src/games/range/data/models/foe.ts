import { prepareQuantities, startingQuantities } from "../../../../core/data/items.ts";
import {
  choiceField,
  htmlField,
  integerField,
  textField,
  type ChoiceField,
  type HtmlField,
  type IntegerField,
  type TextField,
} from "../../../../core/data/models/fields.ts";
import {
  LedgerModel,
  ledgerSchema,
  prepareReplay,
  type LedgerSchema,
} from "../../../../core/data/models/ledger-model.ts";
import {
  FOE_REPLAY,
  foeOf,
  HIT_BY,
  MAX_ARMOUR,
  type Foe,
  type FoeReplay,
  type FoeStart,
} from "../../../../rules/range/combat/foe.ts";

type Schema = LedgerSchema & {
  armour: IntegerField;
  hitBy: ChoiceField<Foe["hitBy"]>;
  goal: TextField;
  threats: TextField;
  story: HtmlField;
};

/** A Success Range foe. `armour` stays the starting value; what is left of it is in `now`. `threats` holds one stock threat a line. */
export class FoeModel extends LedgerModel<Schema> {
  static override LOCALIZATION_PREFIXES = ["FF.Model.Foe"];

  declare replay: FoeReplay;
  /** Read it as `now`. */
  declare prepared: Foe;

  get now(): Foe {
    return this.replayed(this.prepared);
  }

  static override defineSchema(): Schema {
    return {
      ...ledgerSchema(),
      armour: integerField(0, 0, MAX_ARMOUR),
      hitBy: choiceField("HitBy", HIT_BY, "any"),
      goal: textField(),
      threats: textField(),
      story: htmlField(),
    };
  }

  override prepareDerivedData(): void {
    const start: FoeStart = {
      name: this.parent.name,
      armour: this.armour,
      hitBy: this.hitBy,
      gear: startingQuantities(this.parent),
    };
    this.replay = prepareReplay(this, FOE_REPLAY, start);
    this.prepared = foeOf(this.replay);
    prepareQuantities(this.parent, this.replay);
  }
}
