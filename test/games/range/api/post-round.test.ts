import { cardText, drawCard, readableChat } from "../../../support/node/cards.ts";
import {
  api,
  checksOptions,
  expect,
  expectState,
  FIGHTER,
  holdBroadcasts,
  MAGE,
  ONE_CLICK,
  PARTY,
  QUIET_CLICK,
  refuses,
  SCOUT,
  test,
  writes,
  type Client,
} from "../../../support/node/index.ts";
import { attack, callCombat, counters, fightId, HIT, SLED, STRAGGLER, TROLL, WOLF } from "../macros.ts";

const ICE = { text: "The [b]ice[/b] gives way.", victims: [SCOUT], wounds: 1, fatigue: 2 };

const hide = (gm: Client, name: string) =>
  gm.game.combat!.combatants.find((each) => each.name === name)!.update({ hidden: true });

test("a round is posted once, starts the fight, and is reworded in place", async ({ gm, one }) => {
  const fight = await fightId(gm);
  const id = await writes([...ONE_CLICK, "update Combat"], gm, "postRound", fight, { text: "Snow.\n\n<i>Teeth</i>." });
  expect(await counters(one)).toMatchObject({ round: 1 });
  const text = await cardText(one, id);
  for (const part of ["Round 1", "0 of 3 have acted", "<i>Teeth</i>.", `${SLED} Troll · to ${FIGHTER} · Fatigue +1`])
    expect(text).toContain(part);
  expect((await drawCard(one, id)).querySelector(".ff-story")!.textContent).toBe("Snow.\n\n<i>Teeth</i>.");
  expect(readableChat(one)).toContain(`${STRAGGLER} · Wolf · to ${MAGE} · Fatigue +1`);

  expect(await writes([], gm, "postRound", fight)).toBe(id);
  const options = { text: "Sleet.", threats: [ICE] };
  expect(await writes(QUIET_CLICK, gm, "postRound", fight, options)).toBe(id);
  await writes([], gm, "postRound", fight, options);
  expect(await cardText(one, id)).toMatch(/Sleet\. The \[b\]ice\[\/b\] gives way\. to Sample scout · 1 .*wound/);
  expect(await cardText(one, id)).not.toContain(SLED);

  await api(gm, "undo", PARTY, id);
  const again = await api(gm, "postRound", fight);
  expect(again).not.toBe(id);
  expect(await cardText(one, again)).toContain(SLED);
  expect(await cardText(one, again)).not.toContain("gives way");
});

test("postRound refuses a player, bad options and a fight that is over", async ({ gm, one }) => {
  const fight = await fightId(gm);
  await refuses("mayNotRun", one, "postRound", fight);
  await refuses("noFight", gm, "postRound", "nonsense");
  await checksOptions(gm, "postRound", fight);
  await refuses("tooLong", gm, "postRound", fight, { text: "a".repeat(2001) });
  await refuses("notList", gm, "postRound", fight, { threats: ICE });
  await refuses("blank", gm, "postRound", fight, { threats: [ICE, {}] });
  await refuses("notWhole", gm, "postRound", fight, { threats: [{ ...ICE, fatigue: 14 }] });
  await api(gm, "setGmless", true);
  await callCombat(gm, "startCombat");
  await api(one, "endFight", fight);
  await refuses("fightOver", gm, "postRound", fight);
});

test("two tabs that post at once make one card, and its threat lands once", async ({ table, gm, one }) => {
  const [fight, tab] = [await fightId(gm), await table.join("Gamemaster")];
  await callCombat(gm, "startCombat");
  const catchUp = holdBroadcasts(table, gm, tab);
  const first = await api(gm, "postRound", fight, { threats: [ICE] });
  const second = await api(tab, "postRound", fight, { threats: [ICE] });
  await catchUp();
  expect(await cardText(one, first)).toContain("gives way");
  expect(await cardText(one, second)).toBe("");
  await api(gm, "resolveRound", fight);
  await expectState(one, SCOUT, { fatigue: 4, wounds: [{ group: "physical" }] });
});

test("a post that was cut off before its card is finished by the next call", async ({ table, gm }) => {
  table.allowErrors(/./);
  const fight = await fightId(gm);
  await callCombat(gm, "startCombat");
  gm.link.cutAtWrite(2, "before");
  await expect(api(gm, "postRound", fight, { text: "Snow." })).rejects.toThrow();
  gm.link.restore();
  await gm.ready();
  await writes(["create ChatMessage"], gm, "postRound", fight, { text: "Snow." });
});

test("the card follows the round, and still reads once it is over and archived", async ({ gm, one, two }) => {
  const fight = await fightId(gm);
  const id = await api(gm, "postRound", fight, { text: "Snow." });
  await attack(two, MAGE, "Magic", WOLF);
  expect(await cardText(one, id)).toMatch(/1 of 3 have acted.*lags behind\..*Stopped by Sample mage/);
  expect((await drawCard(one, id)).querySelector("s")!.textContent).toBe(STRAGGLER);
  await api(gm, "endFight", fight);
  expect(await cardText(one, id)).toMatch(/Resolved.*Snow\..*“Flips.*” comes true.*“Pulls.*” is stopped/);
  await api(gm, "closeEpisode", { title: "Winter", lapse: true });
  expect(await cardText(one, id)).toMatch(/Snow\..*Flips the sled.*Sample fighter/);
});

test("a hidden foe and a hidden roll are on no player's card, and in nobody's copy", async ({ gm, one, two }) => {
  await hide(gm, WOLF);
  const id = await api(gm, "postRound", await fightId(gm));
  await attack(two, MAGE, "Magic", TROLL, HIT, { mode: "gm" });
  expect(await cardText(gm, id)).toContain("Stopped by Sample mage");
  const history = JSON.stringify(await api(one, "history", PARTY));
  for (const text of [await cardText(one, id), await api(gm, "text", id), readableChat(one), history]) {
    expect(text).toContain(SLED);
    expect(text).not.toMatch(/Wolf|lags behind|Stopped/);
  }
});

test("the round is copied in each format", async ({ gm, one }) => {
  const id = await api(gm, "postRound", await fightId(gm), { text: "Snow.\nTeeth.", threats: [{ ...ICE, wounds: 0 }] });
  const [title, rest] = ["Round 1 · 0 of 3 have acted", "gives way. · to Sample scout · Fatigue +2"];
  expect(await api(one, "text", id, "plain")).toBe(`${title}\nSnow.\nTeeth.\nThe [b]ice[/b] ${rest}`);
  expect(await api(one, "text", id, "bbcode")).toBe(`[b]${title}[/b]\nSnow.\nTeeth.\nThe ［b］ice［/b］ ${rest}`);
  expect(await api(one, "text", id, "markdown")).toContain(`**${title}**\n\n- Snow.\n- Teeth.\n- The \\[b\\]ice`);
});
