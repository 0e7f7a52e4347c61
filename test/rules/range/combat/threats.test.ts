import { expect, test } from "vitest";
import { HIT } from "../../support/hero.ts";
import { against, Monster, Skirmish } from "./skirmish.ts";

const happening = (fight: Skirmish) =>
  fight.propose().threats.flatMap(({ threat, happens }) => (happens ? [threat.id] : []));

test("a threat that nobody stops harms its victims, round after round, and nobody else", () => {
  const { fight, foe, first, second } = against();
  fight.threaten("club", [foe], [first], { harm: { wounds: 1, fatigue: 2, group: "mental" } });
  fight.resolve();
  fight.resolve();
  expect(first.now).toMatchObject({ fatigue: 4, wounds: [{ group: "mental" }, { group: "mental" }] });
  expect(second.now).toMatchObject({ fatigue: 0, wounds: [] });
});

test("harm stops at fatigue 13, and the character still has an action", () => {
  const { fight, foe, first } = against();
  for (const id of ["club", "boot"]) fight.threaten(id, [foe], [first], { harm: { wounds: 0, fatigue: 10 } });
  fight.resolve();
  expect(first.now.fatigue).toBe(13);
  expect(fight.attack(first, foe, HIT).round).toBe(fight.acting);
});

test("a threat of several foes is stopped once each that still fights is engaged", () => {
  const [one, two] = [new Monster(), new Monster({ armour: 9 })];
  const fight = new Skirmish([one, two]);
  const [first, second] = fight.heroes;
  fight.threaten("pack", [one, two]);
  fight.attack(first, one, HIT);
  expect(happening(fight)).toEqual(["pack"]);
  fight.attack(second, two, HIT);
  expect(happening(fight)).toEqual([]);
  fight.resolve();
  expect(happening(fight)).toEqual(["pack"]);
  fight.attack(first, two, HIT);
  expect(happening(fight)).toEqual([]);
});

test("a foe that has fled need not be engaged", () => {
  const [runner, other] = [new Monster(), new Monster()];
  const fight = new Skirmish([runner, other]);
  fight.threaten("pack", [runner, other]);
  fight.resolve({ flee: [runner.uuid] });
  fight.attack(fight.heroes[0], other, HIT);
  expect(fight.propose().threats).toMatchObject([{ happens: false }]);
});

test("a threat of no foe is stopped only by a success that names it, and outlasts the foes", () => {
  const { fight, foe, first, second } = against();
  fight.threaten("ice", []);
  fight.threaten("bite", [foe]);
  fight.attack(first, foe, HIT);
  expect(happening(fight)).toEqual(["ice"]);
  fight.attack(second, undefined, HIT, { threat: "ice" });
  expect(happening(fight)).toEqual([]);
  fight.resolve();
  expect(fight.round.threats.map(({ id }) => id)).toEqual(["ice"]);
});

test("rewriting or removing a threat leaves earlier rounds as they were", () => {
  const { fight } = against();
  const texts = () => fight.round.threats.map(({ text }) => text);
  fight.threaten("ice", []);
  fight.threaten("fire", []);
  const plan = fight.resolve();
  fight.threaten("ice", [], [], { text: "water" });
  fight.threaten("fire", [], [], { removed: true });
  expect(texts()).toEqual(["water"]);
  fight.rewind(plan);
  expect(texts()).toEqual(["ice", "fire"]);
});

test("the GM decides which threats come true, to whom, and how hard", () => {
  const { fight, foe, first, second } = against();
  fight.threaten("bite", [foe], [first], { harm: { wounds: 0, fatigue: 1 } });
  fight.threaten("ice", [], [first], { harm: { wounds: 0, fatigue: 5 } });
  fight.attack(first, foe, HIT);
  fight.resolve({ threats: { bite: { happens: true, victims: [second.uuid], wounds: 1 }, ice: { happens: false } } });
  expect(first.now.fatigue).toBe(0);
  expect(second.now).toMatchObject({ fatigue: 1, wounds: [{ group: "physical" }] });
});

test("the story leaves out a hidden foe, and its threat unless that comes true", () => {
  const { fight, foe, first } = against({ armour: 1 });
  foe.hidden = true;
  fight.threaten("ambush", [foe]);
  expect(fight.resolve().story.threats).toMatchObject([{ text: "ambush", happens: true }]);
  fight.attack(first, foe, HIT);
  expect(fight.resolve().story).toMatchObject({ foes: [], threats: [] });
});
