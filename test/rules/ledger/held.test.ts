import { describe, expect, test } from "vitest";
import type { Hide } from "../../../src/rules/ledger/entry.ts";
import { canSee } from "../../../src/rules/ledger/visibility.ts";
import { draftAmend } from "../../../src/rules/range/corrections.ts";
import { helpDue } from "../../../src/rules/range/allowed.ts";
import { Hero, MISS, NEAR } from "../support/hero.ts";

const HELD = { round: "round" };
const hidden = (mode: Hide["mode"]) => ({ hide: { mode, user: "roller" } });

describe("held effects", () => {
  test("land only when a release names them, at its place in the order, but experience goes at once", () => {
    const hero = new Hero({ fatigue: 4 });
    hero.give({ experience: 1 });
    const roll = hero.roll("Melee", MISS, { experience: true }, HELD);
    const push = hero.choose(roll, "push");
    expect(hero.now).toMatchObject({ fatigue: 4, wounds: [], experience: [] });
    hero.rest("long");
    hero.release([roll, push]);
    expect(hero.now).toMatchObject({ fatigue: 1, wounds: [{ group: "physical" }] });
  });

  test("a held choice is provisional: help can still save the roll, and the price is dropped", () => {
    const [hero, helper] = [new Hero(), new Hero()];
    const roll = hero.roll("Melee", NEAR, {}, HELD);
    const push = hero.choose(roll, "push");
    expect(hero.action(roll).outcome).toBe("push");
    helper.help(hero.action(roll));
    expect(hero.action(roll, helper).outcome).toBe("helped");
    hero.release([roll], { drops: [push.key] });
    expect([hero.now.fatigue, hero.ledger.isHeld(push)]).toEqual([0, false]);
  });

  test("what a release names stands against an earlier rival and a late tombstone", () => {
    const hero = new Hero();
    const roll = hero.roll("Melee", MISS, {}, HELD);
    const offline = hero.tab();
    const twist = offline.choose(roll, "twist", { text: "Bees" });
    const push = hero.choose(roll, "push");
    const stale = hero.tab();
    const release = hero.release([roll, push]);
    expect(hero.blockers(push)).toEqual([release]);
    stale.undo(roll);
    expect(hero.receive(offline, stale).standings(roll, push, twist)).toEqual(["live", "live", "rival"]);
    expect(hero.now).toMatchObject({ fatigue: 1, experience: [] });
  });

  test("a late tombstone leaves a released roll its slot and its reveal", () => {
    const hero = new Hero();
    const roll = hero.roll("Melee", [1, 1], {}, { ...HELD, ...hidden("blind"), topic: "action" });
    hero.reveal(roll);
    const stale = hero.tab();
    hero.release([roll]);
    stale.undo(roll);
    expect([hero.receive(stale).level("Melee"), hero.ledger.slotFor("action")]).toEqual([1, roll.slot]);
  });

  test("a release cannot be taken back once what it landed is spent", () => {
    const hero = new Hero({ levels: { Melee: 1 } });
    const release = hero.release([hero.roll("Melee", [1, 1], {}, HELD)]);
    const spender = hero.roll("Lore", NEAR, { experience: true });
    expect(hero.blockers(release)).toEqual([spender]);
  });

  test("among rival releases the earlier plan's stands, and undoing it holds the effects again", () => {
    const hero = new Hero();
    const roll = hero.roll("Melee", [6, 6], {}, HELD);
    const other = hero.tab();
    const first = hero.release([], { plan: { key: "plan~b", at: 2 } });
    const second = other.release([roll], { plan: { key: "plan~a", at: 1 } });
    expect([hero.receive(other).standings(first, second), hero.level("Melee")]).toEqual([["rival", "live"], 1]);
    hero.undo(second);
    expect([hero.ledger.isHeld(roll), hero.level("Melee")]).toEqual([true, 0]);
  });
});

describe("hidden rolls", () => {
  const VIEWERS = [
    { id: "roller", isGM: false },
    { id: "gm", isGM: true },
    { id: "other", isGM: false },
  ];

  test.each([
    ["gm", ["roller", "gm"]],
    ["blind", ["gm"]],
    ["self", ["roller"]],
  ] as const)("a %s roll, its choice and its undo are seen by %j until it is revealed", (mode, expected) => {
    const hero = new Hero();
    const roll = hero.roll("Melee", MISS, {}, hidden(mode));
    const choice = hero.choose(roll, "push");
    const undo = hero.undo(choice);
    const seers = (entry: typeof choice) =>
      VIEWERS.filter((viewer) => canSee(hero.ledger, entry, viewer)).map(({ id }) => id);
    expect([roll, choice, undo].map(seers)).toEqual([expected, expected, expected]);
    hero.reveal(roll);
    expect([roll, choice].map((entry) => seers(entry).length)).toEqual([3, 3]);
  });

  test("a blind roll changes nothing and takes no help until it is revealed", () => {
    const hero = new Hero({ fatigue: 13 });
    const before = hero.now;
    const roll = hero.roll("Melee", [1, 1], {}, hidden("blind"));
    expect([hero.now, helpDue(hero.action(roll), "Actor.other")]).toEqual([before, undefined]);
    hero.reveal(roll);
    expect([hero.level("Melee"), hero.now.wounds.length, helpDue(hero.action(roll), "Actor.other")]).toEqual([
      1,
      1,
      "bonus",
    ]);
  });

  test("a reveal cannot be undone under a choice made in the open, or an experience since spent", () => {
    const hero = new Hero({ levels: { Melee: 1 } });
    const roll = hero.roll("Melee", [1, 1], {}, hidden("blind"));
    const reveal = hero.reveal(roll);
    const later = [hero.choose(roll, "push"), hero.roll("Lore", NEAR, { experience: true })];
    expect(hero.blockers(reveal)).toEqual(later);
  });

  test("an undone reveal, and its undo, are as hidden as the roll", () => {
    const hero = new Hero();
    const roll = hero.roll("Melee", MISS, {}, hidden("blind"));
    const reveal = hero.reveal(roll);
    const seen = (...entries: (typeof reveal)[]) =>
      entries.map((entry) => canSee(hero.ledger, entry, { id: "other", isGM: false }));
    expect(seen(roll, reveal)).toEqual([true, true]);
    expect(seen(hero.undo(reveal), roll, reveal)).toEqual([false, false, false]);
  });

  test("a blind roll in a round needs both its release and its reveal", () => {
    const hero = new Hero();
    const roll = hero.roll("Melee", [1, 1], {}, { ...HELD, ...hidden("blind") });
    const revealed = hero.tab();
    revealed.reveal(roll);
    hero.release([roll]);
    expect([hero.level("Melee"), revealed.level("Melee"), hero.receive(revealed).level("Melee")]).toEqual([0, 0, 1]);
  });

  test("a hidden twist keeps its words off the sheet", () => {
    const hero = new Hero();
    hero.choose(hero.roll("Melee", MISS, {}, hidden("gm")), "twist", { text: "The butler did it" });
    expect(hero.now.experience).toMatchObject([{ name: "" }]);
  });
});

test("a choice that its round dropped does not stop that round from being rewound", () => {
  const hero = new Hero();
  const roll = hero.roll("Melee", [4, 3], {}, HELD);
  const amend = hero.write(draftAmend(hero.action(roll), hero.now, { modifier: 1 }));
  const choice = hero.choose(roll, "push");
  expect(hero.blockers(hero.release([roll, amend], { drops: [choice.key] }))).toEqual([]);
});
