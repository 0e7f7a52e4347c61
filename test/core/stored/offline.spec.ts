import { expect, ready, test } from "../../support/index.ts";
import { api, button, card, chat, FIGHTER, kinds } from "../../support/play.ts";

test("a tab's first command, made while the server is down, is refused and works later @faults", async ({ table }) => {
  table.allowErrors(/WebSocket|Failed to load resource: net::ERR_/);
  const page = await table.join("Player 1");
  await table.reload(page);
  await table.server.kill();
  await page.waitForFunction("!game.socket.connected");
  await expect(api(page, "rest", FIGHTER, "long")).rejects.toThrow("There is no connection to the server");

  await table.server.start();
  await ready(page);
  await api(page, "rest", FIGHTER, "long");
  expect(await kinds(page, FIGHTER)).toEqual(["rest"]);
});

test("a card whose template cannot be fetched shows its stored text, then draws itself @faults", async ({ table }) => {
  table.allowErrors(/Failed to load resource/);
  const page = await table.join("Player 1");
  await page.route(/roll\.hbs/, (route) => route.abort());
  const id = await api(page, "roll", FIGHTER, "Melee", { dice: [6, 4] });
  await expect(chat(page).last()).toContainText("Melee 6 + 4 = 10");
  await expect(card(page, id)).toHaveCount(0);

  await page.unrouteAll();
  await api(page, "set", FIGHTER, { corruption: 2 });
  await expect(button(card(page, id), /Push hard/)).toBeVisible();
});
