import { describe, expect, test } from "vitest";
import { idOf } from "../../../../src/rules/ledger/keys.ts";
import { replayFoe } from "../../../../src/rules/range/combat/foe.ts";
import { draftKill } from "../../../../src/rules/range/choices.ts";
import { HIT, MISS, refusal } from "../../support/hero.ts";
import { against, ALMOST, CRITICAL, Monster, Skirmish } from "./skirmish.ts";

describe("an ordinary foe", () => {
  test("goes out alive on one success, once the round is resolved", () => {
    const { fight, foe, first } = against();
    fight.attack(first, foe, HIT);
    const plan = fight.plan();
    expect(foe.foe.status).toBe("fighting");
    fight.release(plan);
    expect(foe.foe.status).toBe("out");
  });

  test("is not killed by surplus hits, nor by a critical whose kill is left", () => {
    const { fight, foe } = against();
    for (const hero of fight.heroes) fight.attack(hero, foe, CRITICAL);
    fight.resolve();
    expect(foe.foe.status).toBe("out");
  });

  test("dies when a critical's kill is taken, before the roll or after", () => {
    const [early, late] = [new Monster(), new Monster()];
    const fight = new Skirmish([early, late]);
    const [first, second] = fight.heroes;
    fight.attack(first, early, CRITICAL, { kill: true });
    second.write(draftKill(fight.action(fight.attack(second, late, CRITICAL))));
    fight.resolve();
    expect([early.foe.status, late.foe.status]).toEqual(["dead", "dead"]);
  });

  test("cannot be killed by a plain success, nor once the critical's round is over", () => {
    const { fight, foe, first, second } = against();
    const plain = fight.attack(first, foe, HIT, { kill: true });
    const critical = fight.attack(second, foe, CRITICAL);
    expect(refusal(() => draftKill(fight.action(plain)))).toBe("noKill");
    fight.resolve();
    expect(foe.foe.status).toBe("out");
    expect(refusal(() => draftKill(fight.action(critical)))).toBe("noKill");
  });

  test("is not killed by a blow that was aimed before it fell", () => {
    const { fight, foe, first, second } = against();
    fight.attack(first, foe, HIT);
    const plan = fight.plan();
    fight.attack(second, foe, HIT);
    fight.release(plan);
    expect(fight.propose().foes).toMatchObject([{ hits: 1, effects: [] }]);
  });

  test("starts fresh as a copy", () => {
    const { fight, foe, first } = against();
    fight.attack(first, foe, HIT);
    fight.resolve();
    expect(replayFoe({ name: "Copy", armour: 0, hitBy: "any" }, foe.copy().ledger).status).toBe("fighting");
  });
});

