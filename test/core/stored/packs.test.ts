import { expect, testIn } from "../../support/node/index.ts";
import type { Actor } from "../../../practice/client/documents/index.ts";
import type * as globals from "../../../practice/client/globals.ts";
import type { Source } from "../../../practice/common/objects.ts";
import { fetchFile } from "../../support/node/files.ts";

declare const { game, getDocumentClass }: typeof globals;

const test = testIn({ empty: true });

test("every entry passes its data model unchanged, and ready-made characters match blank ones", async ({ gm }) => {
  const packs = await gm.evaluate(() => game.packs.map(({ metadata }) => metadata.name));
  expect(packs).toHaveLength(14);
  for (const name of packs) {
    const stored = (await (await fetchFile(`/api/packs/${name}`)).json()) as Source[];
    const cleaned = await gm.evaluate(async (name) => {
      const entries = await game.packs.get(`fail-forward.${name}`)!.getDocuments();
      return entries.map((entry) => entry.toObject());
    }, name);
    expect(stored.length, name).toBeGreaterThan(1);
    expect(cleaned, name).toMatchObject(stored);
  }

  for (const type of ["adventurer", "worldliner"]) {
    const [blank, ...readyMade] = await gm.evaluate(async (type) => {
      const pack = game.packs.get(`fail-forward.${type}s`)!;
      const actors = [await getDocumentClass("Actor").create({ name: "Blank", type })];
      for (const { _id } of pack.index) actors.push(await game.actors.importFromCompendium(pack, _id));
      return (actors as Actor[]).map(({ items, prototypeToken, _source }) => {
        const { actorLink, disposition, bar1, bar2 } = prototypeToken.toObject();
        const skills = items
          .filter((item) => item.type === "skill" || item.type === "expertise")
          .map(({ name, system }) => {
            const { group, role, origin, trait } = system as Source;
            return { name, group, role, origin, trait };
          })
          .filter(({ trait }) => trait !== "intellect");
        return { actorLink, disposition, bar1, bar2, skills, groups: (_source.system as Source).groups };
      });
    }, type);
    expect(readyMade, type).toEqual([blank, blank, blank, blank]);
  }
});
