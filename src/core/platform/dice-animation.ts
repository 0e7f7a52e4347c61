// While 3D dice tumble, redraws wait so that a sheet does not give the result away. No rule ever waits.

/** Dice So Nice does not always report back, and a closed tab never does. */
const LONGEST_MS = 6000;

const waiting = new Set<string>();
let resume = (): void => undefined;

export function whenDiceLand(redraw: () => void): void {
  resume = redraw;
}

export function diceAreRolling(): boolean {
  return waiting.size > 0;
}

export function waitForDice(id: string): void {
  if (!Reflect.get(game, "dice3d")) return;
  waiting.add(id);
  setTimeout(() => diceLanded(id), LONGEST_MS);
}

export function diceLanded(id: string): void {
  if (waiting.delete(id) && !diceAreRolling()) resume();
}
