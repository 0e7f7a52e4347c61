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
import { LedgerModel, ledgerSchema, type LedgerSchema } from "../../../../core/data/models/ledger-model.ts";
import { HIT_BY, MAX_ARMOUR, replayFoe, type Foe, type FoeStart } from "../../../../rules/range/combat/foe.ts";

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

  declare start: FoeStart;
  declare now: Foe;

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
    this.start = { name: this.parent.name, armour: this.armour, hitBy: this.hitBy };
    this.now = replayFoe(this.start, this.parsedLedger);
  }
}
