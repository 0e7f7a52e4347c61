import { readFile } from "node:fs/promises";
import { attack, callCombat, fightId, WOLF } from "../../games/range/macros.ts";
import { expect, test } from "../../support/index.ts";
import {
  api,
  button,
  card,
  dialog,
  expectState,
  FIGHTER,
  holdBroadcasts,
  lastEntry,
  MAGE,
  openSheet,
  roll,
  wound,
} from "../../support/play.ts";
import { board, openBoard } from "./board.ts";

test(
  "the GM closes an episode from the board, and a player reads and searches it",
  { tag: "@v13" },
  async ({ table }) => {
    const [gm, one] = [await table.join("Gamemaster"), await table.join("Player 1")];
    const pushed = await roll(one, FIGHTER, "Melee", [6, 5], { text: "Dropping the épée" });
    await api(one, "choose", pushed, "push");
    const [forgotten, open] = [await roll(one, FIGHTER, "Lore", [6, 5]), await roll(one, FIGHTER, "Stealth", [6, 5])];
    await roll(gm, FIGHTER, "Melee", [3, 4], { mode: "self", text: "A secret" });

    await button(board(await openBoard(gm)), "Close the episode").click();
    const form = dialog(gm);
    await expect(form).toContainText("Nothing in a closed episode can be undone.");
    await form.getByLabel("Title").fill("The thaw");
    await form.getByLabel(/Lore/).check();
    await button(form, "Close the episode").click();
    await expect(one.locator("#chat")).toContainText("Episode closed: The thaw");

    for (const isReloaded of [false, true]) {
      if (isReloaded) await table.reload(one);
      await expect(card(one, pushed)).toContainText(/Dropping the épée.*Archived with “The thaw”.*Pushed hard/s);
      await expect(card(one, forgotten).getByRole("button")).toHaveCount(0);
    }
    await button(card(one, open), /Push hard/).click();
    await expectState(gm, FIGHTER, { fatigue: 6 });

    const sheet = await openSheet(one, FIGHTER, "History");
    await button(sheet, "Past episodes").click();
    const past = dialog(one);
    await expect(past).toContainText("3 entries");
    await past.getByLabel("Search").fill("EPEE");
    await expect(past).toContainText(/1 entry.*Dropping the épée/s);
    const [download] = await Promise.all([one.waitForEvent("download"), button(past, "Save as text").click()]);
    expect((await readFile(await download.path(), "utf8")).split("\n")).toEqual([
      expect.stringContaining(FIGHTER),
      expect.stringContaining("épée"),
    ]);
  },
);

test("an effect whose cause dies is on both cards and on its owner's board", { tag: "@faults" }, async ({ table }) => {
  const [one, two] = [await table.join("Player 1"), await table.join("Player 2")];
  await wound(one, FIGHTER, "Melee");
  const id = await api(two, "roll", MAGE, "First Aid", { target: FIGHTER, dice: [2, 3] });
  await openBoard(one);
  const catchUp = holdBroadcasts(table, two);
  await api(one, "accept", id);
  await api(two, "undo", MAGE, id);
  await expect(card(one, id)).toContainText("This no longer stands, but its effect does.");
  await expect(card(one, (await lastEntry(one, FIGHTER)).id)).toContainText("What caused this no longer stands");
  await catchUp();
  await button(board(one), "Take back").click();
  await expectState(two, FIGHTER, { wounds: [{ stabilised: false }] });
  await expect(card(two, id)).not.toContainText("its effect does");
  await expect(button(board(one), "Keep")).toHaveCount(0);
});

test("an undo that a later edit keeps from changing a number asks first", async ({ table }) => {
  const one = await table.join("Player 1");
  const id = await roll(one, FIGHTER, "Melee", [6, 5]);
  await api(one, "choose", id, "push");
  await api(one, "set", FIGHTER, { fatigue: 8 });
  await button(card(one, id), /^Undo/).click();
  const question = dialog(one);
  await expect(question).toContainText("Fatigue stays at 8, because of a later change");
  await button(question, "Undo").click();
  await expect(card(one, id)).toHaveAttribute("data-outcome", "open");
  await expectState(one, FIGHTER, { fatigue: 8 });
});

test("overruling a resolved roll says what stands, and offers the rewind", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await callCombat(gm, "startCombat");
  const id = await attack(gm, FIGHTER, "Melee", WOLF);
  await api(gm, "resolveRound", await fightId(gm));
  await api(gm, "overrule", id, "failure");
  await expect(card(gm, id)).toContainText("Round 1 was resolved before this ruling.");
  await button(card(gm, id), "Rewind round 1").click();
  await expectState(gm, WOLF, { status: "fighting" });
  await expect(card(gm, id)).not.toContainText("before this ruling");
});
