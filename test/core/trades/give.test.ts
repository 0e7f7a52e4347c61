import { cardText, pressOnCard, readableChat } from "../../support/node/cards.ts";
import { fill, shown, submit } from "../../support/node/dialogs.ts";
import {
  api,
  callOn,
  checksOptions,
  eventually,
  expect,
  FIGHTER,
  kinds,
  MAGE,
  PARTY,
  placeTokens,
  QUIET_CLICK,
  refuses,
  roll,
  test,
  testIn,
  writes,
  type Client,
} from "../../support/node/index.ts";
import { held, inventory, stock } from "./support.ts";

const arrows = (client: Client) => held(client, "Arrows", FIGHTER, MAGE, PARTY);
const ARROWS = { kind: "supply", quantity: 5 };

test("part of a stack goes to the stash and on to another character, with its wear", async ({ one, two }) => {
  await stock(one, FIGHTER, "Spears", { quantity: 5, quality: "good" });
  await api(one, "set", FIGHTER, { wear: { Spears: 2 } });
  await api(one, "give", FIGHTER, PARTY, "Spears", { quantity: 2 });
  await api(one, "give", FIGHTER, PARTY, "Spears", { quantity: 1 });
  expect(await inventory(two, PARTY)).toEqual([{ id: expect.any(String), name: "Spears", quantity: 3, wear: 2 }]);
  await api(two, "give", PARTY, MAGE, "Spears");
  expect(await held(one, "Spears", FIGHTER, MAGE, PARTY)).toEqual([2, 3, 0]);
  const arrived = two.game.actors.getName(MAGE)!.items.getName("Spears")!;
  expect(arrived.system).toMatchObject({ quantity: 3, quality: "good", wear: { value: 2 } });
  expect(readableChat(one)).toContain("Sample mage takes Spears × 3 from the stash");

  await refuses("notEnough", one, "undo", FIGHTER);
  await api(two, "undo", MAGE);
  await api(one, "undo", FIGHTER);
  expect(await held(two, "Spears", FIGHTER, MAGE, PARTY)).toEqual([3, 0, 2]);
  expect(await kinds(two, MAGE)).toEqual([]);
});

test("an offer waits, and can be accepted, declined or withdrawn with its other side away", async ({ one, two }) => {
  await stock(one, FIGHTER, "Arrows", ARROWS);
  const id = await api(one, "give", FIGHTER, MAGE, "Arrows", { quantity: 2 });
  expect(await arrows(two)).toEqual([5, 0, 0]);
  await refuses("notEnough", one, "give", FIGHTER, PARTY, "Arrows", { quantity: 4 });
  await refuses("notOwner", one, "accept", id);
  expect(await cardText(two, id)).toBe(
    "Sample fighter offers Arrows × 2 to Sample mage Waiting for an answer Accept Decline",
  );

  await pressOnCard(two, id, "accept");
  await eventually(async () => expect(await kinds(two, MAGE)).toEqual(["share"]));
  await writes([], two, "accept", id);
  expect(await arrows(one)).toEqual([3, 2, 0]);
  await refuses("undoBlocked", one, "undo", FIGHTER, id);
  await refuses("noOffer", two, "decline", id);

  await api(two, "undo", MAGE);
  await api(two, "decline", id);
  expect(await arrows(two)).toEqual([5, 0, 0]);
  // The giver's next click finds them back in the quiver.
  await api(one, "choose", await roll(one), "hard", { item: "Arrows" });
  expect(one.game.actors.getName(FIGHTER)!.items.getName("Arrows")!.system).toMatchObject({ quantity: 4 });

  const second = await api(one, "give", FIGHTER, MAGE, "Arrows");
  await api(one, "undo", FIGHTER, second);
  await writes([], one, "undo", FIGHTER, second);
  await refuses("undone", two, "accept", second);
  expect(await arrows(one)).toEqual([4, 0, 0]);
});