describe("a boss", () => {
  test.each([
    { armour: 2, hits: 1, left: 1, status: "fighting" },
    { armour: 2, hits: 2, left: 0, status: "fighting" },
    { armour: 2, hits: 3, left: 0, status: "dead" },
  ])("with $armour armour is $status after $hits hits, one of them going for the kill", (row) => {
    const { fight, foe } = against({ armour: row.armour });
    for (const [index, hero] of fight.heroes.slice(0, row.hits).entries())
      fight.attack(hero, foe, index ? HIT : CRITICAL, { kill: true });
    fight.resolve();
    expect(foe.foe).toMatchObject({ armour: row.left, status: row.status });
  });

  const WAYS = ["push", "hard", "twist", "giveUp", "unsettled", "helped", "success", "critical"] as const;

  test.each([
    ["any", ["push", "hard", "helped", "success", "critical"]],
    ["success", ["helped", "success", "critical"]],
    ["critical", ["critical"]],
  ] as const)("hit by %s is hit by %j, and any success stops its threat", (hitBy, expected) => {
    const results = WAYS.map((way) => {
      const { fight, foe, first, second } = against({ hitBy });
      fight.threaten("club", [foe]);
      const roll = fight.attack(first, foe, way === "critical" ? CRITICAL : way === "success" ? HIT : ALMOST);
      if (way === "helped") fight.help(second, roll);
      else if (way !== "critical" && way !== "success" && way !== "unsettled") first.choose(roll, way, { text: "Ow" });
      return { way, stopped: !fight.resolve().story.threats[0]!.happens, hit: foe.foe.status === "out" };
    });
    expect(results.filter(({ hit }) => hit).map(({ way }) => way)).toEqual(expected);
    expect(results.filter(({ stopped }) => !stopped).map(({ way }) => way)).toEqual(["twist", "giveUp", "unsettled"]);
  });

  test("that is out dies to any attack made on it afterwards", () => {
    const { fight, foe, first } = against({ armour: 1, hitBy: "critical" });
    fight.attack(first, foe, CRITICAL);
    fight.resolve({ armour: { [foe.uuid]: 0 } });
    fight.attack(first, foe, MISS);
    fight.resolve();
    expect(foe.foe).toMatchObject({ armour: 1, status: "out" });
    first.choose(fight.attack(first, foe, MISS), "push");
    fight.resolve();
    expect(foe.foe.status).toBe("dead");
  });

  test("looks the same in the story whether armour or its secret rule saved it", () => {
    const [armoured, warded] = [new Monster({ armour: 1 }), new Monster({ hitBy: "critical" })];
    const fight = new Skirmish([armoured, warded]);
    fight.attack(fight.heroes[0], armoured, HIT);
    fight.attack(fight.heroes[1], warded, HIT);
    expect(fight.resolve().story.foes.map(({ result }) => result)).toEqual(["withstands", "withstands"]);
  });

  test("can turn to flight, unless that round puts it out", () => {
    const [runner, fallen] = [new Monster(), new Monster()];
    const fight = new Skirmish([runner, fallen]);
    fight.attack(fight.heroes[0], fallen, HIT);
    const { story } = fight.resolve({ flee: [runner.uuid, fallen.uuid] });
    expect(story.foes.map(({ result }) => result)).toEqual(["flees", "out"]);
    expect([runner.foe.fleeing, fallen.foe.fleeing]).toEqual([true, false]);
  });
});

describe("the GM's decisions", () => {
  test("move a hit to another foe, or to nobody", () => {
    const [aimed, other] = [new Monster(), new Monster()];
    const fight = new Skirmish([aimed, other]);
    const [moved, lost] = [fight.attack(fight.heroes[0], aimed, HIT), fight.attack(fight.heroes[1], aimed, HIT)];
    fight.resolve({ hits: { [idOf(moved)]: other.uuid, [idOf(lost)]: null } });
    expect([aimed.foe.status, other.foe.status]).toEqual(["fighting", "out"]);
  });

  test("cannot name a stranger, or give up more armour than there were hits", () => {
    const { fight, foe, first } = against({ armour: 3 });
    fight.threaten("club", [foe]);
    const roll = idOf(fight.attack(first, foe, HIT));
    expect(refusal(() => fight.plan({ armour: { [foe.uuid]: 2 } }))).toBe("notWhole");
    expect(refusal(() => fight.plan({ threats: { club: { wounds: -1 } } }))).toBe("notWhole");
    expect(refusal(() => fight.plan({ hits: { [roll]: first.uuid } }))).toBe("notInFight");
    expect(refusal(() => fight.plan({ armour: { Nobody: 0 } }))).toBe("notInFight");
    expect(refusal(() => fight.plan({ hits: { nothing: null } }))).toBe("unknownAction");
    expect(refusal(() => fight.plan({ threats: { boot: { happens: false } } }))).toBe("unknownThreat");
    expect(refusal(() => fight.plan({ flee: [first.uuid] }))).toBe("notInFight");
    expect(refusal(() => fight.plan({ threats: { club: { victims: [foe.uuid] } } }))).toBe("notInFight");
  });
});
