import { expect, test } from "vitest";
import { draftSeal, draftStrike } from "../../../src/rules/range/help.ts";
import { helpDue } from "../../../src/rules/range/allowed.ts";
import type { Dice } from "../../../src/rules/range/odds.ts";
import { modifierTotal } from "../../../src/rules/range/totals.ts";
import { Hero, HIT, MISS, NEAR, refusal, type Sheet } from "../support/hero.ts";

function failed(dice: Dice, sheet: Sheet = { levels: { Melee: 2 } }) {
  const hero = new Hero();
  const helpers = [new Hero(sheet), new Hero(sheet), new Hero(sheet)] as const;
  const roll = hero.roll("Melee", dice);
  const action = () => hero.action(roll, ...helpers);
  return { hero, helpers, roll, action, parts: () => action().helpers.map(({ part }) => part) };
}

test("the first helper does not roll, and the wider range can make a critical", () => {
  const { helpers, action } = failed([3, 3]);
  expect(helpers[0].help(action())).not.toHaveProperty("throw");
  expect(action()).toMatchObject({ outcome: "helped", range: [5, 6], critical: true });
  expect(helpDue(action(), helpers[1].uuid)).toBeUndefined();
});

test("later helpers roll at -1 for each before them, failed ones too, and any success saves it", () => {
  const { helpers, action, parts } = failed(MISS);
  helpers[0].help(action());
  helpers[1].help(action(), [3, 4]);
  expect(action().outcome).toBe("open");
  helpers[2].help(action(), HIT);
  expect(action().helps.map((help) => help.throw && modifierTotal(help.throw.modifiers))).toEqual([undefined, 1, 0]);
  expect([action().outcome, parts()]).toEqual(["helped", ["bonus", "failed", "saved"]]);
});

test("a helper has their own skill, wounds, weariness and doubles, which make no critical", () => {
  const { hero, helpers, action } = failed(MISS, { fatigue: 7, levels: { Lore: 2 } });
  const [first, second, third] = helpers;
  first.help(action());
  expect(refusal(() => second.help(action(), HIT, { skill: "Wealth" }))).toBe("wealthHelps");
  third.wound(1, "mental");
  third.help(action(), [3, 3], { skill: "Lore", modifier: 1 });
  expect(action()).toMatchObject({ outcome: "helped", critical: false });
  expect(modifierTotal(action().helps[1]!.throw!.modifiers)).toBe(1);
  expect([third.level("Lore"), third.now.wounds.length]).toEqual([3, 2]);
  expect([first.now.wounds, hero.now.wounds]).toEqual([[], []]);
});

test("each character helps once, never themselves, and not after a choice", () => {
  const { hero, helpers, roll, action } = failed(MISS);
  const due = () => [hero, helpers[0], helpers[1]].map(({ uuid }) => helpDue(action(), uuid));
  expect(due()).toEqual([undefined, "bonus", "bonus"]);
  helpers[0].help(action());
  expect(due()).toEqual([undefined, undefined, "roll"]);
  hero.choose(roll, "giveUp", {}, ...helpers);
  expect(due()).toEqual([undefined, undefined, undefined]);
});

test("a struck help counts for nothing, and cannot be given again", () => {
  const { hero, helpers, action } = failed(NEAR);
  const help = helpers[0].help(action());
  hero.write(draftStrike(action(), action().helps[0]!));
  expect(action()).toMatchObject({ outcome: "open", range: [5, 5] });
  helpers[0].undo(help);
  expect(helpers.map(({ uuid }) => helpDue(action(), uuid))).toEqual([undefined, "bonus", "bonus"]);
});

test("of helps that saw none, the earliest gives the +1 and the other owes a roll", () => {
  const { helpers, action, parts } = failed(MISS);
  const unhelped = action();
  helpers[1].help(unhelped);
  helpers[0].help(unhelped);
  expect(action().helpers).toMatchObject([{ name: helpers[1].uuid }, { name: helpers[0].uuid }]);
  expect([action().range, parts()]).toEqual([
    [5, 6],
    ["bonus", "owes"],
  ]);
  helpers[0].help(action(), NEAR);
  expect([action().outcome, parts()]).toEqual(["helped", ["bonus", "saved"]]);
});

test("a choice beats a help that it did not see, even an earlier one", () => {
  const { hero, helpers, roll, action } = failed(NEAR);
  helpers[0].help(action());
  hero.choose(roll, "push");
  expect(action()).toMatchObject({ outcome: "push", range: [5, 5], helpers: [] });
  expect(hero.now.fatigue).toBe(1);
});

test("a seal outlives the helper, blocks their undo, and keeps a stale tab from paying", () => {
  const { hero, helpers, roll, action } = failed(NEAR);
  const stale = hero.tab();
  const help = helpers[0].help(action());
  expect([hero.action(roll).outcome, helpers[0].blockers(help, hero)]).toEqual(["open", []]);
  const seal = hero.write(draftSeal(action()));
  stale.choose(roll, "push");
  expect(hero.receive(stale).action(roll)).toMatchObject({ outcome: "helped", range: [5, 6] });
  expect([hero.now.fatigue, helpers[0].blockers(help, hero)]).toEqual([0, [seal]]);
});
