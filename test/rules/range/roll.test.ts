import { describe, expect, test } from "vitest";
import { draftAmend, draftRuling } from "../../../src/rules/range/corrections.ts";
import { helpDue } from "../../../src/rules/range/allowed.ts";
import { Hero, HIT, MISS, NEAR, refusal } from "../support/hero.ts";

describe("the roll", () => {
  test.each([
    [-2, null],
    [0, [5, 5]],
    [3, [5, 8]],
    [30, [5, 12]],
  ])("a modifier of %i gives the range %j", (modifier, range) => {
    const hero = new Hero();
    expect(hero.action(hero.roll("Melee", HIT, { modifier })).range).toEqual(range);
  });

  test("an empty range is still rolled, and can wound and teach", () => {
    const hero = new Hero({ fatigue: 7 });
    expect(hero.action(hero.roll("Melee", [3, 3], { modifier: -1 })).outcome).toBe("open");
    expect([hero.level("Melee"), hero.now.wounds.length]).toEqual([1, 1]);
  });

  test("distinct sources stack, and one named twice counts once", () => {
    const hero = new Hero({ levels: { Melee: 3 } });
    hero.wound(2);
    hero.wound(1, "mental");
    hero.give({ experience: 1 });
    const circumstances = [{ value: 1 }, { value: 1 }, { value: -1 }];
    const brought = { gear: ["Axe", "idAxe", "Mail", "Knife"], traits: ["stout"], experience: true };
    const roll = hero.roll("melee", HIT, { circumstances, modifier: "+2", ...brought });
    expect(roll.throw.modifiers.map(({ source, value }) => `${source} ${value}`).join(", ")).toBe(
      "level 3, wounds -2, circumstance 1, circumstance 1, circumstance -1, circumstance 2, gear 1, gear -1, trait 1, experience 1",
    );
    expect(hero.action(roll).range).toEqual([5, 11]);
  });

  test("what a roll causes, and what happens after it, affects later rolls only", () => {
    const hero = new Hero({ fatigue: 7 });
    const roll = hero.roll("Melee", [3, 3]);
    hero.set({ fatigue: 0, skills: { Melee: 6 } });
    expect(hero.action(roll)).toMatchObject({ outcome: "open", range: [5, 5], roll: { throw: { fatigue: 7 } } });
    expect(hero.action(hero.roll("Melee", HIT)).range).toEqual([5, 10]);
  });

  test("fatigue wounds the rolled skill's group, on a success too, and corruption changes no number", () => {
    const hero = new Hero({ fatigue: 6, corruption: 13 });
    expect(hero.action(hero.roll("Lore", HIT)).outcome).toBe("success");
    hero.roll("Melee", NEAR);
    expect(hero.now).toMatchObject({ fatigue: 6, corruption: 13, wounds: [{ group: "mental", name: "Distracted" }] });
  });

  test("doubles are held against the unmodified level", () => {
    const hero = new Hero({ levels: { Melee: 2, Lore: 3 } });
    hero.roll("Melee", [3, 3], { modifier: 5 });
    hero.roll("Lore", [3, 3], { modifier: -5 });
    expect([hero.level("Melee"), hero.level("Lore"), hero.now.experience.length]).toEqual([3, 3, 1]);
  });

  test("an experience is used up, oldest first", () => {
    const hero = new Hero();
    for (const reason of ["First", "Second"]) hero.give({ experience: 1, reason });
    const oldest = hero.now.experience[0]!.id;
    expect(hero.action(hero.roll("Melee", NEAR, { experience: true })).outcome).toBe("success");
    expect(hero.now.experience).toMatchObject([{ name: "Second" }]);
    expect(refusal(() => hero.roll("Melee", NEAR, { experience: oldest }))).toBe("spentExperience");
  });

  test.each<[string, object]>([
    ["blank", { modifier: " " }],
    ["notWhole", { modifier: "two" }],
    ["notWhole", { modifier: 1.5 }],
    ["notWhole", { modifier: NaN }],
    ["notWhole", { modifier: 100 }],
    ["notList", { gear: "Axe" }],
    ["unknownItem", { traits: ["Axe"] }],
    ["noExperience", { experience: true }],
    ["notText", { text: 5 }],
    ["tooLong", { text: "x".repeat(2001) }],
  ])("bad input is refused as %s (case %#)", (code, options) => {
    expect(refusal(() => new Hero().roll("Melee", HIT, options))).toBe(code);
  });

  test("an unknown skill and a face of 7 are refused", () => {
    expect(refusal(() => new Hero().roll("Juggling", HIT))).toBe("unknownSkill");
    expect(refusal(() => new Hero().roll("Melee", [7, 1]))).toBe("unwritable");
  });
});

