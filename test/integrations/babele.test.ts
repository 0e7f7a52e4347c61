import type * as globals from "../../practice/client/globals.ts";
import type { Hooks as HookRegistry } from "../../practice/client/hooks.ts";
import { pressOnCard } from "../support/node/cards.ts";
import { fill, say, shown, submit } from "../support/node/dialogs.ts";
import {
  api,
  callOn,
  eventually,
  expect,
  FIGHTER,
  items,
  lastEntry,
  MAGE,
  PARTY,
  queueDice,
  roll,
  SCOUT,
  test,
  testIn,
  warns,
  type Client,
} from "../support/node/index.ts";
import { lastMessage } from "./stand-ins.ts";

declare const { game }: typeof globals;
declare const Hooks: typeof HookRegistry;

type Embedded = { path: string; documentType: string };
type Mappings = Record<string, Record<string, string | Embedded>>;

/** What the module maps unasked, of the documents that our packs hold. */
const BUILT_IN: Mappings = {
  Actor: { name: "name", tokenName: "prototypeToken.name", items: { path: "items", documentType: "Item" } },
  Item: { name: "name" },
  JournalEntry: { name: "name", pages: { path: "pages", documentType: "JournalEntryPage" } },
  JournalEntryPage: { name: "name", text: "text.content" },
  RollTable: { name: "name", description: "description", results: { path: "results", documentType: "TableResult" } },
  TableResult: { description: "description" },
};

/** Translates every pack as the module would, with "§" for each mapped text. */
async function translatePacks(client: Client) {
  const [registered, packs] = await client.evaluate(async () => {
    let mappings = {};
    Hooks.callAll("babele.init", { registerMapping: (given: object) => (mappings = given) });
    const packs = game.packs.map(async (pack) => ({
      type: pack.documentName,
      entries: (await pack.getDocuments()).map((entry) => entry.toObject()),
    }));
    return [mappings as Mappings, await Promise.all(packs)] as const;
  });
  const translate = (type: string, data: object) => {
    for (const field of Object.values({ ...BUILT_IN[type], ...registered[type] })) {
      const keys = (typeof field === "string" ? field : field.path).split(".");
      const last = keys.pop()!;
      const holder = Object(keys.reduce((part, key) => Object(part)[key], data));
      if (typeof field !== "string") for (const each of holder[last] ?? []) translate(field.documentType, each);
      else if (holder[last]) holder[last] = "§";
    }
    return data;
  };
  return packs.flatMap(({ type, entries }) => entries.map((entry) => translate(type, entry)));
}

/** The paths of the texts that have a capital or a space, as no id has. */
function wordsIn(value: unknown, path = ""): string[] {
  if (typeof value === "string") return /^[A-Z<]| /.test(value) && !/(_id|Id)$|_stats/.test(path) ? [path] : [];
  return Object.entries(typeof value === "object" ? (value ?? {}) : {}).flatMap(([key, part]) =>
    wordsIn(part, Array.isArray(value) ? path : `${path}.${key}`),
  );
}

testIn({ empty: true })("the mapping reaches every text in the packs", async ({ gm }) => {
  expect([...new Set((await translatePacks(gm)).flatMap((entry) => wordsIn(entry)))].sort()).toEqual([
    // It is never shown, and only says that an origin gave the trait.
    ".items.system.givenBy",
    // A ready-made character takes its groups from the world's list.
    ".system.groups.name",
    ".system.groups.wound",
    // Never shown to players, and matched with the names that the module keeps.
    ".system.kit",
    // A list of ids.
    ".system.suits",
  ]);
});

const rename = (client: Client, actor: string, skill: string, name: string) =>
  callOn(client, [actor, skill], "update", { name });

test("a link in English finds the translated skill, for a roll and for a request", async ({ gm, one }) => {
  await rename(one, FIGHTER, "First Aid", "Premiers soins");
  await say(one, "/check first aid +1");
  await eventually(() => expect(lastMessage(one).content).toContain("Premiers soins"));

  await rename(gm, MAGE, "First Aid", "Premiers soins");
  await rename(gm, SCOUT, "First Aid", "Premiers soins");
  await say(gm, "/check First Aid");
  await fill(gm, "text", "He bleeds out.");
  await submit(gm);
  expect(await lastEntry(gm, PARTY)).toMatchObject({ kind: "request", skill: "Premiers soins" });
});

