import {
  api,
  callOn,
  expect,
  FIGHTER,
  kinds,
  MAGE,
  refuses,
  SCOUT,
  source,
  store,
  test,
} from "../../support/node/index.ts";

test("a party that fails to load is not replaced by a new one", async ({ table }) => {
  table.allowErrors(/failForwardParty/);
  await table.restart((saved) => saved.replace('"type":"party"', '"type":"fellowship"'));
  const gm = await table.join("Gamemaster");
  await refuses("noParty", gm, "partyRest", "short");
  expect([...gm.game.actors.invalidDocumentIds]).toEqual(["failForwardParty"]);
});

test("an actor of a newer format is not written to", async ({ gm }) => {
  await store(gm, FIGHTER, { "system.format": 3 });
  await refuses("newerFormat", gm, "rest", FIGHTER, "long");
});

const dated = (at: number) => ({
  "system.ledger": { "end~end": JSON.stringify({ v: 1, at, on: "", by: "", kind: "edit" }) },
});

test("an entry dated at the end of time is set aside, and play goes on", async ({ gm }) => {
  await store(gm, FIGHTER, dated(8.64e15));
  await api(gm, "rest", FIGHTER, "long");
  expect(await kinds(gm, FIGHTER)).toEqual(["rest"]);
});

test("an entry that could not be read back is not written", async ({ gm }) => {
  await store(gm, FIGHTER, dated(8e15));
  await refuses("unwritable", gm, "rest", FIGHTER, "long");
});

test("an import is refused by what is wrong with its file", async ({ gm }) => {
  const saved = await source(gm, SCOUT);
  const importing = (file: unknown) => () =>
    callOn(gm, MAGE, "importFromJSON", typeof file === "string" ? file : JSON.stringify(file));
  await refuses("importNotJson", gm, importing("{"));
  await refuses("importEncoding", gm, importing("{\0}\0"));
  await refuses("importNotActor", gm, importing({}));
  await refuses("importOtherSystem", gm, importing({ ...saved, _stats: { systemId: "dnd5e" } }));
  await refuses("importNewer", gm, importing({ ...saved, system: { format: 99, ledger: {} } }));
  await refuses("importOtherType", gm, importing(await source(gm, "Wolf")));
});
