import {
  api,
  checksOptions,
  expect,
  expectState,
  FIGHTER,
  lastEntry,
  MAGE,
  NO_OPTIONS,
  ONE_CLICK,
  PARTY,
  QUIET_CLICK,
  refuses,
  roll,
  SCOUT,
  test,
  writes,
} from "../../support/node/index.ts";
import { WOLF } from "../../games/range/macros.ts";

test("the GM requests a roll, by default of everyone who is not away", async ({ gm, one }) => {
  await api(gm, "setAway", SCOUT);
  for (const none of [...NO_OPTIONS, [{ members: null, skill: null, modifier: 0 }]]) {
    const id = await writes(ONE_CLICK, gm, "request", "The roof falls.", ...none);
    expect(await lastEntry(one, PARTY)).toMatchObject({
      id,
      text: "The roof falls.",
      members: [{ name: FIGHTER }, { name: MAGE }],
    });
  }
  await api(gm, "request", "Lost.", { members: [SCOUT], skill: "Any name", modifier: "-1", td: "8", partial: "2" });
  expect(await lastEntry(one, PARTY)).toMatchObject({
    members: [{ name: SCOUT }],
    skill: "Any name",
    modifier: -1,
    difficulty: { td: 8, partial: 2 },
  });
});

test("a request needs a GM, a failure and characters", async ({ gm, one }) => {
  const asking = (options: object) => () => api(gm, "request", "Lost.", options);
  await refuses("gmOnly", one, "request", "Lost.");
  await checksOptions(gm, "request", "Lost.");
  for (const failure of ["", undefined]) await refuses("blank", gm, "request", failure);
  await refuses("blank", gm, asking({ partial: 3 }));
  await refuses("notText", gm, asking({ skill: 1 }));
  for (const options of [{ modifier: "much" }, { td: 0 }]) await refuses("notWhole", gm, asking(options));
  await refuses("notList", gm, asking({ members: FIGHTER }));
  await refuses("nobodyChosen", gm, asking({ members: [] }));
  await refuses("notCharacter", gm, asking({ members: [WOLF] }));
});

test("each member answers a request once, until it is closed", async ({ gm, one }) => {
  const answering = await api(gm, "request", "Lost.", { members: [FIGHTER, MAGE] });
  const answer = await writes(ONE_CLICK, one, "roll", FIGHTER, "Lore", { answering });
  await refuses("alreadyAnswered", one, "roll", FIGHTER, "Lore", { answering });
  await refuses("notCalled", gm, "roll", SCOUT, "Lore", { answering });
  await refuses("unknownCall", gm, "roll", MAGE, "Lore", { answering: answer });
  await refuses("gmOnly", one, "close", answering);
  expect(await writes(QUIET_CLICK, gm, "close", answering)).toBeUndefined();
  await writes([], gm, "close", answering);
  await refuses("callClosed", gm, "roll", MAGE, "Lore", { answering });
});

test("a player closes only what they called", async ({ one, two }) => {
  const id = await api(one, "partyRest", "short");
  await refuses("gmOnly", two, "close", id);
  await writes(QUIET_CLICK, one, "close", id);
  await refuses("unknownCall", one, "close", await roll(one));
  await refuses("unknownAction", one, "close", undefined);
});

test("an owner marks a character away or back, once", async ({ one }) => {
  await writes([], one, "setAway", FIGHTER, false);
  expect(await writes(ONE_CLICK, one, "setAway", FIGHTER)).toBeUndefined();
  await writes([], one, "setAway", FIGHTER, true);
  await writes(ONE_CLICK, one, "setAway", FIGHTER, false);
  await refuses("notOwner", one, "setAway", MAGE);
  for (const away of ["yes", 0, null]) await refuses("notFlag", one, "setAway", FIGHTER, away);
});

test("the GM sets the game", async ({ gm, one }) => {
  expect(await writes(["create Setting"], gm, "setGame", "worldlines")).toBeUndefined();
  await writes([], gm, "setGame", "worldlines");
  expect(one.game.settings.get("fail-forward", "game")).toBe("worldlines");
  await refuses("gmOnly", one, "setGame", "range");
  for (const game of ["chess", undefined]) await refuses("notOneOf", gm, "setGame", game);
});

test("setGmless shares the combatants, and anything but true gives them back or is refused", async ({ gm, one }) => {
  const shared = () => [one.game.settings.get("fail-forward", "gmless"), one.game.actors.getName(WOLF)!.isOwner];
  for (const off of [false, undefined]) {
    expect(await api(gm, "setGmless", true)).toBeUndefined();
    await writes([], gm, "setGmless", true);
    expect(shared()).toEqual([true, true]);
    await api(gm, "setGmless", off);
    expect(shared()).toEqual([false, false]);
  }
  await refuses("gmOnly", one, "setGmless", true);
  for (const on of ["on", 1, null]) await refuses("notFlag", gm, "setGmless", on);
});

test("takeReadyMade makes a character of either game, by name or UUID", async ({ gm, two }) => {
  for (const none of [...NO_OPTIONS, [{ name: "", actor: null, player: null }]]) {
    const uuid = await writes(["create Actor"], gm, "takeReadyMade", "The Hedge Scholar", ...none);
    expect(gm.game.actors.contents.at(-1)).toMatchObject({ uuid, name: "The Hedge Scholar" });
    await expectState(gm, uuid, { skills: { Magic: 4 } });
  }
  const veteran = gm.game.packs.get("fail-forward.worldliners")!.index.getName("The Veteran")!.uuid;
  await api(gm, "takeReadyMade", veteran, { name: "Wren", player: two.game.user.id });
  expect(two.game.actors.getName("Wren")).toMatchObject({ type: "worldliner", isOwner: true });
});

test("takeReadyMade fills only a blank character of the same game", async ({ gm, one }) => {
  const actor = await api(gm, "createWorldliner", { name: "Blank", player: one.game.user.id });
  await checksOptions(gm, "takeReadyMade", "The Veteran");
  for (const name of ["Nobody", "The Veterinarian", undefined]) await refuses("noActor", gm, "takeReadyMade", name);
  await refuses("notText", gm, "takeReadyMade", "The Veteran", { name: 1 });
  await refuses("mayNotCreate", one, "takeReadyMade", "The Veteran");
  await refuses("notOwner", one, "takeReadyMade", "The Trapper", { actor: MAGE });
  await refuses("notBlank", one, "takeReadyMade", "The Trapper", { actor });
  expect(await api(one, "takeReadyMade", "The Veteran", { actor })).toBe(actor);
  await expectState(one, "The Veteran", { skills: { Weapons: 2 } });
  await refuses("notBlank", one, "takeReadyMade", "The Veteran", { actor });
});
