import { api, expect, expectState, FIGHTER, items, MAGE, roll, test, wound } from "../../support/node/index.ts";
import { attack, callCombat, CRITICAL, WOLF, PICKS } from "../../games/range/macros.ts";

// An undo must leave nothing behind that trips up the next click.

type Listed = { id: string; kind: string }[];

test("undoing a twist's solving takes its dropped retry too", async ({ one }) => {
  const id = await roll(one);
  await api(one, "choose", id, "twist", { text: "The rope frays" });
  await api(one, "solve", id);
  const solved = (await api<Listed>(one, "history", "The party")).at(-1)!;
  await api(one, "dropRetry", id);
  await api(one, "undo", "The party", solved.id);
  await expect(api(one, "dropRetry", id)).rejects.toThrow("solved");
  await api(one, "solve", id);
  await api(one, "dropRetry", id);
  await expect(api(one, "roll", FIGHTER, "Melee", { retry: id })).rejects.toThrow("retry has been used");
});

test("an action can be granted again after an earlier grant is undone", async ({ gm }) => {
  await callCombat(gm, "startCombat");
  const grants = async () => (await api<Listed>(gm, "history", FIGHTER)).filter(({ kind }) => kind === "grant");
  for (let count = 0; count < 2; count++) {
    await roll(gm, FIGHTER, "Melee", [3, 4]);
    await api(gm, "grantAction", FIGHTER);
  }
  await api(gm, "undo", FIGHTER, (await grants())[0]!.id);
  await api(gm, "grantAction", FIGHTER);
  expect(await grants()).toHaveLength(2);
  await roll(gm, FIGHTER, "Melee", [3, 4]);
});

test("first aid cannot be ruled a failure once a rest has healed the wound", async ({ gm }) => {
  await wound(gm, FIGHTER, "Melee");
  const aid = await api(gm, "roll", MAGE, "First Aid", { target: FIGHTER, dice: [2, 3] });
  await api(gm, "rest", FIGHTER, "long");
  await expect(api(gm, "overrule", aid, "failure")).rejects.toThrow(/this entry of Sample fighter needs it: Long rest/);
  await api(gm, "undo", FIGHTER);
  await api(gm, "overrule", aid, "failure");
  await expectState(gm, FIGHTER, { wounds: [{ stabilised: false }] });
});

test("a creation that is undone and made again keeps only its new gifts", async ({ gm }) => {
  const traits = async () =>
    (await items(gm, "Newcomer")).filter(({ type }) => type === "trait").map(({ name }) => name);
  const blueprint = { name: "Newcomer", race: "Dwarf", training: "Trapper", picks: PICKS };
  const actor = await api(gm, "createAdventurer", blueprint);
  await api(gm, "undo", actor);
  await api(gm, "createAdventurer", { ...blueprint, actor, race: "Beastfolk" });
  expect((await traits()).sort()).toEqual(["Keen nose", "Set a snare"]);
  await api(gm, "undo", actor);
  await api(gm, "takeReadyMade", "The Hedge Scholar", { actor, name: "Newcomer" });
  expect(await traits()).not.toContain("Keen nose");
});

test("undoing a kill or a ruling brings back the hit that it replaced", async ({ gm }) => {
  const id = await attack(gm, FIGHTER, "Melee", WOLF, CRITICAL);
  await api(gm, "kill", id);
  await expectState(gm, WOLF, { status: "dead" });
  await api(gm, "undo", FIGHTER);
  await expectState(gm, WOLF, { status: "out" });
  await api(gm, "overrule", id, "failure");
  await expectState(gm, WOLF, { status: "fighting" });
  await api(gm, "undo", FIGHTER);
  await expectState(gm, WOLF, { status: "out" });
});
