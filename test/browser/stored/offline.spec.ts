import { expect, ready, test } from "../support/index.ts";
import { api, FIGHTER, kinds } from "../support/play.ts";

test("a tab's first command, made while the server is down, is refused and works later @faults", async ({ table }) => {
  table.allowErrors(/WebSocket|ERR_CONNECTION_REFUSED/);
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
