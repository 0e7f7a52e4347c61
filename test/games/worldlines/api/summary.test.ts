import { cardText, pressOnCard, readableChat } from "../../../support/node/cards.ts";
import {
  api,
  eventually,
  expect,
  holdBroadcasts,
  kinds,
  ONE_CLICK,
  PARTY,
  refuses,
  testIn,
  writes,
  type Client,
} from "../../../support/node/index.ts";
import { encounter, ENGINEER, ENVOY, SOLDIER, startFight } from "../macros.ts";

const test = testIn({ game: "worldlines" });

const CAPTAIN = "Raider captain";

const shoot = (client: Client, target: string, options = {}) =>
  api(client, "check", SOLDIER, "Weapons", { target, weapon: "Service rifle", dice: [9], ...options });

test("a fight ends with its rounds, who is down, the damage that landed and what is pending", async ({ gm, one }) => {
  await api(one, "damage", SOLDIER, 1);
  const fight = await startFight(one);
  for (let shots = 0; shots < 3; shots++) await api(gm, "accept", await shoot(one, "Raider"));
  for (const amount of [3, -2]) await api(gm, "damage", ENGINEER, amount);
  for (let step = 0; step < 4; step++) await api(gm, "nextPhase", fight);
  await shoot(one, CAPTAIN);
  const id = await writes([...ONE_CLICK, "delete Combat"], gm, "endFight", fight);
  const lines = (await api(one, "text", id)).split("\n");
  expect(lines).toEqual([
    "The fight is over after 2 rounds",
    `${SOLDIER} · Standing`,
    `${ENGINEER} · Took 3 damage · Standing`,
    `${ENVOY} · Standing`,
    `${CAPTAIN} · Standing`,
    "Raider · Took 10 damage · Down",
    expect.stringMatching(/4 damage.*Raider captain|Raider captain.*4 damage/),
  ]);
  for (const text of lines) expect(await cardText(one, id)).toContain(text);
  expect(readableChat(one)).toContain("Raider · Took 10 damage · Down");
  await refuses("undoEnding", gm, "undo", PARTY, id);

  expect(await cardText(one, id)).not.toContain("Apply");
  await pressOnCard(gm, id, "halfDamage");
  await eventually(async () => expect(await cardText(one, id)).toContain(`Since the fight: ${CAPTAIN}: Health −2`));
  await api(gm, "closeEpisode", { title: "One" });
  await eventually(async () => expect(await cardText(one, id)).toContain("Raider · Took 10 damage · Down"));
});

test("a summary leaves out hidden combatants and hidden attacks", async ({ gm, one }) => {
  const fight = await startFight(gm);
  await gm.game.combat!.combatants.getName(CAPTAIN)!.update({ hidden: true });
  await api(gm, "check", CAPTAIN, "Combat", { target: SOLDIER, damage: 5, dice: [8] });
  await shoot(one, "Raider", { mode: "gm" });
  await api(gm, "set", "Raider", { health: 7 });
  const id = await api(gm, "endFight", fight);
  for (const client of [gm, one]) expect(await api(client, "text", id)).not.toMatch(/captain|damage/);
});

test("two players end a fight once, and can take that back", async ({ table, gm, one, two }) => {
  const fight = await startFight(one);
  await api(gm, "setGmless", true);
  const catchUp = holdBroadcasts(table, two);
  const id = await api(one, "endFight", fight);
  await api(two, "endFight", fight);
  await catchUp();
  expect(await kinds(gm, PARTY)).toEqual(["momentumRoll", "fightSummary"]);
  await api(two, "undo", PARTY, id);
  await writes(ONE_CLICK, one, "nextPhase", fight);
});

test("a fight that never began has no summary", async ({ gm }) => {
  expect(await writes(["delete Combat"], gm, "endFight", await encounter(gm))).toBeUndefined();
});
