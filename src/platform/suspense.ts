// While 3D dice tumble, redraws wait so that a sheet does not give the result away. No rule ever waits.

/** Dice So Nice does not always report back, and a closed tab never does. */
const LONGEST_MS = 6000;

const waiting = new Set<string>();
let resume = (): void => undefined;

export function onResume(redraw: () => void): void {
  resume = redraw;
}

export function inSuspense(): boolean {
  return waiting.size > 0;
}

export function suspend(id: string): void {
  if (!Reflect.get(game, "dice3d")) return;
  waiting.add(id);
  setTimeout(() => release(id), LONGEST_MS);
}

export function release(id: string): void {
  if (waiting.delete(id) && !inSuspense()) resume();
}
