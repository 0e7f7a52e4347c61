import { expect, test } from "../../support/index.ts";
import { api, callOn, card, expectState, FIGHTER, kinds, MAGE } from "../../support/play.ts";

test("macros play a scene as two players", async ({ table }) => {
  const [one, two] = [await table.join("Player 1"), await table.join("Player 2")];
  await api(one, "set", FIGHTER, { fatigue: 6, corruption: 2, skills: { Melee: 3 } });
  const id = await api(one, "roll", FIGHTER, "Melee", { modifier: -1, dice: [2, 2] });
  expect(await api(one, "action", id)).toEqual({ outcome: "open", range: [5, 7], critical: false });
  await expect(card(two, id)).toContainText("Dice rolled elsewhere");
  await api(two, "help", MAGE, id);
  await expect(card(one, id)).toContainText("needed 5–8");
  await api(one, "choose", id, "hard", { item: "Mail shirt" });
  await api(one, "choose", id, "hard", { item: "Mail shirt" });
  expect(await kinds(one, FIGHTER)).toEqual(["edit", "roll", "choice"]);

  const spent = await api(one, "roll", FIGHTER, "Melee", { experience: true, dice: [4, 4] });
  expect(await api(one, "action", spent)).toEqual({ outcome: "success", range: [5, 8], critical: true });
  await expectState(two, FIGHTER, { experience: 0, skills: { Melee: 4 }, wounds: [{ stabilised: false }] });
  const aid = await api(two, "roll", MAGE, "First Aid", { target: FIGHTER, dice: [2, 4] });
  await expect(api(two, "accept", aid)).rejects.toThrow("You do not own Sample fighter");
  await expect(card(one, aid)).toBeVisible();
  await api(one, "accept", aid);
  await api(one, "rest", FIGHTER, "short", { sheltered: true });
  await expectState(two, FIGHTER, { fatigue: 5, wounds: [{ stabilised: true }] });
  expect(await api(one, "marks", FIGHTER)).toEqual({
    wounds: [{ id: expect.any(String), name: "Injured", group: "physical", stabilised: true }],
    scars: [],
    experience: [],
  });
  await api(one, "roll", FIGHTER, "Melee", { dice: [1, 2] });
  await api(one, "scar", FIGHTER, "physical", { text: "A limp" });
  await api(one, "rest", FIGHTER, "long", { corruption: -1 });
  await expectState(two, FIGHTER, { fatigue: 0, corruption: 1, scars: 1, wounds: [], skills: { Melee: 3 } });
  await api(one, "undo", FIGHTER);
  await expectState(two, FIGHTER, { fatigue: 5, corruption: 2 });
  await callOn(one, FIGHTER, "update", { name: "Fighter #2" });
  expect(await api(one, "text", "Fighter #2")).toContain("Fatigue 5");
});
