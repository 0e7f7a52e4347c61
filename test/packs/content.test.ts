import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import type { Manifest } from "../../practice/common/protocol.ts";
import { readPack } from "../../practice/server/system-packs.ts";
import { readStock } from "../../src/rules/range/combat/stock.ts";
import { CHECK_LINK, readCheckText } from "../../src/rules/table/check-text.ts";
import { filesIn, readJson } from "../../tools/files.ts";
import { compilePacks } from "../../tools/packs/compile.ts";
import { named, type Entry } from "../../tools/packs/entry.ts";
import { iconPath, SAMPLE_PICTURES } from "../../tools/packs/pictures.ts";

const packs: Record<string, Entry[]> = {};
let pictures: string[] = [];

beforeAll(async () => {
  // Not the build's own folder, which the release test rewrites meanwhile.
  const root = mkdtempSync(join(tmpdir(), "packs-test-"));
  await compilePacks(root);
  for (const pack of readJson<Manifest>("system.json").packs!)
    packs[pack.name] = (await readPack(root, pack)) as Entry[];
  pictures = filesIn(join(root, "assets")).map((path) => path.replace(root, "systems/fail-forward"));
  rmSync(root, { recursive: true });
}, 60_000);

const valuesOf = (entries: Entry[], field: string) => entries.map(({ system }) => system![field]);
const weaponsAmong = (entries: Entry[]) => entries.filter(({ system }) => system!.damage);
const ofType = (entries: Entry[] | undefined, type: string) => entries!.filter((entry) => entry.type === type);

/** How many entries there are of each type, split by a field where they have it. */
function tally(entries: Entry[] | undefined, field = "") {
  const counts: Record<string, number> = {};
  for (const { type, system } of entries!) {
    const key = String(system?.[field] ?? type);
    counts[key] = (counts[key] ?? 0) + 1;
  }
  return counts;
}

/** Every way to give each amount to a different one of five skills. */
function spreads([amount, ...rest]: number[]): number[][] {
  if (amount === undefined) return [[0, 0, 0, 0, 0]];
  return spreads(rest).flatMap((levels) => levels.flatMap((level, at) => (level ? [] : [levels.with(at, amount)])));
}

/** Whether the three creation steps can give one group these levels. */
function isLegal(levels: unknown[], race: boolean, training: boolean): boolean {
  const steps = [race ? [2, 2, 2] : [2], training ? [2, 2] : [2, -1], [1, 1]];
  const totals = steps
    .map(spreads)
    .reduce((sums, step) => sums.flatMap((sum) => step.map((spread) => sum.map((level, at) => level + spread[at]!))));
  return totals.some((total) => String(total) === String(levels));
}

test("the item packs hold what they promise", () => {
  expect(tally(packs.skills, "trait")).toEqual({ skill: 16, intellect: 8 });
  expect(tally(packs.origins, "kind")).toEqual({ race: 6, training: 6 });
  expect(tally(packs.origins, "group")).toEqual({ physical: 4, mental: 4, social: 4 });
  expect(tally(packs.gear, "kind")).toEqual({ gear: 39, supply: 13, contact: 4, equipment: 10 });
  expect(tally(packs.traits, "kind")).toEqual({ trait: 12, ability: 12, weakness: 6, resistance: 4 });
  expect(tally(packs.spells, "kind")).toEqual({ spell: 12 });
  expect(tally(packs.places)).toEqual({ place: 6 });
  for (const name of ["skills", "origins", "gear", "traits", "spells", "places"])
    for (const text of valuesOf(packs[name]!, "description")) expect(text).toMatch(/^<p>.+\.<\/p>$/);
  for (const text of valuesOf(packs.origins!, "giftText")) expect(text).toMatch(/^[^<.]+\.$/);
});

test("every foe has threats and a story, and five are bosses", () => {
  expect(tally(packs.foes)).toEqual({ foe: 26 });
  for (const threats of valuesOf(packs.foes!, "threats")) expect(threats).toMatch(/^.+(\n.+){1,2}$/);
  for (const story of valuesOf(packs.foes!, "story")) expect(story).toMatch(/^<p>.+<\/p>$/);
  const bosses = packs.foes!.filter(({ system }) => system!.goal);
  expect(tally(bosses, "hitBy")).toEqual({ any: 2, success: 2, critical: 1 });
});

