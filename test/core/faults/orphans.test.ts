import { attack, callCombat, fightId, TROLL, WOLF } from "../../games/range/macros.ts";
import {
  api,
  callOn,
  expect,
  expectState,
  FIGHTER,
  holdBroadcasts,
  kinds,
  lastEntry,
  MAGE,
  PARTY,
  refuses,
  roll,
  state,
  store,
  test,
  testIn,
  writes,
  writesOf,
  QUIET_CLICK,
  type Client,
} from "../../support/node/index.ts";

const orphans = (client: Client, actor: string) => api<{ id: string; kind: string }[]>(client, "orphans", actor);
const orphanKinds = async (client: Client, actor: string) => (await orphans(client, actor)).map(({ kind }) => kind);

test("first aid whose roll a stale tab undoes is flagged, and can be taken back or kept", async ({
  table,
  gm,
  one,
  two,
}) => {
  await api(gm, "adjust", [FIGHTER], { wounds: 2, group: "physical" });
  const stabilised = async () => (await state(one, FIGHTER)).wounds.map((wound) => wound.stabilised);
  const orphan = async () => {
    const id = await api(two, "roll", MAGE, "First Aid", { target: FIGHTER, dice: [2, 3] });
    const catchUp = holdBroadcasts(table, two);
    await api(one, "accept", id);
    expect(await orphans(one, FIGHTER)).toEqual([]);
    await refuses("notOrphan", one, "keep", (await lastEntry(one, FIGHTER)).id);
    await api(two, "undo", MAGE, id);
    await catchUp();
    for (const client of [one, two]) expect(await orphanKinds(client, FIGHTER)).toEqual(["treatment"]);
    return (await orphans(one, FIGHTER))[0]!.id;
  };
  await api(one, "undo", FIGHTER, await orphan());
  expect([await stabilised(), await orphans(one, FIGHTER)]).toEqual([[false, false], []]);

  const kept = await orphan();
  await refuses("notOwner", two, "keep", kept);
  await writes(QUIET_CLICK, one, "keep", kept);
  await writes([], one, "keep", kept);
  expect([await stabilised(), await orphans(gm, FIGHTER)]).toEqual([[true, false], []]);
  await api(one, "undo", FIGHTER);
  expect(await orphanKinds(gm, FIGHTER)).toEqual(["treatment"]);
});

test("a hit is flagged when its roll is undone, or when the choice that earned it loses", async ({
  table,
  gm,
  one,
}) => {
  const id = await attack(one, FIGHTER, "Melee", WOLF, [2, 3]);
  let catchUp = holdBroadcasts(table, one);
  await api(gm, "accept", id);
  await api(one, "undo", FIGHTER, id);
  await catchUp();
  expect(await orphanKinds(gm, WOLF)).toEqual(["hit"]);
  await api(gm, "undo", WOLF, (await orphans(gm, WOLF))[0]!.id);
  await expectState(gm, WOLF, { status: "fighting" });

  const missed = await roll(one, FIGHTER, "Melee", [6, 4], { target: WOLF });
  catchUp = holdBroadcasts(table, gm);
  await api(one, "choose", missed, "giveUp");
  await new Promise((later) => setTimeout(later, 5));
  await api(gm, "choose", missed, "push");
  await catchUp();
  expect(await orphanKinds(gm, WOLF)).toEqual(["hit"]);
});

test("a ruling that crosses with the roll's undo is not refused after it has written", async ({ gm, one }) => {
  const id = await roll(one, FIGHTER, "Melee", [6, 5], { target: WOLF });
  await Promise.all([api(one, "undo", FIGHTER, id), api(gm, "overrule", id, "success")]);
  expect(await orphanKinds(gm, WOLF)).toEqual(["hit"]);
});

