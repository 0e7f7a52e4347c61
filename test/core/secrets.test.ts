import { attack, callCombat, fightId, HIT, TROLL, WOLF } from "../games/range/macros.ts";
import { SOLDIER } from "../games/worldlines/macros.ts";
import { cardText, pressOnCard, readableChat } from "../support/node/cards.ts";
import {
  api,
  callOn,
  describe,
  eventually,
  expect,
  expectState,
  FIGHTER,
  grant,
  kinds,
  lastEntry,
  MAGE,
  PARTY,
  placeTokens,
  refuses,
  roll,
  SCOUT,
  state,
  test,
  testIn,
  wound,
  type Client,
  type NodeTable,
} from "../support/node/index.ts";

function setChatMode(table: NodeTable, { game }: Client, mode: "gm" | "blind" | "self") {
  return table.generation === 13
    ? game.settings.set("core", "rollMode", `${mode}roll`)
    : game.settings.set("core", "messageMode", mode);
}

describe("an entry without dice", () => {
  test("stays with the GM while no player can see the character", async ({ gm, one }) => {
    await api(gm, "takeReadyMade", "The Trapper", { name: "Spy" });
    await api(gm, "adjust", ["Spy", FIGHTER], { fatigue: 1, reason: "A long march" });
    await api(gm, "adjust", ["Spy"], { wounds: 6, group: "physical", reason: "Poisoned" });
    await api(gm, "scar", "Spy", "physical");
    await api(gm, "rest", "Spy", "long");
    await api(gm, "undo", "Spy");
    expect(readableChat(gm)).toMatch(/Poisoned[^]*Scar[^]*Long rest/);
    expect(readableChat(one)).toContain("A long march");
    expect(readableChat(one)).not.toContain("Spy");
    expect(await kinds(one, "Spy")).toEqual([]);

    await grant(gm, "Spy", "Player 1", 1);
    await api(gm, "rest", "Spy", "short");
    expect(await kinds(one, "Spy")).toEqual(["rest"]);
  });

  test.for([
    ["gm", [true, true, false]],
    ["blind", [true, true, false]],
    ["self", [false, true, false]],
  ] as const)("follows the chat box on %s, and lands at once", async ([mode, sees], { table, gm, one, two }) => {
    await setChatMode(table, one, mode);
    await api(one, "rest", FIGHTER, "long");
    expect([gm, one, two].map((client) => readableChat(client).includes("Long rest"))).toEqual(sees);
    await expectState(two, FIGHTER, { fatigue: 0 });
  });

  testIn({ game: "worldlines" })(
    "is hidden in Worldlines too, and in the downtime's summary",
    async ({ table, gm, one, two }) => {
      const downtime = await api(gm, "startDowntime");
      await setChatMode(table, one, "gm");
      await api(one, "spend", SOLDIER, 1, { text: "A secret errand" });
      await api(one, "downtime", SOLDIER, "goal", { text: "A secret meeting" });
      expect(await cardText(gm, downtime)).toContain("A secret meeting");
      expect(await cardText(two, downtime)).not.toContain("secret");
      await api(gm, "endDowntime");
      expect(readableChat(gm)).toMatch(/secret errand[^]*secret meeting/);
      expect(readableChat(two)).not.toContain("secret");
      expect(await api(gm, "text", downtime)).not.toContain("secret");
    },
  );
});