test("the ready-made adventurers follow the three creation steps", () => {
  expect(isLegal([4, 4, 3, 1, 0], true, true)).toBe(true);
  expect(isLegal([4, 4, 4, 0, 0], true, true)).toBe(false);
  expect(tally(packs.adventurers)).toEqual({ adventurer: 4 });
  for (const { name, system, items } of packs.adventurers!) {
    const origins = ["race", "training"].map((kind) =>
      packs.origins!.find((origin) => origin.name === system![kind] && origin.system!.kind === kind)!,
    );
    const [race, training] = valuesOf(origins, "group");
    const levels = (id: string) =>
      valuesOf(
        items!.filter((item) => item.system!.group === id),
        "level",
      );
    for (const id of ["physical", "mental", "social"])
      expect(isLegal(levels(id), race === id, training === id), `${name}, ${id}`).toBe(true);
    expect(levels("")).toEqual([2]);
    expect(ofType(items, "trait").map((gift) => gift.name)).toEqual(valuesOf(origins, "gift"));
    expect(valuesOf(ofType(items, "gear"), "kind"), name).toEqual(expect.arrayContaining(["gear", "supply"]));
  }
});

test("the ready-made worldliners have one of each die, twenty skills, a weapon, and leave Energy and Health to the world's settings", () => {
  expect(tally(packs.worldliners)).toEqual({ worldliner: 4 });
  for (const { system, items } of packs.worldliners!) {
    expect(Object.keys(system!)).toEqual(["traits", "story"]);
    expect(new Set(Object.values(system!.traits as object))).toEqual(new Set([4, 6, 8, 10]));
    expect(tally(ofType(items, "expertise"), "trait")).toEqual({ combat: 5, wisdom: 5, intellect: 5, charisma: 5 });
    expect(weaponsAmong(items!)).not.toEqual([]);
  }
});

test("there are twelve weapons, and nine armed opponents of which one is a boss", () => {
  expect(weaponsAmong(packs.weapons!)).toHaveLength(12);
  expect(tally(packs.opponents, "npc")).toEqual({ true: 9 });
  for (const { items } of packs.opponents!) expect(weaponsAmong(items!)).not.toEqual([]);
  expect(valuesOf(packs.opponents!, "health").filter((health) => Object(health).max > 20)).toHaveLength(1);
});

test("each table has a different plain prompt for every face of a d20", () => {
  const ids = [
    "ffConsequences00",
    "ffCorruption0000",
    "ffHardCosts00000",
    "ffNorthCosts0000",
    "ffNorthTwists000",
    "ffNorthWeather00",
    "ffTwistPrompts00",
  ];
  expect(packs.prompts!.map(({ _id }) => _id)).toEqual(ids);
  for (const { formula, results } of packs.prompts!) {
    expect(formula).toBe("1d20");
    expect(results!.map(({ range }) => range)).toEqual(Array.from({ length: 20 }, (_, at) => [at + 1, at + 1]));
    expect(new Set(results!.map(({ description }) => description)).size).toBe(20);
    for (const { description } of results!) expect(description).toMatch(/^[^<&]+\.$/);
  }
});

test("each game's rules mark their rulings, link a roll and credit their source", () => {
  expect(packs.rules!.map(({ _id }) => _id)).toEqual(["ffRulesRange0000", "ffRulesWorldline"]);
  const [range, worldlines] = packs.rules!.map(({ pages }) => JSON.stringify(pages));
  for (const part of ["Ruling:", "[[/check Melee -1]]", "gamersplane.com/forums/thread/27800", "unofficial"])
    expect(range).toContain(part);
  for (const part of ["Ruling:", "[[/check Stealth td 8]]", "worldlinesgame.com/wiki/core-mechanics", "unofficial"])
    expect(worldlines).toContain(part);
});

test("every spell corrupts, and the north's traits and spells suit skills that exist", () => {
  for (const corruption of valuesOf(packs.spells!, "corruption")) expect(corruption).toBeGreaterThan(0);
  expect(valuesOf(packs.gear!, "corruption").filter(Boolean)).toHaveLength(4);
  const suited = valuesOf([...packs.traits!, ...packs.spells!], "suits").filter(Boolean);
  expect(suited.length).toBeGreaterThanOrEqual(30);
  const origins = valuesOf(ofType(packs.skills, "skill"), "origin");
  expect(suited.flatMap((suits) => String(suits).split(", ")).filter((id) => !origins.includes(id))).toEqual([]);
});