test("a rest is flagged when a stale tab undoes the party rest that it joined", async ({ table, gm, one }) => {
  const id = await api(gm, "partyRest", "long");
  const catchUp = holdBroadcasts(table, gm);
  await api(one, "joinRest", FIGHTER, id);
  await api(gm, "undo", PARTY, id);
  await catchUp();
  expect(await orphanKinds(one, FIGHTER)).toEqual(["rest"]);
});

testIn({ game: "worldlines" })(
  "a refresh is flagged when a stale tab goes back past its phase",
  async ({ gm, one }) => {
    const { id, combatants } = gm.game.combats.contents[0]!;
    const { name } = one.game.user.character!;
    await callOn(gm, name, "update", { "system.energy.max": 6 });
    await api(gm, "rollMomentum", id, { dice: combatants.map(() => 1) });
    await api(gm, "giveMomentum", id, 0);
    while (!(await kinds(gm, name)).includes("refresh")) await api(gm, "nextPhase", id);
    // The undo that a tab writes when it has heard of the phase, but not yet of the refresh.
    const { key, slot, on, at } = await lastEntry(gm, PARTY);
    const undo = {
      v: 2,
      at: Number(at) + 1,
      on,
      by: gm.game.user.id,
      kind: "undo",
      target: key,
      seats: [`${on}#${slot}`],
    };
    await store(gm, PARTY, { "system.ledger": { "undo-late~late": JSON.stringify(undo) } });
    expect(await orphanKinds(one, name)).toEqual(["refresh"]);
  },
);

test("a round writes only to the foes that it touched, and a losing plan's release on another is flagged", async ({
  table,
  gm,
}) => {
  await callCombat(gm, "startCombat");
  const fight = await fightId(gm);
  const stale = await table.join("Gamemaster");
  const catchUp = holdBroadcasts(table, stale);
  await attack(gm, FIGHTER, "Melee", TROLL, [2, 3]);
  const written = await writesOf(gm, () => api(gm, "resolveRound", fight));
  expect(
    written.filter((write) => write === "update Actor"),
    "the party, three characters and the troll",
  ).toHaveLength(5);
  expect(gm.game.actors.getName(WOLF)!.toObject().system).toHaveProperty("ledger", {});
  await api(stale, "resolveRound", fight, { flee: [WOLF, TROLL] });
  await catchUp();
  expect([await orphanKinds(gm, WOLF), await orphanKinds(gm, TROLL)]).toEqual([["release"], []]);
  await api(gm, "undo", WOLF, (await orphans(gm, WOLF))[0]!.id);
  expect(await api(gm, "history", WOLF)).toEqual([]);
});

test("a help cannot be struck once a choice or a round has closed its roll", async ({ gm, one, two }) => {
  const id = await roll(one, FIGHTER, "Melee", [6, 5]);
  await api(two, "help", MAGE, id);
  await api(one, "choose", id, "push");
  expect(await refuses("strikeSettled", gm, "strike", id, MAGE)).toContain("Pushed hard");

  await callCombat(gm, "startCombat");
  const held = await roll(one);
  await api(two, "help", MAGE, held);
  await api(gm, "resolveRound", await fightId(gm));
  await refuses("strikeResolved", gm, "strike", held, MAGE);
});

test("a helped roll stands when its helper is deleted", async ({ gm, one, two }) => {
  const id = await roll(one);
  await api(two, "help", MAGE, id);
  await callOn(gm, MAGE, "delete");
  expect(await api(one, "action", id)).toMatchObject({ outcome: "helped" });
});

testIn({ game: "worldlines" })("a check stands when the actor who lent it a die is deleted", async ({ gm }) => {
  const [first, second] = gm.game.actors.filter(({ type }) => type === "worldliner").map(({ name }) => name);
  const id = await api(gm, "check", first, "Stealth", { td: 4, dice: [1] });
  await api(gm, "help", second, id, { dice: [4] });
  const before = await api(gm, "action", id);
  expect(before).toMatchObject({ outcome: "success" });
  await callOn(gm, second!, "delete");
  expect(await api(gm, "action", id)).toEqual(before);
});
