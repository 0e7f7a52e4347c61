import { cardText, drawCard, readableChat } from "../../../support/node/cards.ts";
import { shown } from "../../../support/node/dialogs.ts";
import {
  api,
  callOn,
  expect,
  expectState,
  holdBroadcasts,
  kinds,
  lastEntry,
  ONE_CLICK,
  placeTokens,
  refuses,
  testIn,
  writes,
  type Client,
} from "../../../support/node/index.ts";
import { encounter, ENGINEER, energy, ENVOY, SOLDIER, startFight } from "../macros.ts";

const test = testIn({ game: "worldlines" });

const [RAIDER, RIFLE] = ["Raider", "Service rifle"];
/** The soldier's faces with the rifle, which totals 3 more against TD 6(4). */
const [SUCCESS, PARTIAL] = [5, 1];

const shoot = (client: Client, face: number, options: object = {}) =>
  api(client, "check", SOLDIER, "Weapons", { attack: true, target: RAIDER, weapon: RIFLE, dice: [face], ...options });
const expectHealth = (client: Client, actor: string, value: number) =>
  expectState(client, actor, { health: { value }, down: value === 0 });
const orphans = (client: Client, actor: string) => api<{ id: string }[]>(client, "orphans", actor);
const actionsOn = async (client: Client, id: string) =>
  Array.from((await drawCard(client, id)).querySelectorAll("button"), ({ dataset }) => dataset.action);

test("an attack adds its weapon's bonus once, spends Energy, and waits for the target's owner", async ({ gm, one }) => {
  const id = await writes(ONE_CLICK, one, "check", SOLDIER, "Weapons", {
    target: RAIDER,
    weapon: RIFLE,
    equipment: [RIFLE],
    dice: [3],
  });
  expect(await api(one, "action", id)).toEqual({ outcome: "success", total: 6 });
  await expectState(one, SOLDIER, energy(2));
  await expectHealth(gm, RAIDER, 10);
  expect(await cardText(one, id)).toMatch(/Service rifle, at Raider.*4 damage to Raider is pending/);
  expect(await actionsOn(one, id)).not.toContain("fullDamage");
  expect(await cardText(gm, id)).toContain("Apply 4 suggested Half: 2 None");
  await refuses("notOwner", one, "accept", id);
  await refuses("notOneOf", gm, "accept", id, { share: "double" });

  await writes(ONE_CLICK, gm, "accept", id);
  await writes([], gm, "accept", id);
  await expectHealth(one, RAIDER, 6);
  expect(await api(one, "text", id)).toContain("Raider: Health −4");
  await refuses("undoBlocked", one, "undo", SOLDIER, id);

  await api(gm, "accept", id, { share: "half" });
  await writes([], gm, "accept", id);
  await expectHealth(one, RAIDER, 8);
  await api(gm, "undo", SOLDIER, id);
  await expectHealth(one, RAIDER, 10);
  await expectState(one, SOLDIER, energy(4));
  await refuses("noOffer", gm, "accept", id);
});

test("an owner's attack lands at once: all of it, half rounded up, or none", async ({ gm }) => {
  const cases: [object, number][] = [
    [{ damage: 3 }, 8],
    [{ td: 12 }, 8],
    [{ weapon: undefined, dice: [9] }, 7],
    [{ damage: "20", dice: [9] }, 0],
  ];
  for (const [options, left] of cases) {
    const id = await shoot(gm, PARTIAL, options);
    await expectHealth(gm, RAIDER, left);
    if (!left) expect(await cardText(gm, id)).toContain("Raider: Health −7 · Down");
  }
  await api(gm, "check", ENGINEER, "Weapons", { target: SOLDIER, weapon: "Tool roll", td: 2, dice: [4] });
  await expectHealth(gm, SOLDIER, 8);
  await refuses("attackSelf", gm, "check", SOLDIER, "Weapons", { target: SOLDIER });
  await refuses("unknownItem", gm, "check", SOLDIER, "Weapons", { weapon: "Cannon" });
  await refuses("notWhole", gm, "check", SOLDIER, "Weapons", { damage: -1 });
  await refuses("noOffer", gm, "accept", await api(gm, "check", SOLDIER, "Weapons", { attack: true }));
});

test("the targeted token is the default target, and keeps its own Health", async ({ gm }) => {
  const [first, second] = await placeTokens(gm, RAIDER, [{ actorLink: false }, { actorLink: false }]);
  await gm.evaluate(`game.user.targets.add({ actor: fromUuidSync(${JSON.stringify(first)}) }) && null`);
  await shoot(gm, SUCCESS, { target: undefined });
  await shoot(gm, SUCCESS, { target: null });
  await expectHealth(gm, first!, 6);
  await expectHealth(gm, second!, 10);
});

test("two tabs that apply one attack land it once", async ({ table, gm, one }) => {
  const other = await table.join("Gamemaster");
  const id = await shoot(one, SUCCESS);
  const catchUp = holdBroadcasts(table, other);
  await api(gm, "accept", id);
  await new Promise((later) => setTimeout(later, 5));
  await api(other, "accept", id, { share: "half" });
  await catchUp();
  for (const client of [gm, other, one]) await expectHealth(client, RAIDER, 6);
});

