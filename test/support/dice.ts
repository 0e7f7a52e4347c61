import type { Scriptable } from "./scriptable.ts";

/** A face of a d6, or `[face, sides]`. */
export type Face = number | [face: number, sides: number];

/** Makes the client's next dice show these faces, through Foundry's own random source. Later dice are as before. */
export async function queueDice(client: Scriptable, ...faces: Face[]): Promise<void> {
  const uniforms = faces.map((entry) => {
    const [face, sides] = typeof entry === "number" ? [entry, 6] : entry;
    if (!(face >= 1 && face <= sides)) throw new Error(`A d${sides} has no face ${face}.`);
    return 1 - (face - 0.5) / sides;
  });
  await client.evaluate((next) => {
    type Source = (() => number) & { queue?: number[] };
    const { Dice } = (globalThis as unknown as { CONFIG: { Dice: { randomUniform: Source } } }).CONFIG;
    const random = Dice.randomUniform;
    if (random.queue) random.queue.push(...next);
    else Dice.randomUniform = Object.assign(() => next.shift() ?? random(), { queue: next });
  }, uniforms);
}

/** Gives a client dice that fall the same way in every run, so that a test which leaves a roll to chance cannot flake. */
export async function seedDice(client: Scriptable): Promise<void> {
  await client.evaluate(() => {
    let state = 20_260_101;
    const { Dice } = (globalThis as unknown as { CONFIG: { Dice: { randomUniform: () => number } } }).CONFIG;
    Dice.randomUniform = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  });
}