describe("the failure options", () => {
  test.each([
    ["hard", { text: "My hat" }, {}],
    ["hard", { item: "Mail" }, { gear: [{ wear: 0 }, { wear: 1 }, { wear: 0 }] }],
    ["twist", { text: "Bees" }, { experience: [{ name: "Bees" }] }],
    ["push", {}, { fatigue: 5 }],
    ["giveUp", {}, {}],
  ] as const)("%s with %j has its price, and cancels no wound", (option, options, price) => {
    const hero = new Hero({ fatigue: 4 });
    const roll = hero.roll("Melee", MISS);
    const before = hero.now;
    hero.choose(roll, option, options);
    expect(hero.now).toMatchObject({ ...before, wounds: [{ group: "physical" }], ...price });
    expect(hero.action(roll)).toMatchObject({ outcome: option, critical: false });
    expect(refusal(() => hero.choose(roll, "giveUp"))).toBe("notOpen");
  });

  test("a hard success needs a cost, a twist its trouble, and a success no option", () => {
    const hero = new Hero();
    const roll = hero.roll("Melee", MISS);
    expect(refusal(() => hero.choose(roll, "hard", { text: " " }))).toBe("noCost");
    expect(refusal(() => hero.choose(roll, "twist"))).toBe("blank");
    expect(refusal(() => hero.choose(hero.roll("Melee", HIT), "push"))).toBe("notOpen");
  });

  test("broken gear takes no wear and gives no bonus, but bad gear stays bad", () => {
    const hero = new Hero({ levels: { Melee: 2 } });
    hero.set({ wear: { Axe: 2, Knife: 2 } });
    const roll = hero.roll("Melee", MISS, { gear: ["Axe", "Knife"] });
    expect(hero.action(roll).range).toEqual([5, 6]);
    expect(refusal(() => hero.choose(roll, "hard", { item: "Axe" }))).toBe("broken");
  });

  test("nobody pushes at fatigue 13", () => {
    const hero = new Hero({ fatigue: 12, levels: { Melee: 5 } });
    hero.choose(hero.roll("Melee", MISS), "push");
    expect(refusal(() => hero.choose(hero.roll("Melee", MISS), "push"))).toBe("exhausted");
  });

  test("nobody pushes with an empty range, until help opens it", () => {
    const [hero, helper] = [new Hero(), new Hero()];
    const roll = hero.roll("Melee", MISS, { modifier: -1 });
    expect(refusal(() => hero.choose(roll, "push"))).toBe("emptyRange");
    helper.help(hero.action(roll));
    hero.choose(roll, "push", {}, helper);
    expect(hero.action(roll, helper).outcome).toBe("push");
  });
});