test("damage follows a ruling and its undo, unless it was chosen against the suggestion", async ({ gm, one }) => {
  const id = await shoot(one, SUCCESS);
  await api(gm, "accept", id);
  await api(gm, "ruleCheck", id, { td: 10 });
  await expectHealth(one, RAIDER, 8);
  await api(gm, "ruleCheck", id, { failure: true });
  await expectHealth(one, RAIDER, 10);
  await api(gm, "undo", SOLDIER);
  await expectHealth(one, RAIDER, 8);
  expect(await orphans(gm, RAIDER)).toEqual([]);

  await api(gm, "accept", id, { share: "none" });
  await api(gm, "ruleCheck", id, { td: 4 });
  await expectHealth(one, RAIDER, 10);
  expect(await orphans(gm, RAIDER)).toHaveLength(1);
});

test("damage whose attack a player changes, or a stale tab undoes, is an orphan", async ({ table, gm, one, two }) => {
  const id = await shoot(one, PARTIAL);
  await api(gm, "accept", id);
  await api(two, "help", ENGINEER, id, { dice: [4] });
  expect(await cardText(two, id)).toContain("Raider: Health −2 · the result has changed, and now suggests 4 damage");
  expect(await orphans(gm, RAIDER)).toHaveLength(1);
  await api(gm, "accept", id);
  await expectHealth(one, RAIDER, 6);
  expect(await orphans(gm, RAIDER)).toEqual([]);

  const next = await shoot(one, SUCCESS);
  const catchUp = holdBroadcasts(table, one);
  await api(gm, "accept", next);
  await api(one, "undo", SOLDIER, next);
  await catchUp();
  expect(await cardText(one, next)).toContain("This no longer stands, but its effect does");
  await api(gm, "undo", RAIDER, (await orphans(gm, RAIDER))[0]!.id);
  await expectHealth(one, RAIDER, 6);
});

test("an enemy's attack offers players no Augment, and a hidden one tells only its damage", async ({
  gm,
  one,
  two,
}) => {
  const strike = (options: object) => api(gm, "check", RAIDER, "Combat", { attack: true, dice: [5], ...options });
  for (const options of [{}, { target: SOLDIER, damage: 4 }])
    expect(await actionsOn(two, await strike(options))).not.toContain("augment");
  await expectHealth(one, SOLDIER, 8);
  expect(await actionsOn(two, await shoot(one, PARTIAL))).toContain("augment");

  const hidden = await strike({ target: SOLDIER, damage: 6, mode: "gm" });
  expect(await cardText(one, hidden)).toBe("Attacked by Raider Sample soldier: Health −3 Apply 6 Half: 3 applied None");
  expect(await cardText(two, hidden)).toBe("A hidden roll");
  expect(readableChat(one)).toContain("Health −3");
  expect(readableChat(two)).not.toContain("Health −3");
});

test("a blind attack does nothing until it is revealed", async ({ gm, one }) => {
  const id = await shoot(one, SUCCESS, { mode: "blind" });
  await refuses("noOffer", gm, "accept", id);
  await api(gm, "reveal", id);
  await expectHealth(gm, RAIDER, 6);
  await api(gm, "undo", SOLDIER);
  await expectHealth(gm, RAIDER, 10);
});

test("an actor with no Health takes no damage, and the card says so", async ({ gm }) => {
  await callOn(gm, RAIDER, "update", { "system.health.max": null });
  const id = await shoot(gm, SUCCESS);
  expect(await cardText(gm, id)).toContain("Raider has no Health, and so takes no damage.");
  await refuses("untracked", gm, "accept", id);
  await refuses("untracked", gm, "damage", RAIDER, 1);
  await expectState(gm, RAIDER, { health: null, down: false });
});

test("damage lowers and heals within the limits, and whoever is down rolls no momentum", async ({ gm, one }) => {
  await writes([...ONE_CLICK, "create ActiveEffect"], one, "damage", SOLDIER, 12, { text: "A long fall" });
  await expectHealth(gm, SOLDIER, 0);
  const fight = await encounter(gm);
  await refuses("diceCount", gm, "rollMomentum", fight, { dice: [9, 4, 1, 3, 2] });
  await api(gm, "rollMomentum", fight, { dice: [4, 1, 3, 2] });
  await api(one, "damage", SOLDIER, "-99");
  expect(await lastEntry(one, SOLDIER)).toMatchObject({ landed: [{ type: "health", by: 10 }] });
  await api(one, "undo", SOLDIER);
  await expectHealth(gm, SOLDIER, 0);
  await writes([], one, "damage", SOLDIER, 0);
  await refuses("notOwner", one, "damage", ENVOY, 1);
  await refuses("notWhole", one, "damage", SOLDIER, 1.5);
});

