import { expect, queueDice, test } from "../../support/index.ts";
import {
  api,
  button,
  card,
  changing,
  chat,
  dialog,
  expectState,
  FIGHTER,
  notice,
  ONE_CLICK,
  openSheet,
  roll,
  rollSkill,
  SCOUT,
  showTab,
  state,
  submit,
  submitRefused,
  watchWrites,
  foldedLines,
} from "../../support/play.ts";

test(
  "each failure option states its price, costs one write, and can be undone",
  { tag: "@faults" },
  async ({ table }) => {
    const [one, two] = [await table.join("Player 1"), await table.join("Player 2")];
    const before = await state(one, FIGHTER);
    const onlooker = watchWrites(table, two);
    const id = await roll(one);
    const [mine, theirs] = [card(one, id), card(two, id)];
    await expect(mine.locator(".ff-options button")).toHaveText([
      /Hard success\s*give something up/,
      /Twist!\s*trouble, \+1 experience/,
      /Beyond your reach\s*nobody may retry/,
      /Push hard\s*\+1 fatigue, wounds 8% → 17%/,
    ]);
    await expect(changing(theirs)).toHaveText(["Help: your +1 saves this"]);

    const settles = async (option: string, told: string, changed: object, act: () => Promise<void>) => {
      const writes = watchWrites(table, one);
      await act();
      await expect(theirs).toContainText(told);
      await expect(theirs).toHaveClass(/is-folded/);
      await expect.poll(writes).toEqual(ONE_CLICK);
      expect(await state(two, FIGHTER)).toEqual({ ...before, ...changed });
      await button(mine, `Undo ${option}`).click();
      await expect(chat(two).last()).toContainText("Undone: Melee");
      await expect(theirs).toHaveAttribute("data-outcome", "open");
      expect(await state(two, FIGHTER)).toEqual(before);
    };
    await settles("Push hard", "Pushed hard", { fatigue: 5 }, () => button(mine, /^Push hard/).dblclick());
    await settles("Beyond your reach", "Nobody may retry", {}, () => button(mine, /^Beyond/).click());
    await settles("Twist!", "The trouble: The ice cracks", { experience: 1 }, async () => {
      await button(mine, /^Twist/).click();
      await submitRefused(one, {}, "The trouble cannot be blank");
      await submit(one, { "What interrupted you?": "The ice cracks" });
    });
    await settles("Hard success", "The cost: My lantern", {}, async () => {
      await button(mine, /^Hard success/).click();
      await submitRefused(one, {}, "needs a cost");
      await submit(one, { "What do you give up?": "My lantern" });
    });

    await api(one, "set", FIGHTER, { fatigue: 13 });
    await expect(button(mine, "Push hard not at fatigue 13")).toBeDisabled();
    expect(onlooker()).toEqual([]);
  },
);

test("the first helper gives +1, and a later one rolls", { tag: "@faults" }, async ({ table }) => {
  const [one, two, three] = [await table.join("Player 1"), await table.join("Player 2"), await table.join("Player 3")];
  const id = await roll(one, FIGHTER, "Melee", [6, 5]);
  const writes = [one, two, three].map((page) => watchWrites(table, page));
  await button(card(two, id), "Help: +1, not enough alone").dblclick();
  await expect(card(one, id)).toContainText("Sample mage gives +1");
  await expect(card(one, id)).toContainText("needed 5–10");
  await expect(button(card(two, id), /^Help/)).toHaveCount(0);

  await button(card(three, id), "Help: roll at −1").click();
  await expect(dialog(three).getByRole("status")).toHaveText("Succeeds on 5 11%");
  await queueDice(three, 4, 4);
  await submit(three, { Skill: "Athletics", "Easier +1": true });
  await expect(card(one, id)).toContainText("11 · Saved by help");
  await expect.poll(() => writes.map((since) => since())).toEqual([[], ONE_CLICK, ONE_CLICK]);
  await expectState(one, SCOUT, { skills: { Athletics: 4 } });
  expect(await api(one, "action", id)).toEqual({ outcome: "helped", range: [5, 10], critical: false });

  await button(card(three, id), "Details").click();
  await button(card(three, id), "Undo the help of Sample scout").click();
  await expect(card(one, id)).toHaveAttribute("data-outcome", "open");
  await expectState(one, SCOUT, { skills: { Athletics: 3 } });

  const doubles = await roll(one, FIGHTER, "Melee", [5, 5]);
  await button(card(two, doubles), "Help: your +1 saves this").click();
  await expect(card(one, doubles)).toContainText("Critical");
  await roll(one, FIGHTER, "Melee", [2, 4]);
  await expect(chat(two).last()).toContainText("6 · Success");
  await button(card(two, doubles), "Details").click();
  await button(card(two, doubles), "Undo the help of Sample mage").click();
  await expect(notice(two, "cannot be undone")).toContainText(FIGHTER);
  await expect(card(two, doubles)).toHaveAttribute("data-outcome", "helped");
});

test("a roll is amended and annotated, and History undoes it once nothing needs it", async ({ table }) => {
  const page = await table.join("Player 1");
  const sheet = await openSheet(page, FIGHTER);
  const first = card(page, await rollSkill(sheet, "Melee", [6, 4]));
  await button(first, "Amend the roll").click();
  await submit(page, { "What was forgotten": "High ground" });
  await expect(first).toContainText("Amended: High ground +1");
  await expect(first.locator(".ff-die")).toHaveText(["6", "4"]);
  await expect(first).toHaveAttribute("data-outcome", "success");
  await button(first, "Undo the amendment").click();
  await button(first, /^Twist/).click();
  await submit(page, { "What interrupted you?": "A second troll" });
  await expect(first).toHaveClass(/is-folded/);
  await button(first, "Write what happened").click();
  await submit(page, { "Write what happened": "I dive under the sled" });

  await button(sheet, "Experience 1").click();
  await button(sheet, "Edit: A second troll").click();
  await submit(page, { Experience: "Trolls hunt in pairs" });
  await showTab(sheet, "Skills");
  await rollSkill(sheet, "Melee", [2, 4], { "Spend an experience for +1": "Trolls hunt in pairs" });

  await showTab(sheet, "History");
  await expect(sheet.locator(".ff-history")).toContainText("What happened · “I dive under the sled”");
  await button(sheet, /^Undo: Melee 6 \+ 4/).click();
  await expect(notice(page, "cannot be undone")).toContainText("Melee 2 + 4 = 6");
  await button(sheet, /^Undo: Melee 2 \+ 4/).click();
  await expectState(page, FIGHTER, { experience: 1 });
  await button(sheet, /^Undo: Melee 6 \+ 4/).click();
  await expect(first).toHaveAttribute("data-outcome", "undone");
  await expectState(page, FIGHTER, { experience: 0 });
  await expect(sheet.locator(".ff-history li").first()).toContainText("Undone: Melee 6 + 4");
});

test("an open roll outlives a reload and a restart", { tag: "@faults" }, async ({ table }) => {
  const page = await table.join("Player 1");
  const id = await roll(page);
  await table.reload(page);
  await table.restart();
  await button(card(page, id), /^Push hard/).click();
  await expect(foldedLines(page)).toHaveText([/Melee: Pushed hard/]);
  await table.restart();
  await table.reload(page);
  await expect(card(page, id)).toHaveAttribute("data-outcome", "push");
  await expectState(page, FIGHTER, { fatigue: 5 });
});
