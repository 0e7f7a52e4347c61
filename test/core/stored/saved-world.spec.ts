import { fileURLToPath } from "node:url";
import type * as globals from "../../../practice/client/globals.ts";
import { expect, test } from "../../support/index.ts";
import { api, button, card, expectState, FIGHTER, kinds, MAGE, SCOUT, state } from "../../support/play.ts";

declare const { game }: typeof globals;

test.use({ world: { from: fileURLToPath(new URL("../../fixtures/format-1/world", import.meta.url)) } });

test("a world saved in format 1 opens as it was left, and plays on", { tag: "@faults" }, async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const rolls = async (actor: string) =>
    (await api<{ id: string; kind: string }[]>(gm, "history", actor)).filter(({ kind }) => kind === "roll");
  const { fight, token } = await gm.evaluate(() => ({
    fight: game.combat!.id,
    token: game.scenes.contents[0]!.tokens.getName("Grey wolf")!.actor!.uuid,
  }));

  expect(await state(gm, FIGHTER)).toMatchObject({
    fatigue: 7,
    corruption: 1,
    experience: 0,
    scars: 1,
    skills: { Melee: 4, Magic: -1, Lore: 0, Survival: 3, Wealth: 2 },
    wounds: [
      { group: "physical", stabilised: true },
      { group: "physical", stabilised: false },
    ],
  });
  expect(await api(gm, "marks", FIGHTER)).toMatchObject({ scars: [{ name: "Trusts no map" }] });
  expect(await state(gm, MAGE)).toMatchObject({ fatigue: 2, corruption: 5, experience: 1, wounds: [] });
  expect(await state(gm, "Troll")).toEqual({ armour: 0, status: "fighting" });
  expect(await state(gm, "Wolf")).toEqual({ armour: 0, status: "fighting" });
  expect(await state(gm, token)).toEqual({ armour: 0, status: "out" });
  expect(await state(gm, "Pilot")).toMatchObject({
    traits: { combat: 10, wisdom: 8, intellect: 6, charisma: 4 },
    energy: { value: 3, max: 4 },
    skills: { Stealth: 1 },
    statuses: ["Dazed"],
    consequences: ["Seen by a drone"],
  });
  const [, check] = await api<{ id: string }[]>(gm, "history", "Pilot");
  expect(await api(gm, "action", check!.id)).toEqual({ outcome: "partial", total: 6 });

  const [trail, sneaking] = [(await rolls(FIGHTER)).at(-2)!.id, (await rolls(SCOUT))[0]!.id];
  expect(await api(gm, "action", trail)).toEqual({ outcome: "open", range: [5, 7], critical: false });
  expect(await api(gm, "action", sneaking)).toEqual({ outcome: "open", range: [5, 9], critical: false });
  await expect(card(gm, trail)).toContainText("Losing the trail in Ærøskøbing’s fog");

  await api(gm, "help", MAGE, sneaking);
  expect(await api(gm, "action", sneaking)).toMatchObject({ outcome: "helped", range: [5, 10] });
  await api(gm, "resolveRound", fight, { round: 2 });
  expect(await state(gm, "Wolf")).toMatchObject({ status: "out" });
  expect(await gm.evaluate(() => game.combat!.round)).toBe(3);
  // The push that was held, and the troll's threat.
  await expectState(gm, FIGHTER, { fatigue: 9 });
  await button(card(gm, trail), /Push hard/).click();
  await expectState(gm, FIGHTER, { fatigue: 10 });
  await api(gm, "undo", "Pilot");
  expect(await kinds(gm, "Pilot")).toEqual(["worldlinerEdit", "check", "consequence"]);
});
