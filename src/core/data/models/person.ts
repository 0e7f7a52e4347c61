import { choiceField, htmlField, textField, type ChoiceField, type HtmlField, type TextField } from "./fields.ts";
import { LedgerModel, ledgerSchema, type LedgerSchema } from "./ledger-model.ts";

export const ATTITUDES = ["hostile", "wary", "neutral", "friendly", "loyal"] as const;
export type Attitude = (typeof ATTITUDES)[number];

type Schema = LedgerSchema & { attitude: ChoiceField<Attitude>; story: HtmlField; notes: TextField };

/** Someone in the story who is not a foe, in either game. Players read `story`, and only a GM sees `notes`. */
export class PersonModel extends LedgerModel<Schema> {
  static override LOCALIZATION_PREFIXES = ["FF.Model.Person"];

  static override defineSchema(): Schema {
    return {
      ...ledgerSchema(),
      attitude: choiceField("Person.attitudes", ATTITUDES, "neutral"),
      story: htmlField(),
      notes: textField(),
    };
  }
}
