import { cardText, drawCard, pressOnCard, readableChat } from "../../../support/node/cards.ts";
import { fill, shown, submit } from "../../../support/node/dialogs.ts";
import {
  api,
  callOn,
  eventually,
  expect,
  expectState,
  FIGHTER,
  grant,
  holdBroadcasts,
  kinds,
  lastEntry,
  MAGE,
  ONE_CLICK,
  QUIET_CLICK,
  refuses,
  roll,
  SCOUT,
  test,
  writes,
  type Client,
} from "../../../support/node/index.ts";
import { callCombat, fightId, TROLL } from "../macros.ts";

const ITEMS = [
  { name: "Black blade", type: "gear", system: { quality: "good", corruption: 2 } },
  { name: "Bone mirror", type: "gear", system: { corruption: 1 } },
  { name: "Rime bolt", type: "trait", system: { kind: "spell", modifier: 3, corruption: 1, suits: "magic" } },
  { name: "Bad knee", type: "trait", system: { kind: "weakness", suits: "athletics, MELEE" } },
];
const equip = (client: Client, actor = FIGHTER) => callOn(client, actor, "createEmbeddedDocuments", "Item", ITEMS);

const place = (gm: Client, name: string, system: object, level = 2) =>
  gm.evaluate(
    `Item.create(${JSON.stringify({ name, type: "place", system, ownership: { default: level } })}).then(Boolean)`,
  );

const prompts = (client: Client) => api<{ id: string; text?: string }[]>(client, "corruptionPrompts", FIGHTER);

test("a trait gives its own modifier: +1 if it has none, and -1 for a weakness", async ({ one }) => {
  await equip(one);
  for (const [trait, top] of [
    ["Shield wall", 10],
    ["Bad knee", 8],
    ["Rime bolt", 12],
  ] as const) {
    const id = await roll(one, FIGHTER, "Melee", [3, 4], { traits: [trait] });
    expect(await api(one, "action", id)).toMatchObject({ range: [5, top] });
  }
});

test("a roll pays for its gear and spells, is judged without that, and is undone with it", async ({ one }) => {
  await equip(one);
  const brought = { gear: ["Black blade", "Bone mirror"], traits: ["Rime bolt"] };
  expect(await api(one, "corruptionPrice", FIGHTER, brought)).toBe(4);
  const id = await writes(ONE_CLICK, one, "roll", FIGHTER, "Lore", { ...brought, dice: [1, 3] });
  await expectState(one, FIGHTER, { corruption: 5 });
  expect(await cardText(one, id)).toMatch(/Bone mirror.*Corruption \+4|Corruption \+4.*Bone mirror/);
  expect(await prompts(one)).toEqual([]);
  await api(one, "undo", FIGHTER, id);
  await expectState(one, FIGHTER, { corruption: 1 });
});

test("the +1 is free, and a later helper pays for what they use", async ({ one, two, three }) => {
  await equip(two, MAGE);
  await equip(three, SCOUT);
  const id = await roll(one, FIGHTER, "Melee", [6, 6]);
  await api(two, "help", MAGE, id, { traits: ["Rime bolt"] });
  await api(three, "help", SCOUT, id, { traits: ["Rime bolt"], dice: [3, 4] });
  await expectState(one, MAGE, { corruption: 5 });
  await expectState(one, SCOUT, { corruption: 1 });
});

test("in a round the price is held, and the quick buttons then state it", async ({ gm, one }) => {
  await equip(one);
  await callCombat(gm, "startCombat");
  const fight = await fightId(gm);
  await roll(one, FIGHTER, "Melee", [6, 5], { gear: ["Black blade"], target: TROLL });
  await expectState(one, FIGHTER, { corruption: 1 });
  await api(gm, "resolveRound", fight);
  await expectState(one, FIGHTER, { corruption: 3 });
  const card = await drawCard(one, await api(gm, "postRound", fight));
  expect(card.querySelector('[data-action="quick"]')?.textContent).toContain("Black blade · Corruption +2");
  await api(gm, "rewindRound", fight);
  await expectState(one, FIGHTER, { corruption: 1 });
});

test("the dialog offers the likely traits first, for a renamed skill too, and its button has the price", async ({
  one,
}) => {
  await equip(one);
  await callOn(one, [FIGHTER, "Magic"], "update", { name: "Zauber" });
  const items = one.game.actors.getName(FIGHTER)!.items;
  await one.evaluate(`void game.system.dialogs.roll("${items.getName("Zauber")!.uuid}")`);
  const box = await shown(one, `.ff-dialog [name="trait-${items.getName("Rime bolt")!.id}"]`);
  const first = box.closest("form")!.querySelector("fieldset")!.textContent!.replace(/\s+/g, " ").trim();
  expect(first).toBe("Likely for Zauber Rime bolt +3 · Corruption +1");
  box.click();
  await eventually(async () => expect((await shown(one, '[type="submit"]')).textContent).toBe("Roll · Corruption +1"));
});

