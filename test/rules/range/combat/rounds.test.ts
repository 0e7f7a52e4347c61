import { describe, expect, test } from "vitest";
import { idOf } from "../../../../src/rules/ledger/keys.ts";
import { Grant, Reorder } from "../../../../src/rules/range/combat/kinds.ts";
import {
  isPlanned,
  actionsInRound,
  nextAction,
  readRounds,
  storyOrder,
} from "../../../../src/rules/range/combat/rounds.ts";
import { HIT, MISS, type Hero } from "../../support/hero.ts";
import { against, ALMOST, FIGHT } from "./skirmish.ts";

describe("actions", () => {
  test("a roll, a help or a pass uses the round's one action; a grant, an undo or a new round gives another", () => {
    const { fight, foe, first, second, third } = against();
    const mayAct = () => fight.heroes.map(({ ledger }) => !!nextAction(ledger, fight.acting));
    fight.help(second, fight.attack(first, foe, MISS));
    const pass = fight.pass(third);
    expect(mayAct()).toEqual([false, false, false]);
    first.write(Grant.draft({ about: fight.acting }));
    third.undo(pass);
    expect(mayAct()).toEqual([true, false, true]);
    fight.pass(first);
    expect(mayAct()).toEqual([false, false, true]);
    fight.resolve();
    expect(mayAct()).toEqual([true, true, true]);
  });

  test("of two tabs' actions in one round, the earlier stands", () => {
    const { fight, foe, first } = against();
    const tab = fight.tab();
    const pass = fight.pass(first);
    tab.attack(tab.heroes[0], foe, HIT);
    fight.receive(tab);
    expect(actionsInRound(first.ledger, fight.acting)).toEqual([pass]);
  });

  test("story order is the order of acting, as players move it, and changes no result", () => {
    const { fight, foe, first, second, third } = against();
    const order = () => storyOrder(fight.heroes, fight.acting);
    const move = (hero: Hero, { uuid }: Hero) =>
      hero.write(Reorder.draft({ about: fight.acting, before: { uuid, name: uuid } }));
    fight.attack(third, foe, HIT);
    fight.attack(second, foe, HIT);
    expect(order()).toEqual([third, second, first]);
    const { foes } = fight.propose();
    move(second, third);
    expect(order()).toEqual([second, third, first]);
    expect(fight.propose().foes).toEqual(foes);
    move(third, second);
    expect(order()).toEqual([third, second, first]);
  });

  test("a failure option is provisional: its price is paid at the end, unless help saves the roll", () => {
    const { fight, foe, first, second, third } = against();
    const [saved, forced] = [fight.attack(first, foe, ALMOST), fight.attack(second, foe, ALMOST)];
    first.choose(saved, "push");
    second.choose(forced, "push");
    fight.help(third, saved);
    expect(second.now.fatigue).toBe(0);
    const { deeds } = fight.resolve().story;
    expect(deeds.map(({ effects = [] }) => effects)).toEqual([[], [{ type: "fatigue", by: 1 }], []]);
    expect([first.now.fatigue, second.now.fatigue]).toEqual([0, 1]);
    expect(fight.state.outcomes).toEqual(["helped", "push"]);
  });

  test("a failure that nobody settled stays one, with its doubles, whatever help comes later", () => {
    const { fight, foe, first, second } = against();
    const [roll] = [fight.attack(first, foe, ALMOST), fight.attack(second, foe, [6, 6])];
    const stale = fight.tab();
    expect(second.level("Melee")).toBe(3);
    fight.resolve();
    stale.help(stale.heroes[2], roll);
    fight.receive(stale);
    expect(fight.state.outcomes).toEqual(["failure", "failure"]);
    expect(second.level("Melee")).toBe(4);
  });

  test("the story tells a hidden roll by its id alone", () => {
    const { fight, foe, first, second, third } = against();
    const roll = fight.attack(first, foe, MISS, { hide: { mode: "gm", user: "player" } });
    fight.pass(second);
    expect(fight.resolve().story.deeds).toEqual([
      { name: first.uuid, did: "hidden", id: idOf(roll) },
      { name: second.uuid, did: "pass" },
      { name: third.uuid, did: "nothing" },
    ]);
  });
});

describe("plans and releases", () => {
  test("a round is current until its last release, and meanwhile new actions join the next", () => {
    const { fight, foe } = against();
    expect(fight.rounds).toEqual({ current: 1, acting: 1 });
    const plan = fight.release(fight.plan({ flee: [foe.uuid] }), fight.heroes);
    expect(fight.rounds).toEqual({ current: 1, acting: 2 });
    const withoutFoe = (uuid: string) => fight.heroes.find((hero) => hero.uuid === uuid)?.ledger;
    expect(readRounds(fight.party.ledger, FIGHT, withoutFoe)).toEqual({ current: 2, acting: 2 });
    fight.release(plan, [foe]);
    expect(fight.rounds).toEqual({ current: 2, acting: 2 });
  });

  test("of rival plans the earlier stands on every actor, even where the later released first", () => {
    const { fight, foe, first } = against({ armour: 1 });
    fight.threaten("ice", [], [first], { harm: { wounds: 0, fatigue: 1 } });
    fight.attack(first, foe, HIT);
    const tab = fight.tab();
    const plan = fight.plan();
    tab.resolve({ armour: { [foe.uuid]: 0 }, threats: { ice: { fatigue: 7 } } });
    fight.release(plan);
    fight.receive(tab);
    expect(fight.state).toMatchObject({ foes: [{ armour: 0, status: "fighting" }], current: 2 });
    expect(first.now.fatigue).toBe(1);
  });

  test("a roll that the plan did not see stays held", () => {
    const { fight, foe, first } = against();
    const tab = fight.tab();
    const plan = fight.resolve();
    const late = tab.attack(tab.heroes[0], foe, [6, 6]);
    fight.receive(tab);
    expect(isPlanned(plan, late)).toBe(false);
    expect(first.ledger.held()).toEqual([late]);
    expect(first.level("Melee")).toBe(3);
  });

  test("a planned roll cannot be undone, and a stale tab's undo changes nothing", () => {
    const { fight, foe, first } = against();
    const roll = fight.attack(first, foe, [6, 6]);
    const tab = fight.tab();
    const plan = fight.plan();
    expect(first.blockers(roll, fight.party)).toEqual([plan]);
    fight.release(plan);
    tab.heroes[0].undo(roll);
    fight.receive(tab);
    expect(first.level("Melee")).toBe(4);
  });

  test("a release that arrives after its round was rewound counts for nothing", () => {
    const { fight, foe, first } = against();
    fight.attack(first, foe, HIT);
    const plan = fight.plan();
    const slow = fight.tab();
    fight.rewind(plan);
    slow.release(plan);
    fight.receive(slow);
    expect(fight.state).toMatchObject({ foes: [{ status: "fighting" }], current: 1, acting: 1 });
  });
});