describe("Wealth", () => {
  test("a failure costs a level, offers nothing, and neither gives nor suffers a wound", () => {
    const hero = new Hero({ fatigue: 13, levels: { Wealth: 2 } });
    hero.wound();
    const roll = hero.roll("Wealth", MISS);
    expect(hero.action(roll)).toMatchObject({ outcome: "overspent", range: [5, 7] });
    expect([hero.level("Wealth"), hero.now.wounds.length]).toEqual([1, 1]);
    expect(refusal(() => hero.choose(roll, "giveUp"))).toBe("notOpen");
    expect(helpDue(hero.action(roll), "Actor.other")).toBeUndefined();
  });

  test("with an empty range there is no roll", () => {
    expect(refusal(() => new Hero({ levels: { Wealth: 2 } }).roll("Wealth", HIT, { modifier: -3 }))).toBe(
      "beyondMeans",
    );
  });

  test.each([
    [2, HIT, 2],
    [2, [6, 6], 2],
    [2, [3, 3], 3],
    [2, [1, 1], 1],
    [-1, MISS, -1],
    [-1, [1, 1], -1],
  ] as const)("at level %i, %j leaves level %i", (level, dice, expected) => {
    const hero = new Hero({ levels: { Wealth: level } });
    hero.roll("Wealth", dice, { modifier: 1 });
    expect(hero.level("Wealth")).toBe(expected);
  });

  test("a correction gives the level back, or takes it, once", () => {
    const hero = new Hero({ levels: { Wealth: 2 } });
    const roll = hero.roll("Wealth", [3, 5]);
    const levels = [
      () => draftAmend(hero.action(roll), hero.now, { modifier: 1 }),
      () => draftAmend(hero.action(roll), hero.now, { modifier: 1 }),
      () => draftRuling(hero.action(roll), hero.now, "failure", ""),
    ].map((draft) => hero.write(draft()) && hero.level("Wealth"));
    expect(levels).toEqual([2, 2, 1]);
  });
});

describe("corrections", () => {
  test("an amendment keeps the dice, and waits for a choice to be undone", () => {
    const hero = new Hero();
    const roll = hero.roll("Melee", [3, 3]);
    const amend = () => hero.write(draftAmend(hero.action(roll), hero.now, { modifier: 1 }));
    const choice = hero.choose(roll, "push");
    expect(refusal(amend)).toBe("settledAmend");
    hero.undo(choice);
    amend();
    expect(hero.action(roll)).toMatchObject({ outcome: "success", range: [5, 6], critical: true });
  });

  test("a roll takes one late experience, and not the one that it gave", () => {
    const hero = new Hero({ levels: { Melee: 1 } });
    const roll = hero.roll("Melee", [1, 1]);
    const spend = (index: number) => {
      hero.write(draftAmend(hero.action(roll), hero.now, { experience: hero.now.experience[index]!.id }));
    };
    hero.give({ experience: 2 });
    expect(refusal(() => spend(0))).toBe("ownExperience");
    spend(1);
    expect([hero.action(roll).range, hero.now.experience.length]).toEqual([[5, 7], 2]);
    expect(refusal(() => spend(1))).toBe("oneExperience");
  });

  test("the GM's latest ruling beats the dice and a choice, whose price stays paid", () => {
    const hero = new Hero();
    const [hit, miss] = [hero.roll("Melee", HIT), hero.roll("Melee", MISS)];
    const rule = (roll: typeof hit, outcome: string) => {
      hero.write(draftRuling(hero.action(roll), hero.now, outcome, ""));
      return hero.action(roll).outcome;
    };
    hero.choose(miss, "push");
    expect([rule(hit, "failure"), rule(miss, "failure"), rule(miss, "success")]).toEqual([
      "failure",
      "failure",
      "success",
    ]);
    expect(hero.now.fatigue).toBe(1);
  });
});

test("an amendment is a modifier or an experience, never both", () => {
  const hero = new Hero();
  hero.give({ experience: 1 });
  const action = hero.action(hero.roll("Melee", MISS));
  expect(refusal(() => draftAmend(action, hero.now, { experience: true, modifier: 2 }))).toBe("notBoth");
});

test("an amendment or a ruling cannot be undone from under a later ruling or choice", () => {
  const hero = new Hero({ levels: { Wealth: 3, Melee: 2 } });
  const purchase = hero.roll("Wealth", [4, 5]);
  const amend = hero.write(draftAmend(hero.action(purchase), hero.now, { modifier: 1 }));
  const rule = (outcome: string) => hero.write(draftRuling(hero.action(purchase), hero.now, outcome, undefined));
  const [first, second] = [rule("failure"), rule("success")];
  expect([hero.blockers(amend), hero.blockers(first), hero.blockers(purchase)]).toEqual([
    [first, second],
    [second],
    [],
  ]);

  const blow = hero.roll("Melee", [3, 4]);
  const harder = hero.write(draftAmend(hero.action(blow), hero.now, { modifier: -1 }));
  const choice = hero.choose(blow, "giveUp");
  expect(hero.blockers(harder)).toEqual([choice]);
});
