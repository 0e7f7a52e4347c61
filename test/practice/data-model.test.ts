import { expect, test } from "vitest";
import { DataModel } from "../../practice/client/data/data-model.ts";
import * as fields from "../../practice/client/data/fields/index.ts";
import type { Source } from "../../practice/common/objects.ts";
import { ForcedDeletion, ForcedReplacement } from "../../practice/common/operators.ts";

class Hero extends DataModel {
  declare tags: Set<string>;

  static override defineSchema() {
    const count = () =>
      new fields.NumberField({ required: true, nullable: false, integer: true, min: 0, max: 9, initial: 1 });
    const wound = new fields.SchemaField({ depth: count(), note: new fields.StringField({ required: true }) });
    return {
      level: count(),
      mood: new fields.StringField({ choices: ["calm", "grim"], initial: "calm" }),
      tags: new fields.SetField(new fields.StringField()),
      wounds: new fields.TypedObjectField(wound, { validateKey: (key: string) => key !== "banned" }),
    };
  }

  static override migrateData(source: Source) {
    if ("rank" in source) source.level = source.rank;
    return super.migrateData(source);
  }
}

test("fills in, casts, rounds and clamps, and drops what the schema lacks", () => {
  const hero = new Hero({ level: "12.4", tags: [" a "], stray: 1, wounds: { banned: {}, cut: { depth: 2.6 } } });
  expect(hero.toObject()).toEqual({ level: 9, mood: "calm", tags: ["a"], wounds: { cut: { depth: 3, note: "" } } });
  expect(hero.tags).toEqual(new Set(["a"]));
});

test("refuses an invalid update and keeps its data", () => {
  const hero = new Hero();
  expect(() => hero.updateSource({ level: 2, mood: "giddy" })).toThrow("mood: giddy is not a valid choice");
  expect(() => hero.updateSource({ level: "abc" })).toThrow("level: must be a finite number");
  expect(() => hero.updateSource({ level: new ForcedDeletion() })).toThrow("level: may not be undefined");
  expect(hero.toObject()).toEqual(new Hero().toObject());
});

test("migrates a partial update, and returns only what differs", () => {
  const hero = new Hero({ mood: "grim", wounds: { cut: { depth: 4 } } });
  expect(hero.updateSource({ rank: 5, mood: "grim", "wounds.cut.note": "deep", "wounds.burn": {} })).toEqual({
    level: 5,
    wounds: { cut: { note: "deep" }, burn: { depth: 1, note: "" } },
  });
  expect(hero.toObject()).toMatchObject({ mood: "grim", wounds: { cut: { depth: 4, note: "deep" } } });
});

test("deletes and replaces with operators, or with recursive: false", () => {
  const hero = new Hero({ wounds: { cut: { depth: 4 }, burn: {} } });
  hero.updateSource({ "wounds.burn": new ForcedDeletion(), "wounds.cut": new ForcedReplacement({ note: "new" }) });
  expect(hero.toObject().wounds).toEqual({ cut: { depth: 1, note: "new" } });
  hero.updateSource({ wounds: { bite: {} } }, { recursive: false });
  expect(hero.toObject().wounds).toEqual({ bite: { depth: 1, note: "" } });
  expect(() => hero.updateSource({ "wounds.-=bite": null })).toThrow("deprecated in v14");
});
