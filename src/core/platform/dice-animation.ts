// While 3D dice tumble, redraws wait so that nothing on screen gives the result away. No rule ever waits.

/** How long to wait for an entry's message, which never comes if the roller's tab has closed. */
const MESSAGE_MS = 6000;

/** The timer that ends each wait, by entry id. */
export const diceWaits = new Map<string, ReturnType<typeof setTimeout>>();
const afterwards: (() => void)[] = [];

export function diceAreRolling(): boolean {
  return diceWaits.size > 0;
}

/** Resolves when no dice are rolling. */
export function afterDice(): Promise<void> {
  return new Promise((resolve) => (diceAreRolling() ? afterwards.push(resolve) : resolve()));
}

export function waitForDice(id: string, longest = MESSAGE_MS): void {
  if (!Reflect.get(game, "dice3d")) return;
  clearTimeout(diceWaits.get(id));
  diceWaits.set(
    id,
    setTimeout(() => diceLanded(id), longest),
  );
}

export function diceLanded(id: string): void {
  if (diceWaits.delete(id) && !diceAreRolling()) for (const resolve of afterwards.splice(0)) resolve();
}
