import type { Page } from "@playwright/test";
import { expect, test } from "../../../support/index.ts";
import {
  api,
  fromMenu,
  chips,
  closeWindow,
  dialog,
  field,
  FIGHTER,
  MAGE,
  SCOUT,
  submit,
} from "../../../support/play.ts";
import { fightId, HIT, joinFight, MISS, names, openResolve, resolve, row, startFight, summaries } from "./fight.ts";
import { TROLL, WOLF } from "./fight.ts";

async function hide(gm: Page, name: string) {
  await fromMenu(gm, `Hide ${name} from the players`);
  await expect(chips(row(gm, name)).last()).toHaveText("Hidden");
}

for (const gmless of [false, true]) {
  test(`a hidden adventurer is in no tracker, card or summary${gmless ? ", with no GM too" : ""}`, async ({
    table,
  }) => {
    const gm = await startFight(table);
    await api(gm, "takeReadyMade", "The Trapper", { name: "Assassin" });
    await api(gm, "addToFight", ["Assassin"]);
    await hide(gm, "Assassin");
    await api(gm, "setGmless", gmless);
    const failed = await api(gm, "roll", FIGHTER, "Melee", { dice: MISS });
    await expect(api(gm, "help", "Assassin", failed)).rejects.toThrow("Assassin is hidden, and this roll is public");
    await api(gm, "roll", "Assassin", "Stealth", { dice: HIT });
    await api(gm, "setThreat", await fightId(gm), {
      text: "Rocks fall.",
      foes: [WOLF],
      victims: ["Assassin", MAGE],
      fatigue: 1,
    });
    const player = await joinFight(table, "Player 1");
    await expect(names(player)).toHaveText([TROLL, WOLF, FIGHTER, MAGE, SCOUT]);
    await expect(row(player, WOLF)).toContainText("Rocks fall.");
    await expect(row(player, WOLF)).not.toContainText("Assassin");
    if (gmless) {
      await fromMenu(row(player, WOLF), /^Edit.*Rocks fall/);
      await submit(player, { "What happens if nobody stops it?": "Boulders fall." });
      await expect(row(gm, WOLF)).toContainText(/Boulders fall[^]*Assassin/);
      await openResolve(player);
      await expect(dialog(player)).toContainText(FIGHTER);
      await expect(dialog(player)).not.toContainText("Assassin");
      await closeWindow(dialog(player));
    }
    await resolve(gm);
    await expect(summaries(player)).toHaveCount(1);
    expect(await player.locator("#chat").innerHTML()).not.toContain("Assassin");
  });
}

test("a threat shared with a hidden foe reads as the other's alone, and the GM is warned of naming it", async ({
  table,
}) => {
  const gm = await startFight(table);
  await hide(gm, TROLL);
  await api(gm, "setThreat", await fightId(gm), { text: "They close in.", foes: [TROLL, WOLF] });
  const player = await joinFight(table, "Player 1");
  await expect(names(player)).toHaveText([WOLF, FIGHTER, MAGE, SCOUT]);
  await expect(row(player, WOLF)).toContainText("They close in.");
  await fromMenu(row(gm, FIGHTER), "Act…");
  await expect(field(dialog(gm), "Foe to attack")).toContainText("Troll (hidden: the card will name it)");
});
