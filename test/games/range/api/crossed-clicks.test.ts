import { cardText, pressOnCard } from "../../../support/node/cards.ts";
import {
  api,
  eventually,
  expect,
  expectState,
  FIGHTER,
  holdBroadcasts,
  kinds,
  lastEntry,
  PARTY,
  refuses,
  test,
} from "../../../support/node/index.ts";
import { callCombat, fightId, WOLF } from "../macros.ts";

test.for([true, false])(
  "a killing that crosses with a mercy stands, mercy first: %s",
  async (mercyFirst, { table, gm, one }) => {
    await callCombat(gm, "startCombat");
    const id = await api(gm, "endFight", await fightId(gm));
    const catchUp = holdBroadcasts(table, gm, one);
    const clicks = [() => api(one, "decideFate", id, WOLF, "spare"), () => api(gm, "decideFate", id, WOLF, "kill")];
    for (const click of mercyFirst ? clicks : clicks.toReversed()) await click();
    const [mercy, killing] = [await lastEntry(one, PARTY), await lastEntry(gm, PARTY)];
    await catchUp();
    await expectState(one, WOLF, { status: "dead" });
    for (const text of [await cardText(one, id), await cardText(one, mercy.id), await api(one, "text", id)]) {
      expect(text).toContain("Wolf is killed");
      expect(text).not.toContain("spared");
    }
    await api(gm, "undo", PARTY, killing.id);
    await expectState(one, WOLF, { status: "fighting" });
    expect(await cardText(one, id)).toContain("Wolf is spared");
  },
);

test("two killings at once are one death, which one undo takes back", async ({ table, gm }) => {
  await callCombat(gm, "startCombat");
  const id = await api(gm, "endFight", await fightId(gm));
  const tab = await table.join("Gamemaster");
  const catchUp = holdBroadcasts(table, gm, tab);
  for (const client of [gm, tab]) await api(client, "decideFate", id, WOLF, "kill");
  await catchUp();
  expect(await kinds(gm, WOLF)).toEqual(["hit"]);
  await api(gm, "undo", PARTY);
  await expectState(gm, WOLF, { status: "fighting" });
});

test("corruption that is set as a player joins lands once", async ({ gm, one }) => {
  const id = await api(gm, "partyRest", "long");
  await Promise.all([api(gm, "setExposure", id, { [FIGHTER]: 3 }), api(one, "joinRest", FIGHTER, id)]);
  for (const client of [gm, one]) await expectState(client, FIGHTER, { corruption: 4 });
  expect(await cardText(gm, id)).not.toContain("not applied");
});

test("if neither tab hears of the other, the card says that it is not applied, and applies it", async ({
  table,
  gm,
  one,
}) => {
  const id = await api(gm, "partyRest", "long");
  const catchUp = holdBroadcasts(table, gm, one);
  await api(gm, "setExposure", id, { [FIGHTER]: 3 });
  await api(one, "joinRest", FIGHTER, id);
  await catchUp();
  await expectState(gm, FIGHTER, { corruption: 1 });
  expect(await cardText(gm, id)).toContain("Corruption +3, not applied yet");
  expect(await cardText(one, id)).not.toContain("Corruption");
  await pressOnCard(gm, id, "applyExposure");
  await eventually(() => expectState(one, FIGHTER, { corruption: 4 }));
  expect(await cardText(gm, id)).not.toContain("not applied");
});

test("ending a fight resolves no round but the one that was meant", async ({ gm, one }) => {
  await callCombat(gm, "startCombat");
  const fight = await fightId(gm);
  await api(gm, "resolveRound", fight);
  await api(one, "pass", FIGHTER);
  // The first was left open before a resolve, and the second before a rewind.
  for (const round of [1, 3])
    expect(await refuses("roundUnseen", gm, "endFight", fight, { round })).toContain("round 2");
  await api(gm, "endFight", fight, { round: 2 });
  expect(gm.game.combats.size).toBe(0);
});
