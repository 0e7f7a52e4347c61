export interface Rolled {
  faces: number[];
  /** Goes on the chat message, where 3D dice find it. */
  rolls: Roll[];
}

/** Rolls one die for each number of sides, with Foundry's own dice. */
export async function rollDice(sides: readonly number[], blind: boolean): Promise<Rolled> {
  const alike = sides.every((count) => count === sides[0]);
  const formula = alike ? `${sides.length}d${sides[0]}` : sides.map((count) => `1d${count}`).join(" + ");
  // Someone who types in a blind roll's faces would know them.
  const roll = await new Roll(formula).evaluate({ allowInteractive: !blind });
  return { faces: roll.dice.flatMap((die) => die.results.map(({ result }) => result)), rolls: [roll] };
}
