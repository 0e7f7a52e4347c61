import { cardText, pressOnCard, readableChat } from "../../../support/node/cards.ts";
import {
  api,
  callOn,
  eventually,
  expect,
  expectState,
  holdBroadcasts,
  kinds,
  ONE_CLICK,
  refuses,
  testIn,
  writes,
  type Client,
} from "../../../support/node/index.ts";
import { ENGINEER, ENVOY, SOLDIER } from "../macros.ts";

const test = testIn({ game: "worldlines" });

async function prepare(gm: Client, healer = SOLDIER) {
  const patch = { name: "Patch", type: "equipment", system: { heals: 3, quantity: 2 } };
  await callOn(gm, healer, "createEmbeddedDocuments", "Item", [patch]);
  await api(gm, "damage", ENGINEER, 10);
}
const heal = (client: Client) => api(client, "useItem", SOLDIER, "Patch", { target: ENGINEER });
const expectHealth = (client: Client, value: number) => expectState(client, ENGINEER, { health: { value } });

test("healing a friend is an offer, which outlasts the episode and lands once", async ({ gm, one, two }) => {
  await prepare(gm);
  await refuses("unhurt", one, "useItem", SOLDIER, "Patch", { target: ENVOY });
  const id = await writes(ONE_CLICK, one, "useItem", SOLDIER, "Patch", { target: ENGINEER });
  expect(await cardText(one, id)).toMatch(/Uses Patch on Sample engineer.*3 Health waits for Sample engineer/);
  await refuses("notOwner", one, "accept", id);
  await api(gm, "closeEpisode", { title: "The dock" });
  await expectHealth(two, 0);

  await pressOnCard(two, id, "accept");
  await eventually(() => expectHealth(one, 3));
  await writes([], gm, "accept", id);
  expect(await cardText(one, id)).toContain("Sample engineer: Health +3");
  await refuses("undoBlocked", one, "undo", SOLDIER, id);
  await api(two, "undo", ENGINEER);
  await api(one, "undo", SOLDIER, id);
  await expectHealth(two, 0);
  await refuses("noOffer", two, "accept", id);
});

test("an owner of both heals at once, and two tabs use one item", async ({ table, gm }) => {
  // The sleeping tab takes away an icon that has already gone.
  table.allowErrors(/^ActiveEffect .* does not exist/);
  await prepare(gm);
  const other = await table.join("Gamemaster");
  const catchUp = holdBroadcasts(table, other);
  const id = await heal(gm);
  await new Promise((later) => setTimeout(later, 5));
  await heal(other);
  await catchUp();
  await expectHealth(other, 3);
  expect((await kinds(gm, SOLDIER)).filter((kind) => kind === "healing")).toHaveLength(1);
  expect(await api(gm, "orphans", ENGINEER)).toEqual([]);
  await api(gm, "undo", SOLDIER, id);
  await expectHealth(other, 0);
});

test("healing that a stale tab undoes is an orphan", async ({ table, gm, one, two }) => {
  await prepare(gm);
  const id = await heal(one);
  const catchUp = holdBroadcasts(table, one);
  await api(two, "accept", id);
  await api(one, "undo", SOLDIER, id);
  await catchUp();
  expect(await api(two, "orphans", ENGINEER)).toHaveLength(1);
  expect(await cardText(one, id)).toContain("This no longer stands, but its effect does");
});

test("a hidden combatant's healing is told to the patient's player, without its name", async ({ gm, one, two }) => {
  await prepare(gm, "Raider");
  await gm.evaluate(`game.combat.combatants.getName("Raider").update({ hidden: true }).then(Boolean)`);
  await api(gm, "useItem", "Raider", "Patch", { target: ENGINEER });
  expect(readableChat(two)).toContain("Healed by someone unseen · Health +3");
  expect(readableChat(two)).not.toContain("Raider");
  expect(readableChat(one)).not.toContain("Healed");
});
