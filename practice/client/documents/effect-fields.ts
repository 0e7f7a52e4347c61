import { isPlainObject, recordsIn, type Source } from "../../common/objects.ts";
import * as fields from "../data/fields/index.ts";
import type { Fields } from "../data/fields/schema.ts";
import { TypeDataModel } from "../data/type-data-model.ts";
import { generation } from "../generation.ts";
import { referenceField } from "./common-fields.ts";

// An Active Effect's changes and duration, which v14 stores otherwise than v13.

/** v14's change types, in the order of v13's modes. */
export const CHANGE_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];
const UNITS = ["years", "months", "days", "hours", "minutes", "seconds", "rounds", "turns"];

function count(): fields.NumberField {
  return new fields.NumberField({ required: true, integer: true, min: 0, initial: null });
}

function changesField(own: Fields): fields.ArrayField {
  const key = new fields.StringField({ required: true });
  return new fields.ArrayField(new fields.SchemaField({ key, ...own, priority: new fields.NumberField() }));
}

export class ActiveEffectTypeDataModel extends TypeDataModel {
  static override defineSchema(): Fields {
    const word = (initial: string): fields.StringField =>
      new fields.StringField({ required: true, blank: false, initial });
    const value = new fields.AnyField({ required: true, nullable: true, initial: "" });
    return { changes: changesField({ type: word("add"), value, phase: word("initial") }) };
  }
}

export function effectFields(): Fields {
  const combat = referenceField("Combat");
  if (generation === 13) {
    const mode = new fields.NumberField({ required: true, nullable: false, integer: true, initial: 2 });
    const counts = ["startTime", "seconds", "rounds", "turns", "startRound", "startTurn"].map(
      (name) => [name, count()] as const,
    );
    return {
      changes: changesField({ value: new fields.StringField({ required: true }), mode }),
      duration: new fields.SchemaField({ combat, ...Object.fromEntries(counts) }),
    };
  }
  return {
    start: new fields.SchemaField({ combat, round: count(), turn: count() }, { nullable: true, initial: null }),
    duration: new fields.SchemaField({
      value: count(),
      units: new fields.StringField({ required: true, choices: UNITS, initial: "seconds" }),
      expiry: new fields.StringField({ required: true, blank: false, nullable: true, initial: null }),
      expired: new fields.BooleanField(),
    }),
  };
}

/** v14 reads an effect that v13 saved. */
export function migrateEffect({ changes, ...source }: Source): Source {
  if (generation === 13) return changes ? { ...source, changes } : source;
  if (changes) {
    const typed = recordsIn(changes).map(({ mode = 2, ...change }) => ({
      type: CHANGE_TYPES[Number(mode)],
      ...change,
    }));
    source.system = { ...Object(source.system), changes: typed } as Source;
  }
  const { duration } = source;
  const units = isPlainObject(duration) && UNITS.find((unit) => typeof duration[unit] === "number");
  return units ? { ...source, duration: { value: duration[units], units } } : source;
}
