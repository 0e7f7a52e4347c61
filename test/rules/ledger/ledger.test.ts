import { describe, expect, test } from "vitest";
import { history, tookEffect } from "../../../src/rules/ledger/history.ts";
import { Note, type Undo } from "../../../src/rules/ledger/kinds.ts";
import { RoundRelease } from "../../../src/rules/range/combat/kinds.ts";
import { draftAmend } from "../../../src/rules/range/corrections.ts";
import { draftEdit } from "../../../src/rules/range/edits.ts";
import { draftChoice } from "../../../src/rules/range/choices.ts";
import { replayAdventurer } from "../../../src/rules/range/replay.ts";
import { Hero, HIT, MISS, NEAR } from "../support/hero.ts";

describe("slots", () => {
  test("a key is a slot and a nonce, and all of a roll's options share the slot", () => {
    const hero = new Hero();
    const roll = hero.roll("Melee", MISS);
    const other = hero.tab();
    const choices = [hero.choose(roll, "push"), other.choose(roll, "twist", { text: "Bees" })];
    for (const { key } of [roll, ...choices]) expect(key).toMatch(/^[^.~]+~[^.~]+$/);
    expect(hero.receive(other).standings(...choices)).toEqual(["live", "rival"]);
    expect(hero.now).toMatchObject({ fatigue: 1, experience: [] });
  });

  test("two tabs take one scar, but two free rolls", () => {
    const hero = new Hero({ levels: { Melee: 3 } });
    hero.wound();
    const other = hero.tab();
    for (const tab of [hero, other]) {
      tab.scar("physical");
      tab.roll("Lore", HIT);
    }
    expect(history(hero.receive(other).ledger).map(({ kind }) => kind)).toEqual(["adjustment", "scar", "roll", "roll"]);
    expect(hero.level("Melee")).toBe(2);
  });

  test("a scar is taken once even when the tabs disagree on the wounds, and the next is no rival of it", () => {
    const hero = new Hero({ levels: { Melee: 3 } });
    const first = hero.wound();
    const stale = hero.tab();
    hero.undo(first);
    hero.wound();
    for (const tab of [hero, stale]) tab.scar("physical");
    expect(hero.receive(stale).level("Melee")).toBe(2);
    hero.wound();
    hero.scar("physical");
    expect(hero.level("Melee")).toBe(1);
  });

  test("what follows up a rival is a rival too", () => {
    const hero = new Hero();
    const roll = hero.roll("Melee", MISS);
    const other = hero.tab();
    const amends = [hero, other, other].map((tab) => tab.write(draftAmend(tab.action(roll), tab.now, { modifier: 1 })));
    expect(hero.receive(other).standings(...amends)).toEqual(["live", "rival", "rival"]);
    expect(hero.action(roll).range).toEqual([5, 6]);
  });

  test("an experience spent from two tabs helps both rolls, and the second is flagged", () => {
    const hero = new Hero();
    hero.give({ experience: 2 });
    const other = hero.tab();
    const rolls = [hero, other].map((tab) => tab.roll("Melee", NEAR, { experience: true }));
    hero.receive(other);
    expect(rolls.map((roll) => hero.action(roll).outcome)).toEqual(["success", "success"]);
    expect([hero.now.experience.length, hero.now.spentTwice]).toEqual([1, [rolls[1]!.key]]);
  });
});

describe("order", () => {
  const tire = (hero: Hero, fatigue: number, writer: { now: number; nonce?: string }) =>
    hero.write(draftEdit(hero.now, { fatigue })!, writer);

  test("a slow clock still writes after everything that it has seen", () => {
    const hero = new Hero();
    expect([5000, 10, 9000].map((now, index) => tire(hero, index + 1, { now }).at)).toEqual([5000, 5001, 9000]);
  });

  test("the key breaks a tie", () => {
    const hero = new Hero();
    const other = hero.tab();
    tire(hero, 1, { now: 5, nonce: "b" });
    tire(other, 2, { now: 5, nonce: "a" });
    expect([hero.tab().receive(other).now.fatigue, other.receive(hero).now.fatigue]).toEqual([1, 1]);
  });

  test("a slow clock can make a repeat the rival that stands, but still only one does", () => {
    const hero = new Hero();
    const roll = hero.roll("Melee", MISS);
    const slow = hero.tab();
    const first = hero.choose(roll, "push");
    const repeat = slow.write(draftChoice(slow.action(roll), slow.now, "push", {}), { now: 0 });
    expect([hero.receive(slow).standings(first, repeat), hero.now.fatigue]).toEqual([["rival", "live"], 1]);
  });

  test("replay adds up stored effects and judges nothing again", () => {
    const hero = new Hero({ fatigue: 13 });
    hero.roll("Melee", [3, 3]);
    const rested = new Hero({ levels: { Melee: 5 } }, hero.uuid, hero.ledger.stored);
    expect([rested.now.wounds.length, rested.level("Melee")]).toEqual([1, 6]);
    expect(replayAdventurer({ ...hero.start, skills: [], groups: [] }, hero.ledger).wounds).toHaveLength(1);
  });
});

