import { expect, test } from "../../../support/index.ts";
import { api, button, dialog, field, FIGHTER, notice, submit } from "../../../support/play.ts";
import { aftermath, fightId, joinFight, startFight, tracker } from "./fight.ts";

test("a player at a GM-less table is not shown a foe's stock threats", async ({ table }) => {
  const gm = await startFight(table);
  await api(gm, "setGmless", true);
  const player = await joinFight(table, "Player 1");
  await button(tracker(player), "Write a threat for Troll").click();
  await expect(field(dialog(player), "What happens if nobody stops it?")).toHaveValue("");
  await expect(dialog(player)).not.toContainText("Drags a mule");
});

test("End the fight, left open while play moves on, shows the newer round instead", async ({ table }) => {
  const gm = await startFight(table);
  await button(tracker(gm), /^End the fight/).click();
  await expect(dialog(gm)).toContainText("End the fight in round 1");
  await api(gm, "resolveRound", await fightId(gm));
  await api(gm, "pass", FIGHTER);
  await button(dialog(gm), "End the fight").click();
  await expect(notice(gm, "The fight is now in round 2")).toBeVisible();
  await expect(dialog(gm)).toHaveCount(1);
  await expect(dialog(gm)).toContainText(/End the fight in round 2[^]*Sample fighter passes/);
  await expect(aftermath(gm)).toHaveCount(0);
  await submit(gm);
  await expect(aftermath(gm)).toHaveCount(1);
});