test.for([true, false])("a foe goes by its token's name, linked: %s", async (actorLink, { gm, one }) => {
  await callOn(gm, WOLF, "update", { name: "Hag Queen" });
  await callCombat(gm, "delete");
  const [hag] = await placeTokens(gm, "Hag Queen", [{ name: "Old woman", actorLink }]);
  const early = await attack(one, FIGHTER, "Melee", hag!);
  expect(await refuses("notOwner", one, "accept", early)).toContain("Old woman");
  await api(gm, "accept", early);
  await api(gm, "setFoe", hag, { status: "fighting" });

  await api(gm, "addToFight", [FIGHTER, hag]);
  await callCombat(gm, "startCombat");
  const late = await attack(one, FIGHTER, "Melee", hag!);
  const aftermath = await api(gm, "endFight", await fightId(gm));
  await api(gm, "decideFate", aftermath, hag, "kill");
  const read = [readableChat(one), await refuses("alreadyDead", one, "roll", FIGHTER, "Melee", { target: hag })];
  for (const id of [early, late, aftermath]) read.push(await cardText(one, id), await api(one, "text", id));
  for (const text of read) {
    expect(text).toContain("Old woman");
    expect(text).not.toContain("Hag Queen");
  }
});

describe("a hidden roll's offer", () => {
  const treat = (healer: Client, mode: string, dice = HIT) =>
    api(healer, "roll", MAGE, "First Aid", { target: FIGHTER, mode, dice, modifier: 2 });

  test.for(["gm", "self"])("reaches the patient without the dice: %s", async (mode, { one, two, three }) => {
    await wound(one, FIGHTER, "Melee");
    const awaited = await one.evaluate(() => {
      const rows: unknown[] = [];
      (Reflect.get(globalThis, "Hooks") as { on(name: string, run: unknown): void }).on(
        "fail-forward.awaited",
        (_user: unknown, fresh: unknown[]) => rows.push(...fresh),
      );
      return rows;
    });
    const id = await treat(two, mode);
    await eventually(() => expect(awaited).toMatchObject([{ id, text: "accept first aid" }]));
    expect(await cardText(one, id)).toBe("First aid from Sample mage Accept first aid: Injured");
    expect(await cardText(three, id)).toBe("A hidden roll");
    await refuses("hidden", one, "action", id);
    await refuses("hidden", three, "accept", id);

    await pressOnCard(one, id, "accept");
    await eventually(() => expectState(one, FIGHTER, { wounds: [{ stabilised: true }] }));
    expect(await kinds(one, FIGHTER)).toContain("treatment");
    expect(await kinds(three, FIGHTER)).not.toContain("treatment");
  });

  test("tells the patient nothing of a failure or a blind roll", async ({ one, two }) => {
    await wound(one, FIGHTER, "Melee");
    for (const id of [await treat(two, "gm", [6, 6]), await treat(two, "blind")]) {
      expect(await cardText(one, id)).toBe("A hidden roll");
      await refuses("hidden", one, "accept", id);
    }
  });

  test("reaches the GM, for an attack that only its roller sees", async ({ gm, one }) => {
    await api(gm, "accept", await attack(one, FIGHTER, "Melee", TROLL, HIT, { mode: "self" }));
    expect(await state(gm, TROLL)).toMatchObject({ armour: 0 });
  });
});

test("the GM can read a self roll once its user is deleted", async ({ gm, one, two }) => {
  const id = await roll(one, FIGHTER, "Melee", [6, 4], { mode: "self" });
  await refuses("hidden", gm, "action", id);
  await one.close();
  await gm.game.users.getName("Player 1")!.delete();
  expect(await api(gm, "action", id)).toMatchObject({ outcome: "open" });
  await api(gm, "choose", id, "push");
  expect(readableChat(gm)).toContain("Pushed hard");
  await refuses("hidden", two, "action", id);
});

test("an Assistant GM's character stays in the party, and what they create does not join it", async ({ table, gm }) => {
  const player = gm.game.users.getName("Player 1")!;
  await api(gm, "takeReadyMade", "The Trapper", { name: "Understudy", player: player.id });
  await player.update({ role: 3 });
  await api(await table.join("Player 1"), "takeReadyMade", "The Trapper");
  await api(gm, "partyRest", "short");
  const members = (await lastEntry(gm, PARTY)).members as { name: string }[];
  expect(members.map(({ name }) => name).sort()).toEqual([FIGHTER, MAGE, SCOUT, "Understudy"]);
});
