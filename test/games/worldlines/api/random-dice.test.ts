import { api, expect, testIn } from "../../../support/node/index.ts";

testIn({ game: "worldlines" })("a random worldliner has one of each die", async ({ gm }) => {
  const dealt = async (name: string, random?: boolean) => {
    await api(gm, "createWorldliner", { name, random });
    return Object.values<number>(Object(gm.game.actors.getName(name)!.system).traits);
  };
  await gm.evaluate("Math.random = ((random) => () => random() / 4)(Math.random)");
  expect(await dealt("Lucky", true)).toEqual([4, 6, 8, 10]);
  expect(await dealt("Plain")).toEqual([10, 8, 6, 4]);
});
