import { describe, expect, test } from "vitest";
import { parseOptions } from "../../../src/rules/options.ts";
import { CHECK_OPTIONS, draftCheck, setUpCheck, type CheckOptions } from "../../../src/rules/worldlines/check.ts";
import { readDifficulty } from "../../../src/rules/worldlines/difficulty.ts";
import { draftGaugeNudge, draftLift, draftStatus, draftWorldlinerEdit } from "../../../src/rules/worldlines/edits.ts";
import {
  draftBonusAmend,
  draftCheckRuling,
  draftConsequence,
  draftLoanSeal,
} from "../../../src/rules/worldlines/follow-ups.ts";
import type { Check } from "../../../src/rules/worldlines/kinds.ts";
import { keptOf, sidesOf } from "../../../src/rules/worldlines/pool.ts";
import { mayAugment } from "../../../src/rules/worldlines/result.ts";
import { isOneOfEach } from "../../../src/rules/worldlines/worldliner.ts";
import { draftReveal, refusal } from "../support/hero.ts";
import { Player } from "./support/player.ts";

const setUp = (skill: string, options: CheckOptions = {}) =>
  setUpCheck(new Player().now, skill, parseOptions(CHECK_OPTIONS, options));

describe("a check", () => {
  test("adds training, each piece of equipment once, and circumstances", () => {
    const player = new Player();
    const check = player.check("stealth", [3], { equipment: ["Cloak", "idCloak"], bonus: "−2" });
    expect(check.bonuses.map(({ source, value }) => `${source} ${value}`)).toEqual([
      "training 2",
      "equipment 1",
      "circumstance -2",
    ]);
    expect(player.result(check)).toMatchObject({ total: 4, outcome: "partial" });
    expect(setUp("Wisdom").pool).toMatchObject({ die: 8, bonus: 0 });
  });

  test("keeps the bonus that it was rolled with", () => {
    const player = new Player();
    const check = player.check("Stealth", [3]);
    player.write(draftWorldlinerEdit(player.now, { skills: { Stealth: 5 } }));
    expect([player.result(check).total, player.result(player.check("Stealth", [3])).total]).toEqual([5, 8]);
  });

  test("rolls one die when advantage meets disadvantage", () => {
    expect(sidesOf(setUp("Stealth", { advantage: true }).pool)).toEqual([8, 8]);
    expect(sidesOf(setUp("Stealth", { advantage: true, disadvantage: true }).pool)).toEqual([8]);
  });

  test("starts from the standing TD, and a new TD brings its own partial number", () => {
    const standing = { td: 9, partial: 2 };
    expect(readDifficulty({})).toEqual({ td: 6, partial: 4 });
    expect(readDifficulty({}, standing)).toEqual(standing);
    expect(readDifficulty({ td: "9" }, standing)).toEqual({ td: 9, partial: 6 });
    expect(readDifficulty({ partial: 7 }, standing)).toEqual({ td: 9, partial: 7 });
  });

  test.each<[string, CheckOptions, string]>([
    ["Juggling", {}, "unknownSkillOrTrait"],
    ["Stealth", { td: 0 }, "notWhole"],
    ["Stealth", { td: NaN }, "notWhole"],
    ["Stealth", { td: " " }, "blank"],
    ["Stealth", { td: 6, partial: 7 }, "notWhole"],
    ["Stealth", { bonus: 1.5 }, "notWhole"],
    ["Stealth", { equipment: ["Flare"] }, "unknownItem"],
  ])("of %s with %o is refused", (skill, options, code) => {
    expect(refusal(() => setUp(skill, options))).toBe(code);
  });

  test("is amended with its dice kept, and each ruling changes only what it names", () => {
    const player = new Player();
    const check = player.check("wisdom", [3]);
    const outcomes = [
      () => draftBonusAmend(player.result(check), 1, "Cover"),
      () => draftCheckRuling(player.result(check), { td: 4 }),
      () => draftCheckRuling(player.result(check), { failure: true }),
      () => draftCheckRuling(player.result(check), { failure: false }),
    ].map((draft) => player.write(draft()) && player.result(check).outcome);
    expect(outcomes).toEqual(["partial", "success", "failure", "success"]);
    expect(player.result(check)).toMatchObject({ faces: [3], total: 4 });
    expect(draftCheckRuling(player.result(check), { td: 4, failure: false })).toBeUndefined();
    expect(refusal(() => draftBonusAmend(player.result(check), 0, ""))).toBe("noChange");
  });
});

