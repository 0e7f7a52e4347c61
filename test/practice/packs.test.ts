import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { RawClient, tempFolder, tinyTable } from "./harness.ts";

const ID = "rope000000000000";
const PACK = { name: "kit", label: "Kit", type: "Item", path: "packs/kit", system: "tiny" };

async function systemWith(entry?: object) {
  const system = tempFolder({ "system.json": JSON.stringify({ id: "tiny", packs: [PACK] }) });
  if (entry) await compilePack(tempFolder({ "entry.json": JSON.stringify(entry) }), join(system, PACK.path));
  return system;
}

test("two tables read one compiled pack at once, and leave its files alone", async () => {
  const rope = { _id: ID, name: "Rope", type: "gear" };
  const system = await systemWith({ ...rope, _key: `!items!${ID}`, system: { length: 9 } });
  const files = readdirSync(join(system, PACK.path));
  const [one, two] = [await tinyTable({ system }), await tinyTable({ system })];
  const replies = await Promise.all([fetch(`${one.url}/api/packs`), fetch(`${two.url}/api/packs/kit`)]);
  expect(await replies[0].json()).toEqual({ kit: [rope] });
  expect(await replies[1].json()).toEqual([{ ...rope, system: { length: 9 }, effects: [] }]);
  expect((await fetch(`${one.url}/api/packs/other`)).status).toBe(404);
  expect(readdirSync(join(system, PACK.path))).toEqual(files);
});

test.each([
  ["packs/kit has not been compiled", undefined],
  ["!items!short is not the key", { _id: "short", _key: "!items!short" }],
  [`!actors!${ID} is not the key`, { _id: ID, _key: `!actors!${ID}` }],
])("a faulty pack is refused: %s", async (reason, entry) => {
  const { url } = await tinyTable({ system: await systemWith(entry) });
  expect(await (await fetch(`${url}/api/packs`)).text()).toContain(`The pack "kit" cannot be read: ${reason}`);
});

test("only a GM writes to a compendium, only the world's own, and only its kind of document", async () => {
  const table = await tinyTable();
  const [gm, player] = [await RawClient.join(table, "Gamemaster"), await RawClient.join(table, "Player 1")];
  const rope = { name: "Rope", type: "gear" };
  const listed = { key: "core.worldCompendia", value: JSON.stringify([PACK]) };
  const into = { pack: "world.kit" };
  await player.write("create", "Setting", { ...listed, user: player.userId });
  await expect(gm.write("create", "Item", rope, into)).rejects.toThrow("does not exist");
  await gm.write("create", "Setting", listed);
  await expect(gm.write("create", "Item", rope, { pack: "tiny.kit" })).rejects.toThrow("locked");
  await expect(player.write("create", "Item", rope, into)).rejects.toThrow("lacks permission");
  await expect(gm.write("create", "Actor", { name: "Hero", type: "hero" }, into)).rejects.toThrow("cannot hold");
  await gm.write("create", "Item", rope, into);
  const { collections, packs } = await (await RawClient.join(table, "Player 2")).welcome;
  expect([collections.Item, packs["world.kit"]]).toEqual([[], [{ ...rope, _id: expect.any(String) }]]);
});
