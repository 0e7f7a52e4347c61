import type { Actor, TokenDocument } from "../../../practice/client/documents/index.ts";
import type * as globals from "../../../practice/client/globals.ts";
import type { Hooks as HookList } from "../../../practice/client/hooks.ts";
import type { Source } from "../../../practice/common/objects.ts";
import { expect, test, type Client } from "../../support/node/index.ts";

declare const { game, getDocumentClass, fromUuidSync }: typeof globals;
declare const Hooks: typeof HookList;
declare const _del: unknown;

/** A world actor with the key `base`, and an unlinked token of it. */
const setUp = (gm: Client) =>
  gm.evaluate(async () => {
    const actor = (await getDocumentClass("Actor").create({
      name: "Wolf",
      type: "foe",
      flags: { world: { base: 1 } },
    }))!;
    const scene = (await getDocumentClass("Scene").create({ name: "Wood" }))!;
    const [token] = await scene.createEmbeddedDocuments("Token", [{ name: "Wolf", actorId: actor.id }]);
    return { world: actor.uuid, token: (token as TokenDocument).actor!.uuid };
  });

/** Adds one key and deletes others, in one update. */
const swap = (gm: Client, uuid: string, added: string, deleted: string[]) =>
  gm.evaluate(
    async ({ uuid, added, deleted }) => {
      const deletions = deleted.map((key) => (game.release.generation >= 14 ? [key, _del] : [`-=${key}`, null]));
      await (fromUuidSync(uuid) as Actor).update({ "flags.world": { [added]: 1, ...Object.fromEntries(deletions) } });
    },
    { uuid, added, deleted },
  );

const keys = (client: Client, uuid: string) =>
  client.evaluate((uuid) => Object.keys((fromUuidSync(uuid) as Actor).flags.world as Source), uuid);

test.for(["world", "token"] as const)(
  "one update adds and deletes keys of a %s actor",
  async (kind, { table, gm, one, two }) => {
    const uuid = (await setUp(gm))[kind];
    await swap(gm, uuid, "old", []);
    const heard = await one.evaluate(() => {
      const changes: unknown[] = [];
      Hooks.on("updateActor", (_actor: Actor, { flags }: Source) => void changes.push(flags));
      return changes;
    });
    two.link.disconnect();
    await swap(gm, uuid, "new", ["old", "absent"]);
    const deletion = table.generation >= 14 ? { old: await one.evaluate(() => _del) } : { "-=old": null };
    expect(heard).toStrictEqual([{ world: { new: 1, ...deletion } }]);
    two.link.restore();
    await table.restart();
    for (const client of [gm, one, two, await table.join("Player 3")])
      expect(await keys(client, uuid)).toEqual(["base", "new"]);
  },
);

test("a token's actor cannot delete a key that it inherits", async ({ gm }) => {
  const { token } = await setUp(gm);
  await swap(gm, token, "new", ["base"]);
  expect(await keys(gm, token)).toEqual(["base", "new"]);
});
