import { cardText } from "../../../support/node/cards.ts";
import {
  api,
  expect,
  FIGHTER,
  lastEntry,
  MAGE,
  roll,
  SCOUT,
  test,
  wound,
  type Client,
} from "../../../support/node/index.ts";
import { attack, callCombat, fightId, HIT, NEAR, WOLF } from "../macros.ts";

const heading = async (client: Client, id: string) => (await api(client, "text", id)).split("\n")[0];

test("a push that help made needless is marked as dropped, before and after the round", async ({ gm, one, two }) => {
  await callCombat(gm, "startCombat");
  const id = await roll(one);
  await api(one, "choose", id, "push");
  const push = (await lastEntry(one, FIGHTER)).id;
  expect(await cardText(two, push)).toContain("Fatigue +1");
  await api(two, "help", MAGE, id);
  const dropped = "Melee: Pushed hard · dropped, since help saved the roll";
  expect(await cardText(two, push)).toBe(dropped);
  await api(gm, "resolveRound", await fightId(gm));
  expect(await cardText(two, push)).toBe(dropped);
});

test("a roll's line has the range and the outcome that stand", async ({ one, two }) => {
  const hard = await roll(one);
  await api(one, "choose", hard, "hard", { text: "A torn cloak" });
  expect(await heading(one, hard)).toMatch(/= 10 · .*5–9 · Hard success$/);
  const helped = await roll(one);
  await api(two, "help", MAGE, helped);
  expect(await heading(one, helped)).toMatch(/= 10 · .*5–10 · Saved by help$/);
});

test("a request copies with its title and its answers, and follows a retry", async ({ gm, one, two }) => {
  const request = await api(gm, "request", "The roof falls.", { skill: "Melee" });
  const id = await roll(one, FIGHTER, "Melee", NEAR, { answering: request });
  await roll(two, MAGE, "Magic", HIT, { answering: request, mode: "gm" });
  await api(one, "choose", id, "twist", { text: "A beam" });
  await api(one, "solve", id);
  const hidden = await roll(one, FIGHTER, "Melee", HIT, { retry: id, mode: "gm" });
  expect(await cardText(two, request)).toContain("Melee · Twist!");
  await api(one, "reveal", hidden);
  for (const card of [request, id]) expect(await cardText(two, card)).toContain("Success on a retry");
  expect((await api(gm, "text", request)).split("\n")).toEqual([
    "Unless you prevent it… · “The roof falls.” · Melee",
    `${FIGHTER} · Melee · Success on a retry`,
    `${MAGE} · answered`,
    `${SCOUT} · waiting`,
  ]);
});

test("a party rest copies with who has rested, and without their corruption", async ({ gm, one }) => {
  const id = await api(gm, "partyRest", "long", { members: [FIGHTER, MAGE], text: "At the inn" });
  await api(gm, "setExposure", id, { [FIGHTER]: 2 });
  await api(one, "joinRest", FIGHTER, id);
  await api(gm, "close", id);
  expect((await api(gm, "text", id)).split("\n")).toEqual([
    "The party takes a long rest · “At the inn”",
    `${FIGHTER} · rested`,
    `${MAGE} · no answer`,
    "Closed",
  ]);
});

test("first aid says when its wound has reopened or healed", async ({ gm, one }) => {
  await wound(one, FIGHTER, "Melee");
  const treat = () => api(gm, "roll", MAGE, "First Aid", { target: FIGHTER, dice: HIT, modifier: 2 });
  const id = await treat();
  const treatment = (await lastEntry(one, FIGHTER)).id;
  expect(await cardText(one, id)).toContain("is stabilised");
  const { wounds } = await api<{ wounds: { id: string }[] }>(gm, "marks", FIGHTER);
  await api(gm, "editMark", FIGHTER, wounds[0]!.id, { reopen: true });
  expect(await cardText(one, id)).toContain("The wound of Sample fighter has reopened.");
  expect(await cardText(one, treatment)).toMatch(/reopened since$/);
  const again = await treat();
  await api(one, "rest", FIGHTER, "long");
  expect(await cardText(one, again)).toContain("Sample fighter no longer has that wound.");
});

test("a removed character's attack no longer promises a round", async ({ gm, one, two }) => {
  await callCombat(gm, "startCombat");
  const hit = await attack(one, FIGHTER, "Melee", WOLF);
  const pushed = await attack(two, MAGE, "Magic", WOLF, [6, 5]);
  await api(two, "choose", pushed, "push");
  expect(await cardText(one, hit)).toContain("when the round is resolved");
  for (const combatant of gm.game.combat!.combatants.filter(({ name }) => [FIGHTER, MAGE].includes(name)))
    await combatant.delete();
  for (const id of [hit, pushed]) {
    const text = await cardText(gm, id);
    expect(text).toContain("No round will resolve this");
    expect(text).not.toMatch(/when the round is resolved|this round/);
  }
});