test("an attack uses a shot, and a reload refills them once for 1 Energy", async ({ table, one }) => {
  await writes([], one, "reload", SOLDIER, RIFLE);
  for (let shot = 0; shot < 6; shot++) await shoot(one, SUCCESS, { target: null });
  await refuses("noAmmunition", one, "check", SOLDIER, "Weapons", { weapon: RIFLE });
  await api(one, "set", SOLDIER, { energy: 4 });
  const other = await table.join("Player 1");
  await Promise.all([one, other].map((tab) => api(tab, "reload", SOLDIER, RIFLE)));
  await expectState(one, SOLDIER, energy(3));
  await api(one, "undo", SOLDIER);
  await expectState(one, SOLDIER, energy(4));
  await refuses("noAmmunition", one, "check", SOLDIER, "Weapons", { weapon: RIFLE });
  await refuses("notReloadable", await table.join("Player 2"), "reload", ENGINEER, "Tool roll");
});

test("a healing item is used up, and comes back with the undo", async ({ gm, one }) => {
  const patch = { name: "Patch", type: "equipment", system: { heals: 3, quantity: 2 } };
  await callOn(one, SOLDIER, "createEmbeddedDocuments", "Item", [patch]);
  const left = () => Reflect.get(Object(gm.game.actors.getName(SOLDIER)!.items.getName("Patch")!.system), "quantity");
  await refuses("unhurt", one, "useItem", SOLDIER, "Patch");
  await refuses("notHealing", one, "useItem", SOLDIER, RIFLE);
  await api(one, "damage", SOLDIER, 8);
  for (let use = 0; use < 2; use++) await writes(ONE_CLICK, one, "useItem", SOLDIER, "Patch");
  await expectHealth(gm, SOLDIER, 8);
  await refuses("unknownItem", one, "useItem", SOLDIER, "Patch");
  await api(one, "undo", SOLDIER);
  await expectHealth(gm, SOLDIER, 5);
  expect(left()).toBe(1);
  await api(one, "set", SOLDIER, { quantities: { Patch: 5 } });
  expect(left()).toBe(5);
});

test("pending damage and spent shots outlast the episode", async ({ gm, one }) => {
  await shoot(gm, PARTIAL);
  const id = await shoot(one, SUCCESS);
  await api(gm, "closeEpisode", { title: "The dock" });
  await api(gm, "accept", id);
  await expectHealth(one, RAIDER, 4);
  await api(one, "reload", SOLDIER, RIFLE);
  expect(await kinds(one, SOLDIER)).toEqual(["check", "itemUse"]);
});

test("a fight's summary counts the damage from before an episode was closed", async ({ gm }) => {
  await api(gm, "damage", RAIDER, 1);
  await new Promise((later) => setTimeout(later, 5));
  const fight = await startFight(gm);
  await new Promise((later) => setTimeout(later, 5));
  await shoot(gm, SUCCESS);
  await api(gm, "closeEpisode", { title: "The dock" });
  await shoot(gm, PARTIAL);
  expect(await cardText(gm, await api(gm, "endFight", fight))).toContain("Raider · Took 6 damage");
});

for (const when of ["before", "after"] as const)
  test(`an attack that is cut ${when} its damage is written leaves it pending or landed`, async ({ table, gm }) => {
    table.allowErrors(/connection/);
    void gm.link.cutAtWrite(2, when);
    await expect(shoot(gm, SUCCESS)).rejects.toThrow("connection");
    await gm.ready();
    await expectHealth(gm, RAIDER, when === "before" ? 10 : 6);
    await api(gm, "accept", (await lastEntry(gm, SOLDIER)).id);
    await expectHealth(gm, RAIDER, 6);
    await expectState(gm, SOLDIER, energy(2));
  });

test("an Attack button that cannot fully succeed gives the chance of half damage", async ({ gm, two }) => {
  await startFight(gm);
  await two.evaluate("new CONFIG.ui.combat().render({ force: true, combat: game.combat }).then(Boolean)");
  const { textContent } = await shown(two, '.ff-tracker [data-action="attack"]');
  expect(textContent).toMatch(/Attack 0%\s*half damage \d+%/);
});

test("a weapon may be given as its document", async ({ one }) => {
  const weapon = one.game.actors.getName(SOLDIER)!.items.getName(RIFLE)!;
  await api(one, "check", SOLDIER, "Weapons", { weapon });
  expect(weapon.system).toMatchObject({ fired: 1 });
  await api(one, "reload", SOLDIER, weapon);
  expect(weapon.system).toMatchObject({ fired: 0 });
});

test("Success Range's calls for a fight refuse this game's", async ({ gm }) => {
  const combat = await encounter(gm);
  for (const call of ["postRound", "resolveRound", "forecast"]) await refuses("otherGame", gm, call, combat);
});

test("changing a hit after it was healed counts the healing", async ({ gm, one }) => {
  const id = await api(gm, "check", RAIDER, "combat", { target: SOLDIER, damage: 6, dice: [6] });
  await api(one, "damage", SOLDIER, -5);
  for (const [share, value] of [
    ["half", 10],
    ["full", 9],
    ["none", 10],
  ] as const) {
    await api(one, "accept", id, { share });
    await expectState(gm, SOLDIER, { health: { value } });
  }
});
