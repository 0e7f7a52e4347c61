import { cardText } from "../../../support/node/cards.ts";
import { fill, pressOnTracker, shown, submit } from "../../../support/node/dialogs.ts";
import {
  api,
  callOn,
  eventually,
  expect,
  expectState,
  FIGHTER,
  lastEntry,
  MAGE,
  PARTY,
  roll,
  SCOUT,
  test,
  type Client,
} from "../../../support/node/index.ts";
import { attack, callCombat, fightId, HIT, MISS, TROLL, WOLF } from "../macros.ts";

const uuidOf = ({ game }: Client, name: string) => game.actors.getName(name)!.uuid;

async function start(gm: Client) {
  await callCombat(gm, "startCombat");
  return fightId(gm);
}

/** The resolve screen's paragraphs, with each control read as the phrase that it shows. */
async function told(client: Client) {
  const phrase = (node: Node) => (node as Element).querySelector?.("[selected]") ?? node;
  return Array.from((await shown(client, ".ff-dialog")).querySelectorAll(".ff-story"), ({ childNodes }) =>
    Array.from(childNodes, (node) => phrase(node).textContent).join(""),
  );
}

const summaryId = async (client: Client) => (await lastEntry(client, PARTY)).id;
const summary = async (client: Client) => cardText(client, await summaryId(client));

test("the screen, the card, copied text and History name a hit's new target and a wound's group", async ({
  gm,
  one,
}) => {
  const fight = await start(gm);
  const threat = await api(gm, "setThreat", fight, { text: "Hail.", victims: [SCOUT], wounds: 1, fatigue: 2 });
  const swing = await attack(one, FIGHTER, "Melee", TROLL);
  await pressOnTracker(gm, "resolve");
  await fill(gm, `hit ${swing}`, uuidOf(gm, WOLF));
  await fill(gm, `group ${threat}`, "social");
  const sentences = [
    "Sample fighter aims at Troll with Melee, and strikes Wolf. Wolf is out, wounded and alive.",
    "“Hail” comes true. Sample scout takes 1 wound to Social skills and 2 fatigue.",
  ];
  await submit(gm);
  for (const text of [await summary(gm), await summary(one), one.game.messages.contents.at(-1)!.content])
    for (const sentence of sentences) expect(text).toContain(sentence);
  expect(await api(one, "text", await summaryId(one), "markdown")).toContain("and strikes Wolf");
  expect(await lastEntry(gm, SCOUT)).toMatchObject({ landed: [{ by: 2 }, { type: "wound", group: "social" }] });
  await api(gm, "rewindRound", fight);
  await pressOnTracker(gm, "resolve");
  expect(await told(gm)).toEqual(expect.arrayContaining(sentences));
});

test("the screen says what will land, where a limit makes that less than is chosen", async ({ gm }) => {
  await api(gm, "set", SCOUT, { fatigue: 12 });
  await api(gm, "setThreat", await start(gm), { text: "Hail.", victims: [SCOUT], fatigue: 3 });
  await pressOnTracker(gm, "resolve");
  expect((await shown(gm, ".ff-dialog")).textContent).toContain("What lands: Sample scout takes 1 fatigue.");
});

test("after a rewind the earlier choices are filled in, as far as they still apply", async ({ gm, one }) => {
  const fight = await start(gm);
  const threat = await api(gm, "setThreat", fight, { text: "Hail.", victims: [MAGE], fatigue: 1 });
  const swing = await attack(one, FIGHTER, "Melee", WOLF);
  const moved = { [threat]: { victims: [SCOUT], wounds: 1, group: "mental", fatigue: 0 } };
  await api(gm, "resolveRound", fight, { hits: { [swing]: TROLL }, flee: [TROLL], threats: moved });
  const first = await summary(gm);
  expect(first).toContain("Troll gives up 1 armour, and turns to flee.");
  await api(gm, "rewindRound", fight);
  await pressOnTracker(gm, "resolve");
  await submit(gm);
  expect(await summary(gm)).toBe(first);

  await api(gm, "rewindRound", fight);
  await api(one, "undo", FIGHTER, swing);
  await pressOnTracker(gm, "resolve");
  expect(await told(gm)).toContain("Troll turns to flee.");
  (await shown(gm, '.ff-dialog [data-action="afresh"]')).click();
  await eventually(async () => expect(await told(gm)).toContain("Troll fights on."));
  await submit(gm);
  await expectState(gm, SCOUT, { wounds: [] });
});

test("whoever is renamed in a round has one name in its summary", async ({ gm, one }) => {
  const fight = await start(gm);
  await api(gm, "help", MAGE, await attack(one, FIGHTER, "Melee", WOLF, [6, 4]));
  await attack(gm, SCOUT, "Ranged", WOLF, MISS, { mode: "gm" });
  await callOn(gm, WOLF, "update", { name: "Fang" });
  await callOn(gm, FIGHTER, "update", { name: "Brand" });
  await api(gm, "resolveRound", fight);
  expect(await summary(gm)).toMatch(/Brand strikes Fang.*Fang is out.*helps Brand.*Ranged on Fang/);
  expect(await summary(gm)).not.toMatch(/Wolf|Sample fighter/);
});

test("a player is not told of a hidden foe that was struck, nor whom a hidden roll struck", async ({ gm, one }) => {
  const fight = await start(gm);
  await gm.game.combat!.combatants.getName(WOLF)!.update({ hidden: true });
  const swing = await roll(one, FIGHTER, "Melee", HIT);
  await attack(gm, SCOUT, "Ranged", TROLL, HIT, { mode: "gm" });
  await api(gm, "resolveRound", fight, { hits: { [swing]: WOLF } });
  expect(await summary(one)).toMatch(/succeeds with Melee\. Sample scout acts unseen\. Sample mage.*Troll withstands/);
  expect(await summary(one)).not.toMatch(/Wolf|armour/);
});

test("at a GM-less table a player makes a foe flee, without learning what the hits will do", async ({ gm, one }) => {
  await start(gm);
  await api(gm, "setGmless", true);
  await attack(one, FIGHTER, "Melee", WOLF);
  await pressOnTracker(one, "resolve");
  expect(await told(one)).toContain("Sample fighter strikes Wolf with Melee. If Wolf still stands, it fights on.");
  await fill(one, `course ${uuidOf(one, TROLL)}`, "flees");
  await submit(one);
  expect(await summary(one)).toContain("Troll turns to flee.");

  await one.game.actors.getName(TROLL)!.sheet!.render({ force: true });
  expect((await shown(one, ".ff-shortcuts")).textContent.trim()).toBe("Stand and fight");
  (await shown(one, '[data-action="attitude"]')).click();
  await eventually(async () => expect(await lastEntry(gm, TROLL)).toMatchObject({ landed: [{ fleeing: false }] }));
});