test("no two entries of a pack share a picture, and every stock threat has its harm", () => {
  for (const name of ["gear", "traits", "spells", "places", "foes"]) {
    const images = packs[name]!.map(({ img }) => img);
    expect(
      images.filter((img, at) => images.indexOf(img) !== at),
      name,
    ).toEqual([]);
  }
  const threats = valuesOf(packs.foes!, "threats").flatMap((lines) => readStock(String(lines)));
  expect(threats.filter(({ harm }) => !harm)).toEqual([]);
});

test("every training's kit is gear that exists, with a supply in it", () => {
  for (const { name, system } of packs.origins!.filter((origin) => origin.system!.kind === "training")) {
    const kit = String(system!.kit)
      .split(", ")
      .map((item) => named(packs.gear!, "gear", item));
    expect(valuesOf(kit, "kind"), name).toContain("supply");
  }
});

test("each scene of an adventure can be run cold, and its requests have stakes and a skill that exists", () => {
  const skills = [...packs.skills!, ...packs.worldliners![0]!.items!].map(({ name }) => name);
  expect(packs.adventures!.map(({ name }) => name)).toEqual(["One Short", "The Wrong Bell"]);
  for (const { pages } of packs.adventures!) {
    const scenes = pages!.filter(({ name }) => /^\d/.test(name)).map(({ text }) => String(Object(text).content));
    expect(scenes).toHaveLength(5);
    for (const scene of scenes) {
      expect(scene).toMatch(/^<blockquote>.+What is really going on.+\[\[\/check/);
      const checks = [...scene.matchAll(CHECK_LINK)].map(([, text]) => readCheckText(text!));
      expect(checks).toHaveLength(scene.split("[[").length - 1);
      for (const { skill, failure, stakes } of checks) {
        expect([...skills, "Intellect"]).toContain(skill);
        expect(`${failure} ${stakes}`).toMatch(/^[A-Z].+\. [A-Z].+\.$/);
      }
    }
  }
});

test("every icon is built, and every link leads to an entry", () => {
  const text = JSON.stringify(packs);
  const icons = [...new Set(text.match(/[^"]+\.svg/g))];
  const links = [...text.matchAll(/@UUID\[Compendium\.fail-forward\.(\w+)\.\w+\.(\w+)]/g)];
  const toCast = [...text.matchAll(/@UUID\[Actor\.(\w+)]/g)];
  expect(icons).toContain("systems/fail-forward/assets/icons/slate/broadsword.svg");
  const { Actor, Item } = readJson<Manifest>("system.json").documentTypes!;
  const defaults = Object.keys({ ...Actor, ...Item }).map((type) => `systems/fail-forward/assets/defaults/${type}.svg`);
  expect([...icons, ...SAMPLE_PICTURES, ...defaults].toSorted()).toEqual(pictures.toSorted());
  expect([...links, ...toCast]).toHaveLength(text.split("@UUID").length - 1);
  expect(toCast.filter(([, id]) => !text.includes(`"_id":"${id}"`))).toEqual([]);
  expect(links.filter(([, pack, id]) => !packs[pack!]?.some(({ _id }) => _id === id))).toEqual([]);
});

test("every character, foe and item has a picture that nothing of another name has", () => {
  const all = Object.values(packs)
    .flat()
    .flatMap((entry) => (entry.system ? [entry, ...(entry.items ?? [])] : []));
  const owners = new Map(all.map(({ img, name }) => [img, name]));
  expect(all.length).toBeGreaterThan(200);
  expect(all.filter(({ img }) => !img || img === iconPath() || img === iconPath(undefined, "teal"))).toEqual([]);
  expect(all.filter(({ img, name }) => owners.get(img) !== name).map(({ name }) => name)).toEqual([]);
});

test("an entry keeps its id from one build to the next, since worlds link to it", () => {
  expect(packs.skills!.find(({ name }) => name === "Melee")!._id).toBe("f6da7e2369ca7e70");
});
