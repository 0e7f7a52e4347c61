import { describe, expect, test } from "vitest";
import { draftEdit, draftMarkEdit, draftNudge } from "../../../src/rules/range/edits.ts";
import { draftTreatment, woundToTreat } from "../../../src/rules/range/first-aid.ts";
import { Hero, HIT, refusal } from "../support/hero.ts";

function stabilise(patient: Hero) {
  const healer = new Hero({ levels: { "First Aid": 3 } });
  const action = healer.action(healer.roll("First Aid", HIT, { patient }));
  patient.write(draftTreatment("Healer", woundToTreat(action, patient.now)!));
  return action;
}

const meleeRange = (hero: Hero) => hero.action(hero.roll("Melee", HIT)).range;

describe("scars", () => {
  test("one needs an active wound, and more of them than the level of any one skill in the group", () => {
    expect(refusal(() => new Hero({ levels: { Melee: -1 } }).scar("physical"))).toBe("noScar");
    const hero = new Hero({ levels: { Melee: 5, Athletics: 1, Wealth: 0 } });
    hero.wound(2);
    stabilise(hero);
    expect(refusal(() => hero.scar("physical"))).toBe("noScar");
    hero.wound();
    hero.scar("physical");
    expect(hero.now).toMatchObject({ wounds: [], scars: [{ group: "physical" }] });
  });

  test.each([
    [false, ["mental"]],
    [true, []],
  ])("with clearsAll %s it leaves wounds in %j, and lowers only its group, down to -1", (clearsAll, left) => {
    const hero = new Hero({ levels: { Melee: 2, Athletics: -1, Wealth: 2 } });
    hero.wound();
    hero.wound(1, "mental");
    hero.scar("physical", clearsAll);
    expect(hero.now.wounds.map(({ group }) => group)).toEqual(left);
    expect(["Melee", "Athletics", "Lore", "Wealth"].map((skill) => hero.level(skill))).toEqual([1, -1, 0, 2]);
  });
});

describe("first aid and wounds", () => {
  test("each roll stabilises the oldest active wound, at -1 for each already stabilised", () => {
    const hero = new Hero({ levels: { Melee: 3 } });
    hero.wound(3);
    expect([stabilise(hero).range, stabilise(hero).range]).toEqual([
      [5, 8],
      [5, 7],
    ]);
    expect(hero.now.wounds.map(({ stabilised }) => !!stabilised)).toEqual([true, true, false]);
    expect(meleeRange(hero)).toEqual([5, 7]);
  });

  test("it needs the First Aid skill and an active wound", () => {
    const patient = new Hero();
    expect(refusal(() => stabilise(patient))).toBe("noActiveWound");
    patient.wound();
    expect(refusal(() => patient.roll("Lore", HIT, { patient }))).toBe("notFirstAid");
  });

  test("a wound can be reopened, as a ruling, and named and moved", () => {
    const hero = new Hero();
    hero.wound();
    stabilise(hero);
    const { id } = hero.now.wounds[0]!;
    expect(hero.write(draftMarkEdit(hero.now, id, { reopen: true })!).gm).toBe(true);
    expect(meleeRange(hero)).toBeNull();
    hero.write(draftMarkEdit(hero.now, id, { name: "Shaken", group: "Mental" })!);
    expect(hero.now.wounds).toMatchObject([{ name: "Shaken", group: "mental" }]);
    expect(meleeRange(hero)).toEqual([5, 5]);
  });
});

describe("rests", () => {
  test("a short one lifts a point of fatigue, only in shelter and never below 0", () => {
    const hero = new Hero({ fatigue: 1 });
    const after = [false, true, true].map((sheltered) => hero.rest("short", { sheltered }) && hero.now.fatigue);
    expect(after).toEqual([1, 0, 0]);
    expect(refusal(() => hero.rest("short", { corruption: 1 }))).toBe("shortCorruption");
  });

  test("a long one clears fatigue and stabilised wounds, and moves corruption within 0 to 13", () => {
    const hero = new Hero({ fatigue: 9, corruption: 12 });
    hero.wound();
    hero.wound(1, "mental");
    stabilise(hero);
    hero.rest("long", { corruption: 3 });
    expect(hero.now).toMatchObject({ fatigue: 0, corruption: 13, wounds: [{ group: "mental" }] });
    hero.rest("long", { corruption: -2 });
    expect(hero.now.corruption).toBe(11);
  });
});

describe("edits", () => {
  test("only values that differ from the replay are written", () => {
    const { now } = new Hero({ fatigue: 3 });
    expect(draftEdit(now, { fatigue: "3", skills: { Melee: 0 } })).toBeUndefined();
    expect(draftEdit(now, { fatigue: 3, corruption: 2 })).toMatchObject({ effects: [{ type: "corruption", to: 2 }] });
  });

  test.each([
    ["blank", { fatigue: "" }],
    ["notWhole", { fatigue: 14 }],
    ["notWhole", { skills: { Melee: -2 } }],
    ["notWhole", { wear: { Axe: 3 } }],
    ["unknownSkill", { skills: { Juggling: 1 } }],
  ])("%s: %j", (code, edit) => {
    expect(refusal(() => new Hero().set(edit))).toBe(code);
  });

  test("relative edits from two tabs both count", () => {
    const hero = new Hero();
    const other = hero.tab();
    for (const tab of [hero, other]) tab.write(draftNudge("fatigue", 2)!);
    expect(hero.receive(other).now.fatigue).toBe(4);
  });

  test("the GM takes the newest wounds and the oldest experience", () => {
    const hero = new Hero();
    hero.give({ wounds: 1, group: "physical", experience: 1, reason: "Old" });
    hero.give({ wounds: 1, group: "mental", experience: 1, reason: "New" });
    hero.give({ wounds: -1, experience: -1 });
    expect(hero.now).toMatchObject({ wounds: [{ group: "physical" }], experience: [{ name: "New" }] });
  });
});
