import { api, expect, queueDice, testIn } from "../../support/node/index.ts";
import { encounter, ENVOY, SOLDIER } from "./macros.ts";

const test = testIn({ game: "worldlines" });

test("dropped, lent and momentum dice are on their messages, where Dice So Nice finds them", async ({ gm }) => {
  const faces = [2, 1, 3, 5, 1, 2, 6, 4];
  const dice = [10, 10, 4, 10, 4, 4, 8, 6].map((sides, index): [number, number] => [faces[index]!, sides]);
  await queueDice(gm, ...dice);
  await api(gm, "help", ENVOY, await api(gm, "check", SOLDIER, "Weapons", { advantage: true }));
  await api(gm, "rollMomentum", await encounter(gm));
  const thrown = gm.game.messages.contents.flatMap(({ rolls }) => rolls.flatMap(({ dice }) => dice));
  const shown = thrown.flatMap(({ faces, results }) => results.map(({ result }) => [result, faces]));
  expect(shown.slice(0, 3)).toEqual(dice.slice(0, 3));
  expect(shown.map(([, sides]) => sides).sort()).toEqual(dice.map(([, sides]) => sides).sort());
});
