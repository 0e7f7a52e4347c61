import type * as globals from "../../../practice/client/globals.ts";
import { SOLDIER } from "../../games/worldlines/macros.ts";
import {
  api,
  expect,
  FIGHTER,
  items,
  kinds,
  refuses,
  source,
  test,
  testIn,
  writes,
  type Client,
} from "../../support/node/index.ts";

declare const { getDocumentClass }: typeof globals;

const ODA = "Oda";

const createOda = (gm: Client) =>
  gm.evaluate(async (name) => (await getDocumentClass("Actor").create({ name, type: "person" }))!.uuid, ODA);

test("a change of attitude is in History, can be undone, and outlives its episode", async ({ gm, one }) => {
  await createOda(gm);
  await refuses("notOwner", one, "setAttitude", ODA, "loyal");
  await refuses("notOneOf", gm, "setAttitude", ODA, "smitten");
  await refuses("notPerson", gm, "setAttitude", FIGHTER, "loyal");
  await refuses("notCombatant", gm, "addToFight", [ODA]);
  for (const attitude of ["wary", "wary", "loyal"]) await api(gm, "setAttitude", ODA, attitude);
  expect(await kinds(gm, ODA)).toEqual(["sheetEdit", "sheetEdit"]);
  await api(gm, "undo", ODA);
  await api(gm, "closeEpisode", { title: "One" });
  expect((await source(gm, ODA)).system).toMatchObject({ attitude: "wary" });
  expect(await api(gm, "archive", ODA)).toMatchObject([{ fields: [{ from: "neutral", to: "wary" }] }]);
});

for (const [game, character, type] of [
  ["range", FIGHTER, "gear"],
  ["worldlines", SOLDIER, "equipment"],
] as const) {
  testIn({ game })(`a person becomes a contact once, as ${type}`, async ({ gm, one, two }) => {
    const person = await createOda(gm);
    const contacts = async () => (await items(one, character)).filter(({ name }) => name === ODA);
    await refuses("notOwner", one, "addContact", character, person);
    await api(gm, "addContact", character, ODA);
    await writes([], one, "addContact", character, ODA);
    expect(await contacts()).toMatchObject([{ type, system: { person } }]);
    await api(one, "undo", character);
    expect(await contacts()).toEqual([]);
    await refuses("notOwner", two, "addContact", character, ODA);
    await api(one, "addContact", character, ODA);
    expect(await contacts()).toHaveLength(1);
  });
}
