import type { Scriptable } from "./scriptable.ts";

/** A face of a d6, or `[face, sides]`. */
export type Face = number | [face: number, sides: number];

/** Makes the client's next dice show these faces, through Foundry's own random source. Later dice are random again. */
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