describe("undo", () => {
  test("takes the follow-ups, seen or not, and leaves later rolls as they fell", () => {
    const hero = new Hero();
    const roll = hero.roll("Melee", [3, 3]);
    const stale = hero.tab();
    const note = hero.write(Note.draft({ of: roll.key, text: "Ouch" }));
    const later = hero.roll("Melee", NEAR);
    hero.undo(roll);
    const choice = stale.choose(roll, "push");
    expect(hero.receive(stale).standings(roll, note, choice, later)).toEqual(["undone", "undone", "undone", "live"]);
    expect([hero.action(roll).outcome, hero.action(later).outcome]).toEqual(["undone", "success"]);
    expect([hero.level("Melee"), hero.now.fatigue]).toEqual([0, 0]);
  });

  test("choosing again takes the next slot, which a late click or a late undo cannot reach", () => {
    const hero = new Hero();
    const roll = hero.roll("Melee", MISS);
    const beforeChoice = hero.tab();
    const push = hero.choose(roll, "push");
    const beforeUndo = hero.tab();
    const undo = hero.undo(push) as Undo;
    beforeChoice.choose(roll, "push");
    expect(hero.receive(beforeChoice).action(roll).outcome).toBe("open");
    hero.choose(roll, "giveUp");
    const repeat = beforeUndo.undo(push) as Undo;
    expect([hero.receive(beforeUndo).action(roll).outcome, hero.now.fatigue]).toEqual(["giveUp", 0]);
    expect([undo, repeat].map((each) => tookEffect(hero.ledger, each))).toEqual([true, false]);
  });

  test("is blocked by an experience since spent, even one from a follow-up", () => {
    const hero = new Hero();
    const roll = hero.roll("Melee", MISS);
    const twist = hero.choose(roll, "twist", { text: "Bees" });
    const spender = hero.roll("Melee", HIT, { experience: true });
    expect([hero.blockers(twist), hero.blockers(roll)]).toEqual([[spender], [spender]]);
    hero.undo(spender);
    expect([hero.blockers(roll), hero.now.experience.length]).toEqual([[], 1]);
  });

  test("is blocked by a wound since scarred", () => {
    const hero = new Hero({ fatigue: 13 });
    const roll = hero.roll("Melee", HIT);
    const scar = hero.scar("physical");
    expect(hero.blockers(roll)).toEqual([scar]);
  });
});

describe("copies", () => {
  test("inherit numbers and History, but no open roll, help or pending effect", () => {
    const [hero, friend] = [new Hero({ fatigue: 4 }), new Hero()];
    const open = hero.roll("Melee", MISS);
    const held = hero.roll("Lore", [6, 6], {}, { round: "round" });
    const friendsRoll = friend.roll("Melee", NEAR);
    hero.help(friend.action(friendsRoll));
    const copy = hero.copy();
    expect([copy.now.wounds, history(copy.ledger)]).toEqual([hero.now.wounds, history(hero.ledger)]);
    expect([hero, copy].map((each) => each.action(open).outcome)).toEqual(["open", "failure"]);
    expect([hero, copy].map((each) => friend.action(friendsRoll, each).outcome)).toEqual(["helped", "open"]);
    expect([hero, copy].map(({ ledger }) => ledger.isHeld(held))).toEqual([true, false]);
  });

  test("an inherited entry is no rival of the copy's own", () => {
    const [hero, friend] = [new Hero(), new Hero()];
    const roll = friend.roll("Melee", NEAR);
    const inherited = hero.help(friend.action(roll));
    const copy = hero.copy();
    const own = copy.help(friend.action(roll, copy));
    expect([own.slot, copy.standings(inherited, own)]).toEqual([inherited.slot, ["live", "live"]]);
  });

  test("an unlinked token follows its actor until its own first entry", () => {
    const hero = new Hero();
    const token = new Hero(hero.sheet, `Scene.scene.Token.token.${hero.uuid}`);
    hero.set({ fatigue: 3 });
    token.receive(hero).give({ fatigue: 2 });
    hero.rest("long");
    expect([hero.now.fatigue, token.receive(hero).now.fatigue]).toEqual([0, 5]);
  });

  test("a token keeps what it inherited from a fast clock, and takes a round's release once", () => {
    const hero = new Hero();
    const token = new Hero(hero.sheet, `Scene.scene.Token.token.${hero.uuid}`);
    const plan = { key: "plan~plan", at: 1_800_000_000_000 };
    const harm = RoundRelease.draft({ slot: "release", plan, names: [], effects: [{ type: "fatigue", by: 1 }] });
    hero.set({ fatigue: 3 });
    hero.write(harm);
    token.receive(hero).write(harm);
    expect([hero.now.fatigue, token.now.fatigue]).toEqual([4, 4]);
  });

  test("an inherited entry can be undone on the copy", () => {
    const hero = new Hero();
    const wound = hero.wound();
    const copy = hero.copy();
    copy.undo(wound);
    expect(copy.now.wounds).toEqual([]);
  });
});
