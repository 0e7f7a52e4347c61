import { expect, test } from "../../support/index.ts";
import { api, button, chat, dialog, FIGHTER, MAGE, openSheet, submit } from "../../support/play.ts";

test("the rest and scar dialogs say what then happens", async ({ table }) => {
  const [gm, two] = [await table.join("Gamemaster"), await table.join("Player 2")];
  await api(gm, "set", FIGHTER, { skills: { Magic: -1 } });
  await api(gm, "adjust", [FIGHTER], { wounds: 2, group: "mental" });
  await api(two, "roll", MAGE, "First Aid", { target: FIGHTER, dice: [2, 3] });
  const sheet = await openSheet(gm, FIGHTER);

  await button(sheet, "Rest").click();
  await dialog(gm).getByLabel("Rest").selectOption("long");
  const [, preview] = /This rest: (.*healed)/.exec(
    (await dialog(gm)
      .getByText(/This rest:.*healed/)
      .textContent())!,
  )!;
  await submit(gm);
  await expect(chat(gm).last()).toContainText(preview!);

  await sheet.locator('[data-action="scar"]').click();
  await expect(dialog(gm)).toContainText(/drop a level:.*Lore/);
  await expect(dialog(gm), "Magic is at −1 already").not.toContainText("Magic");
  await submit(gm);
  await expect(chat(gm).last()).toContainText("Lore");
  await expect(chat(gm).last()).not.toContainText("Magic");
});
