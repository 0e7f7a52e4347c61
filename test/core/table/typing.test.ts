import { SOLDIER } from "../../games/worldlines/macros.ts";
import { fill, say, showLastMessage, shown, submit } from "../../support/node/dialogs.ts";
import {
  api,
  callOn,
  eventually,
  expect,
  expectState,
  FIGHTER,
  items,
  lastEntry,
  MAGE,
  ONE_CLICK,
  PARTY,
  refuses,
  roll,
  SCOUT,
  test,
  testIn,
  warns,
  writes,
  type Client,
} from "../../support/node/index.ts";

const inWorldlines = testIn({ game: "worldlines" });

function openRoll(client: Client, skill: string) {
  const { uuid } = client.game.actors.getName(FIGHTER)!.items.getName(skill)!;
  return client.evaluate(`game.system.dialogs.roll("${uuid}")`);
}

async function lastModifiers(client: Client) {
  return Object((await lastEntry(client, FIGHTER)).throw).modifiers.slice(1);
}

async function wounds(client: Client) {
  return (await api<{ wounds: { name: string }[] }>(client, "marks", FIGHTER)).wounds.map(({ name }) => name);
}

test("an actor is found as typed, and a name that two have is refused, naming both", async ({ gm, one }) => {
  await expectState(gm, "sample\u00a0FIGHTER", { fatigue: 4 });
  const uuids = [FIGHTER, "Wolf"].map((name) => gm.game.actors.getName(name)!.uuid);
  await callOn(gm, "Wolf", "update", { name: FIGHTER, "ownership.default": 0 });
  const message = await refuses("ambiguousName", gm, "rest", FIGHTER, "long");
  for (const uuid of uuids) expect(message).toContain(uuid);
  // A player cannot see the second, so it is not named to them.
  await expectState(one, FIGHTER, { fatigue: 4 });
});

test("the roll dialog reads a pasted dash, and a cleared box as 0", async ({ one }) => {
  for (const [typed, modifiers] of [
    ["–١", [{ source: "circumstance", value: -1 }]],
    ["", []],
  ] as const) {
    await openRoll(one, "Melee");
    await fill(one, "modifier", typed);
    await submit(one);
    expect(await lastModifiers(one)).toEqual(modifiers);
  }
});

test("a price makes a Wealth roll harder, and a macro's modifier keeps its sign", async ({ one }) => {
  await api(one, "set", FIGHTER, { skills: { Wealth: 4 } });
  await openRoll(one, "Wealth");
  await fill(one, "price", "2");
  await submit(one);
  expect(await lastModifiers(one)).toEqual([{ source: "circumstance", value: -2, label: "Price" }]);
  await roll(one, FIGHTER, "Wealth", [3, 4], { modifier: 2 });
  expect(await lastModifiers(one)).toEqual([{ source: "circumstance", value: 2 }]);
});

test("an experience that is spent elsewhere is no longer chosen in the roll dialog", async ({ gm, one }) => {
  await api(gm, "adjust", [FIGHTER], { experience: 1 });
  const { experience } = await api<{ experience: { id: string }[] }>(one, "marks", FIGHTER);
  await openRoll(one, "Melee");
  await fill(one, "experience", experience[0]!.id);
  await api(gm, "adjust", [FIGHTER], { experience: -experience.length });
  await submit(one);
  expect(await lastModifiers(one)).toEqual([]);
});

test("/check takes a skill whose name ends in a number", async ({ one }) => {
  await callOn(one, [FIGHTER, "Ranged"], "update", { name: "AK-47" });
  await say(one, "\u200f/check ak-47 +1");
  await eventually(async () =>
    expect(await lastEntry(one, FIGHTER)).toMatchObject({ throw: { skill: { name: "AK-47" } } }),
  );
  expect(await lastModifiers(one)).toEqual([{ source: "circumstance", value: 1 }]);
});

test("a request does not drop terms that its game lacks", async ({ gm }) => {
  await warns("requestTerms", gm, () => say(gm, "/check Melee disadvantage"));
});

inWorldlines("the GA's /check carries disadvantage to the request, and on to its answer", async ({ gm, one }) => {
  await say(gm, "/check Stealth +1 td 8 disadvantage");
  expect((await shown(gm, '[name="disadvantage"]')).checked).toBe(true);
  await fill(gm, "text", "The guard wakes");
  await submit(gm);
  expect(await lastEntry(gm, PARTY)).toMatchObject({ modifier: 1, difficulty: { td: 8 }, disadvantage: true });
  await showLastMessage(one);
  expect((await shown(one, '[data-card="request"]')).textContent).toContain("Disadvantage");
  (await shown(one, '[data-action="answer"]')).click();
  await submit(one);
  expect(await lastEntry(one, SOLDIER)).toMatchObject({ kind: "check", edge: "disadvantage" });
});