describe("augmentation", () => {
  function lent(face: number, own = [3], options: CheckOptions = {}) {
    const [player, friend] = [
      new Player(),
      new Player({ traits: { combat: 4, wisdom: 10, intellect: 8, charisma: 6 } }),
    ];
    const check = player.check("Stealth", own, options);
    const augment = friend.write(friend.draftLoan(player.result(check), face));
    return { player, friend, check, augment, read: () => player.result(check, friend) };
  }

  test("lends the same Trait's die, without the lender's training, and takes only one", () => {
    const { read } = lent(5);
    expect(read()).toMatchObject({ loan: { trait: "wisdom", die: 10 }, total: 7 });
    expect(mayAugment(read())).toBe(false);
  });

  test("is untouched by disadvantage", () => {
    const { pool, faces, total } = lent(5, [7, 2], { disadvantage: true }).read();
    expect([keptOf(pool, faces), total]).toEqual([[false, false, true], 7]);
  });

  test("adds the bonuses once when the dice are added, and counts for nothing when vetoed", () => {
    const { player, read } = lent(5);
    player.write(draftCheckRuling(read(), { sum: true }));
    expect(read().total).toBe(10);
    const veto = player.write(draftCheckRuling(read(), { veto: true }));
    expect([read().total, mayAugment(read())]).toEqual([5, false]);
    player.undo(veto);
    expect(read().total).toBe(10);
  });

  test("goes to the earliest of two at once, even when the later is better", () => {
    const { player, friend, check, augment } = lent(4);
    const late = new Player();
    late.write(late.draftLoan(player.result(check), 8));
    expect(player.result(check, late, friend).total).toBe(6);
    friend.undo(augment);
    expect(player.result(check, late, friend).total).toBe(10);
  });

  test("outlives the lender once it is sealed", () => {
    const { player, friend, check, augment, read } = lent(5);
    expect(player.result(check).total).toBe(5);
    const seal = player.write(draftLoanSeal(read()));
    expect(player.result(check).total).toBe(7);
    expect(friend.blockers(augment, player)).toEqual([seal]);
    expect(draftLoanSeal(read())).toBeUndefined();
  });

  test("is not offered on a failure, an undone check, or a copy's", () => {
    const player = new Player();
    const [open, failed, undone] = [1, 2, 3].map((face) => player.check("Stealth", [face])) as [Check, Check, Check];
    player.write(draftCheckRuling(player.result(failed), { failure: true }));
    player.undo(undone);
    expect([open, failed, undone].map((check) => mayAugment(player.result(check)))).toEqual([true, false, false]);
    expect(mayAugment(new Player({}, undefined, player.ledger.stored).result(open))).toBe(false);
  });
});

describe("a consequence", () => {
  const open = (player: Player) => player.now.consequences.map(({ name }) => name);

  test("needs less than a full success, can be rewritten, and falls with its check", () => {
    const player = new Player();
    expect(refusal(() => draftConsequence(player.result(player.check("wisdom", [6])), "Seen"))).toBe("noConsequence");
    const check = player.check("wisdom", [5]);
    for (const text of ["Seen", "Heard"]) player.write(draftConsequence(player.result(check), text));
    expect(open(player)).toEqual(["Heard"]);
    player.undo(check);
    expect(open(player)).toEqual([]);
  });

  test("saved from two tabs is undone by one undo", () => {
    const player = new Player();
    const check = player.check("wisdom", [5]);
    const stale = player.tab();
    const [noted] = [player, stale].map((tab) => tab.write(draftConsequence(tab.result(check), "Seen")));
    player.receive(stale).undo(noted!);
    expect(open(player)).toEqual([]);
  });

  test("of a blind check waits for the reveal, as its Energy does", () => {
    const player = new Player();
    const hide = { mode: "blind", user: "player" } as const;
    const check = player.write(draftCheck(setUp("wisdom", { attack: true }), [1], false, { hide })) as Check;
    player.write(draftConsequence(player.result(check), "Seen"));
    expect([open(player), player.now.energy?.value, mayAugment(player.result(check))]).toEqual([[], 4, false]);
    player.write(draftReveal(check));
    expect([open(player), player.now.energy?.value, mayAugment(player.result(check))]).toEqual([["Seen"], 2, true]);
  });
});

describe("a character", () => {
  test("is warned about unless the dice are one of each", () => {
    expect(isOneOfEach({ traits: { combat: 4, wisdom: 10, intellect: 8, charisma: 6 } })).toBe(true);
    expect(isOneOfEach({ traits: { combat: 4, wisdom: 10, intellect: 8, charisma: 8 } })).toBe(false);
  });

  test("has gauges that stay within their maximum, and none without one", () => {
    const player = new Player();
    const nudged = [3, -9].map(
      (by) => player.write(draftGaugeNudge(player.now, "energy", by)) && player.now.energy?.value,
    );
    expect(nudged).toEqual([4, 0]);
    expect(refusal(() => draftWorldlinerEdit(player.now, { energy: 5 }))).toBe("notWhole");
    expect(refusal(() => draftWorldlinerEdit(player.now, { health: 1 }))).toBe("untracked");
  });

  test("has each status once, until it is lifted", () => {
    const player = new Player();
    const added = player.write(draftStatus(player.now, "Pinned"));
    expect(draftStatus(player.now, "pinned")).toBeUndefined();
    const lifted = player.write(draftLift(player.now, "Pinned"));
    expect([player.now.statuses, player.blockers(added)]).toEqual([[], [lifted]]);
    expect(refusal(() => draftLift(player.now, "Pinned"))).toBe("unknownStatus");
  });
});
