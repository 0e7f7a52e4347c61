import type { Page } from "@playwright/test";
import { expect, queueDice, ready, test } from "../../support/index.ts";
import {
  api,
  button,
  card,
  chat,
  dialog,
  expectState,
  FIGHTER,
  fill,
  foldedLines,
  holdBroadcasts,
  kinds,
  notice,
  ONE_CLICK,
  openSheet,
  posting,
  roll,
  rollSkill,
  state,
  storedChat,
  submit,
  watchWrites,
} from "../../support/play.ts";

test.describe("a click counts once", { tag: "@faults" }, () => {
  test("Push hard costs one fatigue with 0, 1 and 2 GMs online", async ({ table }) => {
    const player = await table.join("Player 1");
    const gms: Page[] = [];
    for (const fatigue of [5, 6, 7]) {
      if (fatigue > 5) gms.push(await table.join("Gamemaster"));
      const pushed = await roll(player);
      await button(card(player, pushed), /^Push hard/).click();
      for (const page of [player, ...gms]) {
        await expect(card(page, pushed)).toContainText(/Pushed hard[^]*Fatigue \+1/);
        await expect.poll(async () => (await storedChat(page)).at(-1)).toContain("Pushed hard · Fatigue +1");
        expect(await state(page, FIGHTER)).toMatchObject({ fatigue });
      }
    }
    expect(gms.flatMap((gm) => table.link(gm).writes)).toEqual([]);
  });

  test("Push hard on the phone and Twist on the laptop: one stands, and both agree", async ({ table }) => {
    const [phone, laptop] = [await table.join("Player 1"), await table.join("Player 1")];
    const id = await roll(phone);
    await button(card(laptop, id), /^Twist/).click();
    await fill(laptop, { "What interrupted you?": "A rockfall" });
    const release = holdBroadcasts(table, phone, laptop);
    await posting(phone, () => button(card(phone, id), /^Push hard/).click());
    await submit(laptop);
    await release();
    for (const page of [phone, laptop]) {
      await expectState(page, FIGHTER, { fatigue: 5, experience: 0 });
      await expect(card(page, id)).toHaveAttribute("data-outcome", "push");
      await expect(chat(page)).toHaveText([/Pushed hard/]);
      await expect(foldedLines(page)).toHaveText([/Melee: Pushed hard/]);
    }
  });

  test("doubles with five clients online give one level, and onlookers send no writes", async ({ table }) => {
    const roller = await table.join("Player 1");
    const onlookers = [await table.openTab(roller)];
    for (const user of ["Gamemaster", "Player 2", "Player 3"]) onlookers.push(await table.join(user));
    const writes = [roller, ...onlookers].map((page) => watchWrites(table, page));
    const id = await rollSkill(await openSheet(roller, FIGHTER), "Stealth", [6, 6]);
    for (const page of onlookers) {
      await expect(card(page, id)).toContainText("Stealth level +1");
      await expectState(page, FIGHTER, { experience: 0, skills: { Stealth: 2 } });
    }
    expect(writes.map((since) => since())).toEqual([ONE_CLICK, [], [], [], []]);
  });

  test("Twist five times on a slow link, then again after a reload, gives one experience", async ({ table }) => {
    const page = await table.join("Player 1");
    const id = await roll(page);
    await button(card(page, id), /^Twist/).click();
    await fill(page, { "What interrupted you?": "A rockfall" });
    const writes = watchWrites(table, page);
    table.link(page).latency = 2000;
    const twist = button(dialog(page), "Twist the story");
    await twist.click();
    expect(await twist.getAttribute("aria-busy")).toBe("true");
    for (let clicks = 1; clicks < 5; clicks++) await twist.click({ force: true });
    await expect.poll(writes).toEqual(ONE_CLICK);
    table.link(page).restore();
    await table.reload(page);
    await expect(card(page, id)).toHaveAttribute("data-outcome", "twist");
    await expect(button(card(page, id), /^Twist/)).toHaveCount(0);
    await api(page, "choose", id, "twist", { text: "A rockfall" });
    expect(writes()).toEqual(ONE_CLICK);
    await expectState(page, FIGHTER, { experience: 1 });
  });

  test("a click whose connection is cut, before or after it is saved, counts once", async ({ table }) => {
    table.allowErrors(/connection/i);
    const page = await table.join("Player 1");
    const id = await roll(page);
    const push = button(card(page, id), /^Push hard/);
    for (const when of ["before", "after"] as const) {
      await Promise.all([table.link(page).cutAtWrite(1, when), push.click()]);
      await expect(notice(page, /connection/i)).toBeVisible();
      await ready(page);
      await expectState(page, FIGHTER, { fatigue: when === "before" ? 4 : 5 });
    }
    await expect(card(page, id)).toHaveAttribute("data-outcome", "push");
    expect(await kinds(page, FIGHTER)).toEqual(["roll", "choice"]);
  });

  test("three helps at the same instant are all kept, and two are asked to roll", async ({ table }) => {
    const gm = await table.join("Gamemaster");
    await gm.evaluate(`Actor.create({ name: "Guide", type: "adventurer" }).then(() => {})`);
    const id = await roll(gm, "Guide", "Melee", [6, 5]);
    const players = [await table.join("Player 1"), await table.join("Player 2"), await table.join("Player 3")];
    const release = holdBroadcasts(table, ...players);
    for (const page of players) await posting(page, () => button(card(page, id), /^Help: \+1/).click());
    await release();
    const helpers = card(gm, id).locator(".ff-helper");
    await expect(helpers).toHaveText([/fighter gives \+1/, /mage is yet to roll/, /scout is yet to roll/]);
    await expect(button(card(players[2]!, id), "Help: someone was first, so roll at −2")).toBeVisible();
    await queueDice(players[1]!, 2, 4);
    await button(card(players[1]!, id), "Help: someone was first, so roll at −1").click();
    await submit(players[1]!, { Skill: "Magic" });
    await expect(card(gm, id)).toHaveAttribute("data-outcome", "helped");
  });

  test("with no GM at any point, A fails, B helps next day, and A returns to settle", async ({ table }) => {
    let page = await table.join("Player 1");
    const id = await roll(page, FIGHTER, "Melee", [6, 5]);
    await page.close();
    await table.restart();
    page = await table.join("Player 2");
    await posting(page, () => button(card(page, id), /^Help/).click());
    await page.close();
    page = await table.join("Player 1");
    await expect(card(page, id)).toContainText("Sample mage gives +1");
    await button(card(page, id), /^Push hard/).click();
    await expectState(page, FIGHTER, { fatigue: 5 });
  });

  test("a sleeping tab's old button changes nothing after a long rest", async ({ table }) => {
    const [asleep, awake] = [await table.join("Player 1"), await table.join("Player 1")];
    const id = await roll(asleep);
    const wake = holdBroadcasts(table, asleep);
    await posting(awake, () => button(card(awake, id), /^Push hard/).click());
    await api(awake, "rest", FIGHTER, "long");
    await posting(asleep, () => button(card(asleep, id), /^Push hard/).click());
    await wake();
    for (const page of [asleep, awake]) {
      await expect(chat(page)).toHaveText([/Pushed hard/, /Long rest/]);
      await expect(foldedLines(page)).toHaveText([/Melee: Pushed hard/]);
      await expectState(page, FIGHTER, { fatigue: 0 });
    }
  });
});
