import { HIT_BY, MAX_ARMOUR, replayFoe, type Foe, type FoeStart } from "../../rules/range/combat/foe.ts";
import { choice, prose, text, whole, type Choice, type Prose, type Text, type Whole } from "./fields.ts";
import { LedgerModel, ledgerSchema, type LedgerSchema } from "./ledger-model.ts";

type Schema = LedgerSchema & { armour: Whole; hitBy: Choice<Foe["hitBy"]>; goal: Text; threats: Text; story: Prose };

/** `armour` stays the starting value; what is left of it is in `now`. `threats` holds one stock threat a line. */
export class FoeModel extends LedgerModel<Schema> {
  declare start: FoeStart;
  declare now: Foe;

  static override defineSchema(): Schema {
    return {
      ...ledgerSchema(),
      armour: whole(0, 0, MAX_ARMOUR),
      hitBy: choice(HIT_BY, "any"),
      goal: text(),
      threats: text(),
      story: prose(),
    };
  }

  override prepareDerivedData(): void {
    this.start = { name: this.parent.name, armour: this.armour, hitBy: this.hitBy };
    this.now = replayFoe(this.start, this.reading);
  }
}
