import {
  blankableField,
  choiceField,
  integerField,
  textField,
  type BlankableField,
  type ChoiceField,
  type IntegerField,
  type TextField,
} from "../../../../core/data/models/fields.ts";
import { itemSchema, MAX_QUANTITY, type ItemSchema } from "../../../../core/data/models/item.ts";
import { TRAITS, type Trait } from "../../../../rules/worldlines/kinds.ts";
import { MAX_BONUS, MAX_GAUGE } from "../../../../rules/worldlines/worldliner.ts";

type ExpertiseSchema = ItemSchema & { trait: ChoiceField<Trait>; bonus: IntegerField; origin: TextField };

/** A Worldlines skill or specialty. `bonus` is stored as the starting value, and prepared as its actor's replay. `origin` is its id among the fifteen. */
export class ExpertiseModel extends foundry.abstract.TypeDataModel<ExpertiseSchema, Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["FF.Model.Expertise"];

  static override defineSchema(): ExpertiseSchema {
    return {
      ...itemSchema(),
      trait: choiceField("WorldTrait", TRAITS, "intellect"),
      bonus: integerField(0, -MAX_BONUS, MAX_BONUS),
      origin: textField(),
    };
  }
}

type EquipmentSchema = ItemSchema & {
  bonus: IntegerField;
  quantity: IntegerField;
  damage: BlankableField;
  shots: IntegerField;
  fired: IntegerField;
  heals: IntegerField;
  madeBy: TextField;
  person: TextField;
};

/** `shots` is what a full weapon holds. `quantity` and the shots `fired` are stored as starting values, and prepared as its actor's replay. */
export class EquipmentModel extends foundry.abstract.TypeDataModel<EquipmentSchema, Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["FF.Model.Equipment"];

  static override defineSchema(): EquipmentSchema {
    return {
      ...itemSchema(),
      bonus: integerField(1, -MAX_BONUS, MAX_BONUS),
      quantity: integerField(1, 0, MAX_QUANTITY),
      damage: blankableField(MAX_GAUGE),
      shots: integerField(0, 0, MAX_GAUGE),
      fired: integerField(0, 0, MAX_GAUGE),
      heals: integerField(0, 0, MAX_GAUGE),
      madeBy: textField(),
      person: textField(),
    };
  }
}
