import { attack, callCombat, CRITICAL, fightId, WOLF } from "../../games/range/combat/fight.ts";
import { expect, test } from "../../support/index.ts";
import { api, button, expectState, FIGHTER, MAGE, openSheet, roll, items, wound } from "../../support/play.ts";

// An undo must leave nothing behind that trips up the next click.

type Listed = { id: string; kind: string }[];

test("undoing a twist's solving takes its dropped retry too", async ({ table }) => {
  const page = await table.join("Player 1");
  const id = await roll(page);
  await api(page, "choose", id, "twist", { text: "The rope frays" });
  await api(page, "solve", id);
  const solved = (await api<Listed>(page, "history", "The party")).at(-1)!;
  await api(page, "dropRetry", id);
  await api(page, "undo", "The party", solved.id);
  await expect(api(page, "dropRetry", id)).rejects.toThrow("solved");
  await api(page, "solve", id);
  await api(page, "dropRetry", id);
  await expect(api(page, "roll", FIGHTER, "Melee", { retry: id })).rejects.toThrow("retry has been used");
});

test("an action can be granted again after an earlier grant is undone", async ({ table }) => {
  const gm = await table.join("Gamemaster");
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

test("a resolved roll points to the rewind, and a deleted fight's ending offers no undo", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await callCombat(gm, "startCombat");
  const id = await roll(gm, FIGHTER, "Melee", [3, 4]);
  await api(gm, "resolveRound", await fightId(gm));
  await expect(api(gm, "undo", FIGHTER, id)).rejects.toThrow("Go back to that round in the tracker");
  const ending = await api(gm, "endFight", await fightId(gm));
  await expect(api(gm, "undo", "The party", ending)).rejects.toThrow("its ending cannot be undone");
  const latest = (await openSheet(gm, "The party", "History")).locator(".ff-history li").first();
  await expect(latest).toContainText("The fight is over");
  await expect(button(latest, /^Undo/)).toHaveCount(0);
});

test("first aid cannot be ruled a failure once a rest has healed the wound", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await wound(gm, FIGHTER, "Melee");
  const aid = await api(gm, "roll", MAGE, "First Aid", { target: FIGHTER, dice: [2, 3] });
  await api(gm, "rest", FIGHTER, "long");
  await expect(api(gm, "overrule", aid, "failure")).rejects.toThrow(/this entry of Sample fighter needs it: Long rest/);
  await api(gm, "undo", FIGHTER);
  await api(gm, "overrule", aid, "failure");
  await expectState(gm, FIGHTER, { wounds: [{ stabilised: false }] });
});

test("a creation that is undone and made again keeps only its new gifts", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const picks = {
    "race physical 2": ["Melee", "Stealth", "Ranged"],
    "race mental 2": ["Lore"],
    "race social 2": ["Insight"],
    "training physical 2": ["Melee", "Athletics"],
    "training mental 2": ["Lore"],
    "training mental -1": ["Magic"],
    "training social 2": ["Insight"],
    "training social -1": ["Deception"],
    "practice physical 1": ["Melee", "Ranged"],
    "practice mental 1": ["Lore", "Survival"],
    "practice social 1": ["Insight", "Persuasion"],
  };
  const traits = async () =>
    (await items(gm, "Newcomer")).filter(({ type }) => type === "trait").map(({ name }) => name);
  const blueprint = { name: "Newcomer", race: "Dwarf", training: "Trapper", picks };
  const actor = await api(gm, "createAdventurer", blueprint);
  await api(gm, "undo", actor);
  await api(gm, "createAdventurer", { ...blueprint, actor, race: "Beastfolk" });
  expect((await traits()).sort()).toEqual(["Keen nose", "Set a snare"]);
  await api(gm, "undo", actor);
  await api(gm, "takeReadyMade", "The Hedge Scholar", { actor, name: "Newcomer" });
  expect(await traits()).not.toContain("Keen nose");
});

test("undoing a kill or a ruling brings back the hit that it replaced", async ({ table }) => {
  const gm = await table.join("Gamemaster");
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
