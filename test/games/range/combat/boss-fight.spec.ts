import { expect, test } from "../../../support/index.ts";
import { button, card, chips, expectState, FIGHTER, MAGE, openSheet, SCOUT, sidebar } from "../../../support/play.ts";
import { closeWindow, state } from "../../../support/play.ts";
import { act, aftermath, CRITICAL, endFight, expectRound, HIT, inChat, joinFight, MISS, NEAR } from "./fight.ts";
import { resolve, row, startFight, summaries, tracker, TROLL, WOLF } from "./fight.ts";

test("a GM and three players fight a boss for three rounds", async ({ table }) => {
  test.slow();
  const gm = await startFight(table);
  const fighter = await joinFight(table, "Player 1");
  const mage = await joinFight(table, "Player 2");
  const scout = await joinFight(table, "Player 3");
  const pass = (page: typeof gm, actor: string) => button(row(page, actor), "Pass").click();
  const allActed = () => expect(tracker(gm).getByRole("status")).toHaveText("3 of 3 have acted");

  await test.step("a late help cancels a Push Hard, and armour takes the hit", async () => {
    const swing = await act(fighter, FIGHTER, NEAR, { Skill: "Melee", "Foe to attack": TROLL });
    await expect(chips(row(mage, FIGHTER))).toHaveText(["Needs help"]);
    await expect(row(mage, FIGHTER)).toContainText("One helper would save this.");
    await expect(chips(row(mage, SCOUT))).toHaveText(["Yet to act"]);
    await inChat(fighter, () => button(card(fighter, swing), /^Push hard/).click());
    await expect(card(fighter, swing)).toContainText("Pending: Fatigue +1");
    const sheet = await openSheet(fighter, FIGHTER);
    await expect(sheet.locator(".ff-waiting")).toContainText("Pending: Fatigue +1");
    await expect(chips(row(mage, FIGHTER))).toHaveText(["Pushed hard"]);

    await button(row(mage, FIGHTER), "Help: your +1 saves this").click();
    await expect(card(fighter, swing)).toHaveAttribute("data-outcome", "helped");
    await expect(sheet.locator(".ff-waiting")).not.toContainText("Pending");
    await closeWindow(sheet);
    await act(scout, SCOUT, HIT, { Skill: "Ranged", "Foe to attack": WOLF });
    await allActed();
    expect(await state(gm, WOLF)).toEqual({ armour: 0, status: "fighting" });

    await resolve(gm);
    await expect(summaries(scout).getByRole("listitem", { includeHidden: true })).toHaveText([
      "Sample fighter strikes Troll with Melee. Troll withstands the attack, and fights on. (Saved by help)",
      "Sample mage helps Sample fighter.",
      "Sample scout strikes Wolf with Ranged. Wolf is out, wounded and alive.",
      "“Flips the sled onto the ice” is stopped.",
      "“Pulls down whoever lags behind” is stopped.",
    ]);
    expect(await state(gm, FIGHTER)).toMatchObject({ fatigue: 4 });
    expect(await state(gm, TROLL)).toEqual({ armour: 0, status: "fighting" });
    await expect(chips(row(scout, WOLF))).toHaveText(["Out, alive"]);
  });

  await test.step("a forced success stops the threat and fails to hit", async () => {
    await expectRound(fighter, 2);
    const swing = await act(fighter, FIGHTER, MISS, { Skill: "Melee", "Foe to attack": TROLL });
    await inChat(fighter, () => button(card(fighter, swing), /^Push hard/).click());
    await pass(mage, MAGE);
    await pass(scout, SCOUT);
    await allActed();
    await expect(chips(row(gm, FIGHTER))).toHaveText(["Pushed hard"]);
    await resolve(gm);
    await expect(summaries(mage).nth(1)).toContainText(/strikes Troll with Melee.*\(Pushed hard · Fatigue \+1\)/);
    await expect(summaries(mage).nth(1)).toContainText("Troll withstands the attack");
    await expect(summaries(mage).nth(1)).toContainText("“Flips the sled onto the ice” is stopped.");
    await expectState(fighter, FIGHTER, { fatigue: 5 });
    expect(await state(gm, TROLL)).toEqual({ armour: 0, status: "fighting" });
  });

  await test.step("a critical kills, and ending the fight resolves its round", async () => {
    await expectRound(mage, 3);
    const bolt = await act(mage, MAGE, CRITICAL, { Skill: "Magic", "Foe to attack": TROLL });
    await inChat(mage, () => button(card(mage, bolt), "Take the kill: Troll").click());
    await expect(card(gm, bolt)).toContainText("Going for the kill.");
    expect(await state(gm, MAGE)).toMatchObject({ experience: 0 });
    await endFight(gm);
    await expect(summaries(fighter).nth(2)).toContainText("Troll is dead");
    await expectState(mage, MAGE, { experience: 1, fatigue: 1 });
    expect(await state(gm, TROLL)).toMatchObject({ status: "dead" });
    await expect(tracker(fighter)).toContainText("There is no fight at the moment.");
  });

  await test.step("the wolf is spared", async () => {
    await sidebar(scout, "Chat");
    await expect(aftermath(scout).getByRole("listitem")).toHaveText([/^\s*Wolf/]);
    await button(aftermath(scout), "Spare").click();
    for (const page of [gm, fighter, mage, scout]) {
      await expect(aftermath(page)).toContainText("Wolf is spared");
      await expect(summaries(page)).toHaveCount(3);
    }
    expect(await state(gm, WOLF)).toMatchObject({ status: "out" });
  });
});
