import type { Page } from "@playwright/test";
import type * as globals from "../../../practice/client/globals.ts";
import { expect, queueDice, test } from "../../support/index.ts";
import {
  api,
  button,
  card,
  chat,
  dialog,
  expectState,
  FIGHTER,
  openSheet,
  posting,
  roll,
  rollSkill,
  showTab,
  state,
  submit,
} from "../../support/play.ts";

declare const { game }: typeof globals;

const AIM = "The secret aim";

function lastRecipients(page: Page) {
  return page.evaluate(() => {
    const { whisper, blind } = game.messages.contents.at(-1)!;
    return { to: [...whisper].map((id) => game.users.get(id)!.name), blind };
  });
}

test("in every mode, those excluded find nothing in chat, on the sheet or on the board", async ({ table }) => {
  const [gm, roller, other] = [
    await table.join("Gamemaster"),
    await table.join("Player 1"),
    await table.join("Player 2"),
  ];
  for (const page of [gm, other]) {
    await openSheet(page, "The party");
    await openSheet(page, FIGHTER, "History");
  }
  const sheet = await openSheet(roller, FIGHTER);
  const modes = [
    { mode: "Roller and GM", seers: [gm, roller], to: ["Gamemaster"], blind: false },
    { mode: "Blind: GM only", seers: [gm], to: ["Gamemaster"], blind: true },
    { mode: "Roller only", seers: [roller], to: ["Player 1"], blind: false },
    { mode: "Everyone", seers: [gm, roller, other], to: [], blind: false },
  ];
  for (const { mode, seers, to, blind } of modes) {
    const aim = `${AIM} (${mode})`;
    await queueDice(roller, 6, 4);
    await showTab(sheet, "Skills");
    await button(sheet, "Melee").click();
    await dialog(roller).getByText("Visibility and dice").click();
    const id = await posting(roller, () =>
      submit(roller, { "What are you trying to prevent?": aim, "Who sees it": mode }),
    );
    await showTab(sheet, "History");
    for (const page of seers) await expect(card(page, id)).toContainText(aim);
    for (const page of [gm, roller, other].filter((page) => !seers.includes(page))) {
      await page.waitForFunction(`game.messages.contents.at(-1)?.system.entry === "${id}"`);
      const html = await page.content();
      expect(html).not.toContain(aim);
      expect(html).not.toContain(id.split("#")[1]);
      if (page === other) expect(html).not.toMatch(/ff-die|data-outcome|6 \+ 4/);
      await expect(api(page, "action", id)).rejects.toThrow("hidden from you");
    }
    expect(await lastRecipients(roller)).toEqual({ to, blind });
  }
});

test(
  "a blind roll of doubles below fatigue changes nothing until it is revealed",
  { tag: "@v13" },
  async ({ table }) => {
    const [gm, roller] = [await table.join("Gamemaster"), await table.join("Player 1")];
    const before = await state(roller, FIGHTER);
    await roller.locator('#chat [data-mode^="blind"]').click();
    const sheet = await openSheet(roller, FIGHTER);
    const id = await rollSkill(sheet, "Ranged", [1, 1]);
    await expect(card(gm, id)).toContainText("Pending: Wound: Injured");
    expect(await state(roller, FIGHTER)).toEqual(before);
    await expect(button(sheet, /Injured|Settle/)).toHaveCount(0);
    await expect(roller.locator("#chat")).not.toContainText("Ranged");
    await expect(api(roller, "reveal", id)).rejects.toThrow("hidden from you");

    await button(card(gm, id), "Reveal to everyone").dblclick();
    await expect(chat(roller).last()).toContainText("2 · Failed");
    await api(gm, "reveal", id);
    await expectState(roller, FIGHTER, { skills: { Ranged: 1 }, wounds: [{ group: "physical" }] });
    await button(chat(roller).last(), /^Push hard/).click();
    await expectState(gm, FIGHTER, { fatigue: 5 });
    await expect.poll(() => lastRecipients(roller)).toEqual({ to: [], blind: false });
  },
);

test("a private roll's follow-ups stay private until its roller reveals it", async ({ table }) => {
  const [roller, other] = [await table.join("Player 1"), await table.join("Player 2")];
  const id = await roll(roller, FIGHTER, "Melee", [6, 4], { mode: "gm" });
  await button(card(roller, id), /^Twist/).click();
  await submit(roller, { "What interrupted you?": AIM });
  await other.waitForFunction("game.messages.size === 2");
  const sheet = await openSheet(other, FIGHTER, "History");
  await expect(sheet).toContainText("Nothing has happened yet");
  await showTab(sheet, "Story");
  expect(await other.content()).not.toContain(AIM);
  await button(card(roller, id), "Reveal to everyone").click();
  await expect(chat(other).last()).toContainText(`The trouble: ${AIM}`);
});