test("a place gives its shelter and its corruption, to those who can see it", async ({ gm, one }) => {
  await place(gm, "Barrow", { corruption: 2, sheltered: true });
  await place(gm, "Secret spring", { corruption: -3 }, 0);
  await refuses("unknownPlace", one, "rest", FIGHTER, "short", { place: "Secret spring" });
  await refuses("unknownPlace", one, "partyRest", "short", { place: null });
  await writes(ONE_CLICK, one, "rest", FIGHTER, "short", { place: "barrow" });
  await expectState(one, FIGHTER, { fatigue: 3, corruption: 3 });
  expect(await lastEntry(one, FIGHTER)).toMatchObject({ kind: "rest", text: "Barrow" });
  await api(one, "undo", FIGHTER);
  await api(one, "rest", FIGHTER, "long", { place: "Barrow", corruption: 1 });
  await expectState(one, FIGHTER, { fatigue: 0, corruption: 4 });
});

test("a party rest charges what its card states, whatever becomes of the place", async ({ gm, one }) => {
  await place(gm, "Barrow", { corruption: 2, sheltered: true }, 0);
  const id = await api(gm, "partyRest", "short", { place: "Barrow" });
  await gm.game.items.getName("Barrow")!.delete();
  expect(await cardText(one, id)).toMatch(/Barrow · Protected and warm: −1 fatigue.*Join the rest Corruption \+2/);
  for (let click = 0; click < 2; click++) await api(one, "joinRest", FIGHTER, id);
  await expectState(one, FIGHTER, { fatigue: 3, corruption: 3 });
  await api(one, "undo", FIGHTER);
  await expectState(one, FIGHTER, { fatigue: 4, corruption: 1 });
});

test("prompts are kept for the owner and the GM alone, also once the episode is closed", async ({ gm, one, two }) => {
  await grant(gm, FIGHTER, "Player 2", 2);
  await api(one, "set", FIGHTER, { corruption: 7 });
  await refuses("notStirred", one, "notePrompt", await roll(one, FIGHTER, "Melee", [3, 4]), "Whispers");
  await api(one, "undo", FIGHTER, await roll(one, FIGHTER, "Melee", [2, 3]));
  const id = await roll(one, FIGHTER, "Melee", [2, 3]);
  await pressOnCard(one, id, "corruption");
  await eventually(async () => expect(await prompts(one)).toMatchObject([{ id, text: expect.any(String) }]));
  await refuses("notOwner", two, "notePrompt", id, "Whispers");
  await writes(QUIET_CLICK, gm, "notePrompt", id, "Whispers");
  expect(await cardText(one, id)).toContain("Whispers");
  const elsewhere = [
    await cardText(two, id),
    readableChat(two),
    await api(one, "text", id),
    await api(one, "recap", null),
  ];
  expect(elsewhere.join()).not.toMatch(/Whispers|stirs/);
  expect(await kinds(two, FIGHTER)).not.toContain("promptNote");

  await api(gm, "closeEpisode", { title: "One" });
  for (const client of [gm, one])
    expect(await prompts(client)).toMatchObject([{ id, skill: "Melee", text: "Whispers" }]);
  expect(await prompts(two)).toEqual([]);
});

test("of two notes that cross, one stands, and the sheet rewrites it", async ({ table, gm, one }) => {
  await api(one, "set", FIGHTER, { corruption: 7 });
  const id = await roll(one, FIGHTER, "Melee", [2, 3]);
  const catchUp = holdBroadcasts(table, gm);
  await api(one, "notePrompt", id, "First");
  await api(gm, "notePrompt", id, "Second");
  await catchUp();
  expect(await prompts(gm)).toMatchObject([{ text: "First" }]);
  await one.evaluate(
    `(() => { const { sheet } = game.actors.getName("${FIGHTER}"); sheet.tabGroups.primary = "story"; void sheet.render({ force: true }); })()`,
  );
  (await shown(one, '[data-marks="prompts"] [data-action="editPrompt"]')).click();
  await fill(one, "text", "Third");
  await submit(one);
  expect(await prompts(gm)).toMatchObject([{ text: "Third" }]);
});
