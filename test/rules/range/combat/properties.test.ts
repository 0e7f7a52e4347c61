import fc from "fast-check";
import { expect, test } from "vitest";
import { Release } from "../../../../src/rules/ledger/kinds.ts";
import { helpDue } from "../../../../src/rules/range/allowed.ts";
import type { Plan } from "../../../../src/rules/range/combat/kinds.ts";
import type { SkillRoll } from "../../../../src/rules/range/kinds.ts";
import { ALL_DICE, Hero, refusal } from "../../support/hero.ts";
import { Monster, Skirmish } from "./skirmish.ts";

const RUNS = { seed: 27800, numRuns: 40 };

const deed = fc.record({
  does: fc.constantFrom("attack", "attack", "attack", "help", "pass", "nothing"),
  foe: fc.nat(1),
  dice: fc.constantFrom(...ALL_DICE),
  option: fc.constantFrom(undefined, "push", "hard", "twist"),
  kill: fc.constantFrom(undefined, true),
});
const fights = fc.array(fc.tuple(deed, deed, deed), { minLength: 1, maxLength: 4 });
type Deeds = typeof fights extends fc.Arbitrary<(infer Round)[]> ? Round : never;

function begin() {
  const hero = () => new Hero({ fatigue: 5, levels: { Melee: 3 } });
  const fight = new Skirmish([new Monster({ armour: 2, hitBy: "success" }), new Monster()], [hero(), hero(), hero()]);
  for (const [index, foe] of fight.foes.entries())
    fight.threaten(`threat${index}`, [foe], [fight.heroes[index]!], { harm: { wounds: index, fatigue: 1 } });
  return fight;
}

function act(fight: Skirmish, deeds: Deeds) {
  let last: SkillRoll | undefined;
  for (const [index, { does, foe, dice, option, kill }] of deeds.entries()) {
    const hero = fight.heroes[index]!;
    if (does === "pass") fight.pass(hero);
    if (does === "help" && last && helpDue(fight.action(last), hero.uuid) === "bonus") fight.help(hero, last);
    if (does !== "attack") continue;
    const roll = (last = fight.attack(hero, fight.foes[foe], dice, { kill }));
    if (option) refusal(() => hero.choose(roll, option, { text: "Ow", item: "Mail" }));
  }
}

test("the random fights reach every outcome and every end of a foe", () => {
  const seen = fc.sample(fights, RUNS).flatMap((rounds) => {
    const fight = begin();
    for (const deeds of rounds) {
      act(fight, deeds);
      fight.resolve();
    }
    return [...fight.state.outcomes, ...fight.state.foes.map(({ status }) => status)];
  });
  expect(seen).toEqual(
    expect.arrayContaining(["success", "helped", "push", "hard", "twist", "failure", "out", "dead"]),
  );
});

test("nothing lands before the round is resolved", () => {
  const property = fc.property(fights, (rounds) => {
    const fight = begin();
    for (const deeds of rounds) {
      const { heroes, foes } = fight.state;
      act(fight, deeds);
      const plan = fight.plan();
      expect([fight.state.heroes, fight.state.foes]).toEqual([heroes, foes]);
      fight.release(plan);
    }
  });
  fc.assert(property, RUNS);
});

test("a rewind restores the state exactly, and resolving again gives the same result", () => {
  // A wound's id comes from the release that gave it.
  const alike = (fight: Skirmish) => JSON.stringify(fight.state).replace(/"id":"[^"]*","from":"release-[^"]*"/g, "");
  const property = fc.property(fights, (rounds) => {
    const fight = begin();
    for (const deeds of rounds) {
      act(fight, deeds);
      const before = fight.state;
      const plan = fight.resolve();
      const after = alike(fight);
      fight.rewind(plan);
      expect(fight.state).toEqual(before);
      fight.resolve();
      expect(alike(fight)).toEqual(after);
    }
  });
  fc.assert(property, RUNS);
});

test("stale tabs that resolve any past round change nothing, but for foes that the round never touched", () => {
  const property = fc.property(fights, (rounds) => {
    const fight = begin();
    const stale = rounds.flatMap((deeds) => {
      const early = fight.tab();
      act(fight, deeds);
      const late = fight.tab();
      fight.resolve();
      return [early, late];
    });
    const settled = fight.state;
    for (const tab of stale) {
      tab.resolve({ flee: tab.foes.map(({ uuid }) => uuid) });
      fight.receive(tab);
    }
    // Nothing holds the slot on such a foe, so the losing plan's release stands there as an orphan until it is taken back.
    for (const foe of fight.foes) {
      for (const release of foe.ledger.all(Release)) {
        const plan = fight.party.ledger.get(release.plan!.key)!;
        const standing = fight.party.ledger.inSlot(plan.slot) as Plan;
        if (standing === plan) continue;
        expect(standing.releases.map(({ uuid }) => uuid)).not.toContain(foe.uuid);
        foe.undo(release);
      }
    }
    expect(fight.state).toEqual(settled);
  });
  fc.assert(property, RUNS);
});