test("what comes back is added to a count that was typed meanwhile, or to a deleted item", async ({ one, two }) => {
  await stock(one, FIGHTER, "Arrows", ARROWS);
  const offer = () => api(one, "give", FIGHTER, MAGE, "Arrows", { quantity: 2 });
  const id = await offer();
  await api(one, "set", FIGHTER, { quantities: { Arrows: 10 } });
  await api(one, "undo", FIGHTER, id);
  expect(await arrows(two)).toEqual([12, 0, 0]);

  await stock(one, FIGHTER, "Rope", { quantity: 3 });
  const rope = await api(one, "give", FIGHTER, MAGE, "Rope", { quantity: 2 });
  await callOn(one, [FIGHTER, "Rope"], "delete");
  await api(two, "decline", rope);
  await roll(one);
  expect(one.game.actors.getName(FIGHTER)!.items.getName("Rope")!.system).toMatchObject({ quantity: 2 });
});

test("− and + are entries, and a + cannot be undone once it is given away", async ({ one }) => {
  await stock(one, FIGHTER, "Arrows", { quantity: 0 });
  await refuses("notEnough", one, "count", FIGHTER, "Arrows", -1);
  await writes(QUIET_CLICK, one, "count", FIGHTER, "Arrows", 1);
  const [added] = await api<{ id: string }[]>(one, "history", FIGHTER);
  await api(one, "give", FIGHTER, PARTY, "Arrows");
  await refuses("undoBlocked", one, "undo", FIGHTER, added!.id);
  await callOn(one, [PARTY, "Arrows"], "update", { "system.quantity": 250_000 });
  await api(one, "count", PARTY, "Arrows", -1);
  expect(await arrows(one)).toEqual([0, 0, 249_999]);
  for (const actor of [PARTY, PARTY, FIGHTER, FIGHTER]) await api(one, "undo", actor);
  expect(await arrows(one)).toEqual([0, 0, 0]);
});

test("giving refuses what cannot be given", async ({ one, two }) => {
  await checksOptions(one, "give", FIGHTER, PARTY, "Good axe");
  await refuses("notOwner", two, "give", FIGHTER, MAGE, "Good axe");
  await refuses("tradeSelf", one, "give", FIGHTER, FIGHTER, "Good axe");
  await refuses("unknownItem", one, "give", FIGHTER, PARTY, "Melee");
  await refuses("notWhole", one, "give", FIGHTER, PARTY, "Good axe", { quantity: 0 });
});

test("a foe's gear is secret until it is defeated, and is then taken with the GM away", async ({ gm, one, two }) => {
  await gm.evaluate(
    `Actor.create({ name: "Raider", type: "foe", items: [{ name: "Silver", type: "gear", system: { quantity: 9 } }] })`,
  );
  const [raider = "", other = ""] = await placeTokens(gm, "Raider", [{ actorLink: false }, { actorLink: false }]);
  const fight = await api(gm, "addToFight", [raider]);
  await gm.evaluate(`game.combats.get("${fight}").startCombat()`);
  expect(await inventory(one, raider)).toEqual([]);
  await refuses("notOwner", one, "give", raider, FIGHTER, "Silver");
  await api(gm, "setFoe", raider, { status: "out" });
  const aftermath = await api(gm, "endFight", fight);

  expect(await cardText(one, aftermath)).toContain("Silver × 9 · Raider (1) Take…");
  await pressOnCard(one, aftermath, "give");
  await fill(one, "quantity", "4");
  await submit(one);
  await refuses("notOwner", two, "give", raider, FIGHTER, "Silver");
  await api(two, "give", raider, MAGE, "Silver");
  await api(two, "undo", MAGE);
  const silver = () => held(gm, "Silver", raider, other, "Raider", FIGHTER, MAGE);
  expect(await silver()).toEqual([5, 9, 9, 4, 0]);
  await api(gm, "closeEpisode", { title: "The ford" });
  expect(await silver()).toEqual([5, 9, 9, 4, 0]);
});