testIn({ game: "worldlines" })("so does one in Worldlines", async ({ one }) => {
  await rename(one, one.game.user.character!.name, "Hand-to-Hand", "Corps à corps");
  await say(one, "/check Hand-to-hand td 6");
  await eventually(() => expect(lastMessage(one).content).toContain("Corps à corps"));
});

test("characters made in different languages answer one request, and help one roll", async ({
  gm,
  one,
  two,
  three,
}) => {
  await rename(one, FIGHTER, "Melee", "Mêlée armée");
  await rename(three, SCOUT, "Melee", "Nahkampf");
  await pressOnCard(three, await api(gm, "request", "An ambush", { members: [SCOUT], skill: "Mêlée armée" }), "answer");
  expect((await shown(three, '.ff-dialog [name="skill"]')).querySelector("[selected]")?.textContent?.trim()).toBe(
    "Nahkampf",
  );

  const id = await roll(one, FIGHTER, "Mêlée armée", [6, 5]);
  await api(two, "help", MAGE, id);
  await queueDice(three, 1, 2);
  await api(three, "help", SCOUT, id);
  expect(await lastEntry(three, SCOUT)).toMatchObject({ throw: { skill: { name: "Nahkampf" } } });
});

async function drop(client: Client, pack: string, name: string, onto: string) {
  const source = client.game.packs.get(`fail-forward.${pack}`)!;
  const item = (await source.getDocuments()).find((each) => each.name === name);
  await Object(client.game.actors.getName(onto)!.sheet)._onDropItem({}, item);
}

test("a dropped skill is known by its origin", async ({ one }) => {
  await rename(one, FIGHTER, "Melee", "Nahkampf");
  const before = await items(one, FIGHTER);
  await warns("hasSkill", one, () => drop(one, "skills", "Melee", FIGHTER));
  await eventually(async () => expect((await one.notices()).at(-1)).toContain("Nahkampf"));
  expect(await items(one, FIGHTER)).toEqual(before);
});

test("a new race replaces a ready-made character's gift, however the two were translated", async ({ gm }) => {
  const id = await gm.evaluate(`game.packs.get("fail-forward.adventurers").getDocuments().then(async ([actor]) => {
    const data = actor.toObject();
    data.name = "Translated";
    data.system.race = "Un peuple";
    const gift = data.items.find(({ system }) => system.kind === "trait");
    gift.name = "Un don";
    await getDocumentClass("Actor").create(data);
    return gift._id;
  })`);
  await drop(gm, "origins", "Beastfolk", "Translated");
  await submit(gm);
  const traits = (await items(gm, "Translated")).filter(({ system }) => system.kind === "trait");
  expect(traits.map(({ name, _id }) => [name, _id === id])).toEqual([["Keen nose", false]]);
});

testIn({ game: "worldlines" })("starting gear is found under its translated names", async ({ gm }) => {
  const carried = async (name: string) => {
    await api(gm, "createWorldliner", { name });
    return (await items(gm, name)).filter(({ type }) => type === "equipment").map((item) => item.name);
  };
  const english = await carried("Before");
  for (const item of await gm.game.packs.get("fail-forward.gear")!.getDocuments())
    item.updateSource({ name: `§${item.name}`, flags: { babele: { originalName: item.name } } });
  expect(english).not.toEqual([]);
  expect(await carried("After")).toEqual(english.map((name) => `§${name}`));
});

test("every skill that a trait suits is given by its id", async ({ gm }) => {
  const ids = (await items(gm, FIGHTER)).map(({ system }) => system.origin);
  const entries = await translatePacks(gm);
  const suited = entries.flatMap((entry) => String(Object(entry).system?.suits ?? "").match(/[^, ]+/g) ?? []);
  expect(suited).not.toEqual([]);
  expect(suited.filter((id) => !ids.includes(id))).toEqual([]);
});
