import type { CompendiumCollection } from "../../../practice/client/documents/compendium.ts";
import type * as globals from "../../../practice/client/globals.ts";
import { expect, test, type Client } from "../../support/node/index.ts";

declare const { getDocumentClass }: typeof globals;
declare const foundry: { documents: { collections: { CompendiumCollection: typeof CompendiumCollection } } };

const PACK = "world.diary";
const [A, B] = ["a".repeat(16), "b".repeat(16)];

const createPack = (client: Client, name = "diary") =>
  client.evaluate(async (name) => {
    const metadata = { name, label: name, type: "JournalEntry" } as const;
    await foundry.documents.collections.CompendiumCollection.createCompendium(metadata);
  }, name);

const store = (client: Client, text: string, ...ids: string[]) =>
  client.evaluate(
    async ({ text, ids, pack }) => {
      const data = ids.map((_id) => ({ _id, name: text, flags: { world: { text } }, _stats: { createdTime: 1 } }));
      await getDocumentClass("JournalEntry").createDocuments(data, { pack, keepId: true });
    },
    { text, ids, pack: PACK },
  );

const packOf = (client: Client) => client.game.packs.get(PACK)!;
const names = (client: Client) => packOf(client).index.map(({ name }) => name);

test("a client joins with the index only, and asks for the rest, after a restart too", async ({ table, gm }) => {
  const before = Date.now();
  await createPack(gm);
  await store(gm, "First", A, B);
  await table.restart();
  const one = await table.join("Player 1");
  const pack = packOf(one);
  expect(pack.size).toBe(0);
  expect(pack.index.get(A)).toEqual({ _id: A, name: "First", sort: 0, folder: null, uuid: pack.getUuid(A) });
  await pack.getIndex({ fields: ["flags.world.text"] });
  expect([pack.index.get(B)!.flags, pack.size]).toEqual([{ world: { text: "First" } }, 0]);
  expect((await pack.getDocuments({ _id__in: [B, "c".repeat(16)] })).map(({ id }) => id)).toEqual([B]);
  const { flags, _stats } = (await pack.getDocument(A))!.toObject();
  expect(flags).toEqual({ world: { text: "First" } });
  expect((_stats as { createdTime: number }).createdTime).toBeGreaterThanOrEqual(before);
  expect(await pack.getDocument("c".repeat(16))).toBeUndefined();
});

test("only a GM creates a pack or writes to it, and a name is taken once", async ({ table, gm, one }) => {
  table.allowErrors(/already exists|lacks permission/);
  await expect(createPack(one)).rejects.toThrow("Only a Gamemaster");
  const tab = await table.join("Gamemaster");
  const results = await Promise.allSettled([createPack(gm), createPack(tab), createPack(tab, "notes")]);
  expect(results.map(({ status }) => status)).toEqual(["fulfilled", "rejected", "fulfilled"]);
  await expect(createPack(gm)).rejects.toThrow("already exists");
  expect([...one.game.packs.keys()].slice(-2)).toEqual([PACK, "world.notes"]);
  await expect(store(one, "Mine", A)).rejects.toThrow("lacks permission");
});

test("others hear of changes to documents that they have not loaded", async ({ table, gm, two }) => {
  await createPack(gm);
  await store(gm, "First", A, B);
  const [one, tab] = [await table.join("Player 1"), await table.join("Gamemaster")];
  two.link.disconnect();
  await packOf(tab).documentClass.updateDocuments([{ _id: A, name: "Renamed" }], { pack: PACK });
  await tab.evaluate((id) => getDocumentClass("JournalEntry").deleteDocuments([id], { pack: "world.diary" }), B);
  two.link.restore();
  await two.ready();
  expect([gm, one, two].map(names)).toEqual([["Renamed"], ["Renamed"], ["Renamed"]]);
  expect((await packOf(two).getDocuments()).map(({ name }) => name)).toEqual(["Renamed"]);
});

test("creating a document under an id that the pack holds replaces it", async ({ gm, one }) => {
  await createPack(gm);
  await store(gm, "First", A);
  await store(gm, "Second", A);
  expect([names(one), (await packOf(one).getDocument(A))!.name]).toEqual([["Second"], "Second"]);
});

test.for(["before", "after"] as const)("a pack's writes can be cut %s they are stored", async (when, { table, gm }) => {
  table.allowErrors(/was lost/);
  void gm.link.cutAtWrite(1, when);
  await expect(createPack(gm)).rejects.toThrow("lost");
  await gm.ready();
  expect(gm.game.packs.has(PACK)).toBe(when === "after");
  if (when === "before") await createPack(gm);
  void gm.link.cutAtWrite(1, when);
  await packOf(gm).getDocuments();
  await expect(store(gm, "First", A)).rejects.toThrow("lost");
  await gm.ready();
  expect(names(gm)).toEqual(when === "after" ? ["First"] : []);
});