test("closing an episode keeps offers and inventories", async ({ gm, one, two }) => {
  await stock(one, FIGHTER, "Arrows", ARROWS);
  await api(one, "give", FIGHTER, PARTY, "Good axe");
  await api(one, "give", FIGHTER, PARTY, "Arrows", { quantity: 1 });
  const id = await api(one, "give", FIGHTER, MAGE, "Arrows", { quantity: 2 });
  await api(one, "count", FIGHTER, "Arrows", 3);
  const all = () => Promise.all([FIGHTER, MAGE, PARTY].map((actor) => inventory(two, actor)));
  const before = await all();
  for (const title of ["One", "Two"]) await api(gm, "closeEpisode", { title });
  expect(await all()).toEqual(before);
  expect((await api<{ kind: string }[]>(one, "archive", PARTY)).filter(({ kind }) => kind === "trade")).toHaveLength(2);

  await gm.evaluate(`game.actors.getName("${PARTY}").sheet.render(true)`);
  await two.evaluate(`game.actors.getName("${PARTY}").sheet.render(true)`);
  await shown(two, `[data-section="waiting"] [data-entry="${id}"]`);
  await api(two, "accept", id);
  expect(await arrows(one)).toEqual([5, 2, 1]);
});

test("an offer that lapses goes back to its giver", async ({ gm, one, two }) => {
  const id = await api(one, "give", FIGHTER, MAGE, "Good axe");
  await api(gm, "closeEpisode", { lapse: [id] });
  await refuses("archived", two, "accept", id);
  await api(one, "give", FIGHTER, PARTY, "Good axe");
  expect(await held(two, "Good axe", FIGHTER, MAGE, PARTY)).toEqual([0, 0, 1]);
});

test("an offer is told in the episode in which it is accepted", async ({ gm, one, two }) => {
  const id = await api(one, "give", FIGHTER, MAGE, "Good axe");
  const episode = await api(gm, "closeEpisode");
  await api(two, "accept", id);
  expect(await api(one, "recap", episode)).not.toContain("Good axe");
  expect(await api(one, "recap", null)).toContain(`${FIGHTER} gives Good axe to ${MAGE}`);
});

test("a defeat stands until its loot is given back", async ({ gm, one }) => {
  await stock(gm, "Wolf", "Collar");
  const combat = await gm.evaluate("game.combat.startCombat().then(({ id }) => id)");
  await roll(one, FIGHTER, "Melee", [3, 4], { target: "Wolf" });
  await api(gm, "resolveRound", combat);
  const id = await api(one, "give", "Wolf", FIGHTER, "Collar");
  // The GM's next command writes the wolf's share.
  await api(gm, "narrate", "It lies still.");
  await refuses("undoBlocked", gm, "rewindRound", combat);
  await api(one, "undo", PARTY, id);
  await api(gm, "rewindRound", combat);
  expect(await held(gm, "Collar", "Wolf", FIGHTER)).toEqual([1, 0]);
});

test("every hit of a defeat stands while its loot is out", async ({ gm, one }) => {
  await stock(gm, "Troll", "Club");
  const first = await roll(gm, FIGHTER, "Melee", [3, 4], { target: "Troll" });
  await roll(gm, FIGHTER, "Melee", [3, 4], { target: "Troll" });
  await api(gm, "give", "Troll", FIGHTER, "Club");
  await refuses("undoBlocked", gm, "undo", FIGHTER, first);
  expect(await held(one, "Club", FIGHTER)).toEqual([1]);
});

test("a gift from someone whom no player can see stays with the GM", async ({ gm, one }) => {
  await gm.evaluate(`getDocumentClass("Actor").create({ name: "Hag Queen", type: "adventurer" }).then(Boolean)`);
  await stock(gm, "Hag Queen", "Ring");
  await api(gm, "give", "Hag Queen", PARTY, "Ring");
  expect(readableChat(gm)).toContain("Hag Queen");
  expect(readableChat(one) + (await api(one, "recap", null))).not.toContain("Hag Queen");
  expect(await held(one, "Ring", PARTY)).toEqual([1]);
});

