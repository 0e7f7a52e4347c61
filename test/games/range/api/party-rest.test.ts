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
  type Client,
} from "../../../support/node/index.ts";
import { WOLF } from "../macros.ts";

const members = async (client: Client) =>
  ((await lastEntry(client, PARTY)).members as { name: string }[]).map(({ name }) => name);

test("anyone calls a party rest, by default for everyone who is not away", async ({ one }) => {
  await api(one, "setAway", FIGHTER);
  for (const none of [...NO_OPTIONS, [{ members: null, text: null, sheltered: false }]]) {
    const id = await writes(ONE_CLICK, one, "partyRest", "short", ...none);
    expect(await lastEntry(one, PARTY)).toMatchObject({ id, length: "short" });
    expect(await members(one)).toEqual([MAGE, SCOUT]);
  }
  await api(one, "partyRest", "long", { members: [FIGHTER, FIGHTER], text: "At the inn" });
  expect(await members(one)).toEqual([FIGHTER]);
  expect(await lastEntry(one, PARTY)).toMatchObject({ text: "At the inn" });

  await checksOptions(one, "partyRest", "long");
  await refuses("notOneOf", one, "partyRest", "nap");
  await refuses("notFlag", one, "partyRest", "short", { sheltered: "yes" });
  await refuses("notText", one, "partyRest", "short", { text: 1 });
  await refuses("notList", one, "partyRest", "short", { members: FIGHTER });
  await refuses("nobodyChosen", one, "partyRest", "short", { members: [] });
  await refuses("notCharacter", one, "partyRest", "short", { members: [WOLF] });
});

test("a member joins once, while it is open", async ({ gm, one }) => {
  const id = await api(gm, "partyRest", "short", { sheltered: true, members: [FIGHTER, MAGE] });
  expect(await writes(ONE_CLICK, one, "joinRest", FIGHTER, id)).toBeUndefined();
  await writes([], one, "joinRest", FIGHTER, id);
  await expectState(one, FIGHTER, { fatigue: 3 });
  await refuses("notOwner", one, "joinRest", MAGE, id);
  await refuses("notCalled", gm, "joinRest", SCOUT, id);
  await refuses("unknownAction", gm, "joinRest", MAGE, "nonsense");
  for (const other of [await roll(one), await api(gm, "request", "The roof falls.")])
    await refuses("unknownCall", gm, "joinRest", MAGE, other);
  await api(gm, "close", id);
  await refuses("callClosed", gm, "joinRest", MAGE, id);
  await refuses("callClosed", gm, "restAll", id);
});

test("the GM applies it for whoever has not joined", async ({ gm, one }) => {
  const id = await api(one, "partyRest", "long", { members: [FIGHTER, MAGE] });
  await api(one, "joinRest", FIGHTER, id);
  await refuses("gmOnly", one, "restAll", id);
  expect(await writes(ONE_CLICK, gm, "restAll", id)).toBeUndefined();
  await writes([], gm, "restAll", id);
  await expectState(one, MAGE, { fatigue: 0 });
});

test("setExposure changes corruption privately, before or after a member joins", async ({ gm, one }) => {
  const id = await api(gm, "partyRest", "long", { members: [FIGHTER, MAGE] });
  expect(await writes(QUIET_CLICK, gm, "setExposure", id, { [FIGHTER]: "+2", [MAGE]: undefined })).toBeUndefined();
  await api(one, "joinRest", FIGHTER, id);
  await expectState(one, FIGHTER, { corruption: 3 });
  await writes(["update Actor", "update Actor"], gm, "setExposure", id, { [FIGHTER]: -1 });
  await writes(QUIET_CLICK, gm, "setExposure", id);
  await expectState(one, FIGHTER, { corruption: 0 });

  await refuses("gmOnly", one, "setExposure", id, { [FIGHTER]: 1 });
  await refuses("notCalled", gm, "setExposure", id, { [SCOUT]: 1 });
  await refuses("noActor", gm, "setExposure", id, { Nobody: 1 });
  await refuses("notWhole", gm, "setExposure", id, { [MAGE]: 14 });
  for (const changes of [2, null]) await refuses("notObject", gm, "setExposure", id, changes);
  await refuses("shortCorruption", gm, "setExposure", await api(gm, "partyRest", "short"), { [MAGE]: 1 });
});

test("a party rest applied for everyone skips whoever has gone away since", async ({ gm }) => {
  for (const actor of [FIGHTER, MAGE]) await api(gm, "set", actor, { fatigue: 5 });
  const id = await api(gm, "partyRest", "long");
  await api(gm, "setAway", MAGE);
  await api(gm, "restAll", id);
  await expectState(gm, FIGHTER, { fatigue: 0 });
  await expectState(gm, MAGE, { fatigue: 5 });
});