test("a link is a link on a request's card, and its label when copied", async ({ gm, one }) => {
  const { uuid } = gm.game.actors.getName(MAGE)!;
  const text = `@UUID[${uuid}] drowns <b>unless</b> you [[/check Athletics]]{swim}`;
  const words = `${MAGE} drowns <b>unless</b> you swim`;
  const id = await api(gm, "request", text);
  expect(await api(one, "text", id)).toContain(words);
  await showLastMessage(one);
  expect((await shown(one, ".ff-aim")).textContent).toBe(`“${words}”`);
  expect((await shown(one, ".ff-aim a[data-link]")).dataset.uuid).toBe(uuid);
  (await shown(one, ".ff-aim button")).click();
  await submit(one);
  expect(await lastEntry(one, FIGHTER)).toMatchObject({ throw: { skill: { name: "Athletics" } } });

  await callOn(one, FIGHTER, "update", { "system.story": `<p>Owes @UUID[${uuid}]{a friend} a [[/check Lore]].</p>` });
  expect(await api(one, "text", FIGHTER)).toContain("Owes a friend a Lore.");
});

test("right-to-left words are isolated in a line", async ({ one }) => {
  const id = await roll(one, FIGHTER, "Melee", [3, 4], { text: "השער נופל!" });
  expect(await api(one, "text", id)).toContain("“\u2068השער נופל!\u2069”");
});

test("and in a label that a template fills", async ({ one }) => {
  await callOn(one, FIGHTER, "update", { name: "דוד!" });
  await one.evaluate(`game.actors.getName("דוד!").sheet.render({ force: true })`);
  expect((await shown(one, ".ff-portrait")).alt).toContain("\u2068דוד!\u2069");
});

test("a note is cleared once, and an undo brings it back", async ({ one }) => {
  const id = await roll(one, FIGHTER, "Melee", [3, 4]);
  await api(one, "note", id, "I dive clear");
  await showLastMessage(one);
  const card = await shown(one, ".ff-card");
  await writes(ONE_CLICK, one, "note", id, "");
  await writes([], one, "note", id, "");
  await eventually(() => expect(card.querySelector(".ff-note")).toBeNull());
  await api(one, "undo", FIGHTER);
  await eventually(() => expect(card.textContent).toContain("I dive clear"));
});

test("two groups cannot have one name, even by way of the world's list", async ({ gm }) => {
  const group = (id: string, name: string) => ({ id, name, wound: "Hurt" });
  const groups = [group("a", "Physical"), group("b", "physical\u200b")];
  await refuses("duplicateGroupName", gm, "arrangeSkills", FIGHTER, { groups, skills: [] });
  await refuses("duplicateGroupName", gm, "saveDefaultSkills", { groups, skills: [] });
  await api(gm, "saveDefaultSkills", { groups: [group("body", "Physical")], skills: [] });
  await refuses("duplicateGroupName", gm, "applyDefaultSkills", [SCOUT]);
});

test("wounds of one name are numbered", async ({ gm }) => {
  await api(gm, "adjust", [FIGHTER], { wounds: 3, group: "physical" });
  expect(await wounds(gm)).toEqual(["Injured", "Injured 2", "Injured 3"]);
});

test.for([
  ["adventurers", "The Caravan Guard", "melee", { level: 4 }],
  ["worldliners", "The Veteran", "weapons", { bonus: 2 }],
] as const)("one of the ready-made %s gets this world's skill names", async ([pack, name, origin, system], { gm }) => {
  await gm.evaluate(`game.i18n.translations.FF.Skill.${origin} = "Kampf"`);
  await api(gm, "takeReadyMade", name.toLowerCase(), { name: "Taken" });
  const compendium = gm.game.packs.get(`fail-forward.${pack}`)!;
  await gm.game.actors.importFromCompendium(compendium, compendium.index.find((each) => each.name === name)!._id);
  for (const actor of ["Taken", name]) {
    const skills = (await items(gm, actor)).filter((item) => item.system.origin === origin);
    expect(skills).toMatchObject([{ name: "Kampf", system }]);
  }
});