testIn({ game: "worldlines" })("a downed NPC's weapon comes with its ammunition", async ({ gm, one }) => {
  const mine = one.game.actors.find(({ type, isOwner }) => type === "worldliner" && isOwner)!.name;
  await gm.evaluate(`Actor.create({ name: "Guard", type: "worldliner", system: { npc: true, health: { max: 3 } } })`);
  await stock(gm, "Guard", "Slug gun", { damage: 3, shots: 6 }, "equipment");
  await api(gm, "check", "Guard", "combat", { weapon: "Slug gun" });
  await refuses("notOwner", one, "give", "Guard", mine, "Slug gun");
  await api(gm, "damage", "Guard", 3);
  await api(one, "give", "Guard", PARTY, "Slug gun");
  await api(one, "give", PARTY, mine, "Slug gun");
  expect(await held(gm, "Slug gun", "Guard", PARTY, mine)).toEqual([0, 0, 1]);
  expect(one.game.actors.getName(mine)!.items.getName("Slug gun")!.system).toMatchObject({ shots: 6, fired: 1 });
});

test("what a round has yet to use up or wear stays with its owner", async ({ gm, one }) => {
  await stock(one, FIGHTER, "Arrows", { ...ARROWS, quantity: 1 });
  await gm.evaluate("game.combat.startCombat().then(Boolean)");
  const id = await roll(one, FIGHTER, "Melee", [6, 5], { target: "Troll" });
  await api(one, "choose", id, "hard", { item: "Arrows" });
  await refuses("tradeHeld", one, "give", FIGHTER, PARTY, "Arrows");
  await api(one, "give", FIGHTER, PARTY, "Good axe");
  await api(gm, "resolveRound", gm.game.combat);
  expect(await arrows(one)).toEqual([0, 0, 0]);
});

test("the last supply does not pay for two hard successes in one round", async ({ gm, one }) => {
  await stock(one, FIGHTER, "Arrows", { ...ARROWS, quantity: 1 });
  await gm.evaluate("game.combat.startCombat().then(Boolean)");
  await api(one, "choose", await roll(one, FIGHTER, "Melee", [6, 5]), "hard", { item: "Arrows" });
  const answer = await roll(one, FIGHTER, "Melee", [6, 5], { answering: await api(gm, "request", "The ice breaks.") });
  await refuses("broken", one, "choose", answer, "hard", { item: "Arrows" });
});

test("undoing a trade repairs nothing", async ({ gm, two }) => {
  const trade = await api(gm, "give", FIGHTER, MAGE, "Good axe");
  const id = await roll(two, MAGE, "Melee", [6, 5]);
  await api(two, "choose", id, "hard", { item: "Good axe" });
  await refuses("undoBlocked", gm, "undo", FIGHTER, trade);
  await api(two, "undo", MAGE);
  await api(gm, "undo", FIGHTER, trade);
  expect(await held(two, "Good axe", FIGHTER, MAGE)).toEqual([1, 0]);
});

test("a copied character's supplies have no wear", async ({ one }) => {
  await stock(one, FIGHTER, "Arrows", ARROWS);
  expect(await api(one, "text", FIGHTER)).toContain("Mail shirt ×1 (Plain, wear 0 of 3), Arrows ×5 (Supply)");
});

testIn({ game: "worldlines" })("a copied worldliner has the Credits that are left", async ({ one }) => {
  await stock(one, "Sample soldier", "Credits", { quantity: 500, bonus: 0 }, "equipment");
  await api(one, "give", "Sample soldier", PARTY, "Credits", { quantity: 120 });
  expect(await api(one, "text", "Sample soldier")).toContain("Equipment: Service rifle +1, Credits × 380 +0");
});
