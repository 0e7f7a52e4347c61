import type { Sample } from "../../core/game.ts";

/** The self-check's game. */
export async function playSample({ call, actors, combat }: Sample): Promise<void> {
  const [hero, friend] = actors;
  await call("addToFight", actors, combat);
  for (const actor of [hero, friend]) {
    await actor?.update({ system: { energy: { max: 4 }, health: { max: 9 } } });
    await call("damage", actor, 2);
    await call("setTeam", combat, actor, 0);
  }
  await hero?.items.getName("equipment")?.update({ system: { heals: 1 } });
  await call("useItem", hero, "equipment");
  await call("check", hero, "combat", { td: 20, target: friend });
  await call("addStatus", hero, "1");
  await call("startDowntime");
  await call("rollMomentum", combat, { dice: [4, 4, 1] });
}
