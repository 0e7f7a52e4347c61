import { expect, FIGHTER, roll, test, type Client } from "../../support/node/index.ts";

test("an unknown mode never becomes public", async ({ table, one }) => {
  await one.game.settings.set("core", table.generation === 13 ? "rollMode" : "messageMode", "fromAModule");
  await roll(one);
  expect(lastRecipients(one)).toEqual({ to: ["Gamemaster"], blind: false });
});

test("a roll takes the chat box's mode, unless it is given one", async ({ table, one }) => {
  for (const [v13, v14, to, blind] of [
    ["gmroll", "gm", ["Gamemaster"], false],
    ["blindroll", "blind", ["Gamemaster"], true],
    ["selfroll", "self", ["Player 1"], false],
    ["publicroll", "public", [], false],
  ] as const) {
    if (table.generation === 13) await one.game.settings.set("core", "rollMode", v13);
    else await one.game.settings.set("core", "messageMode", v14);
    await roll(one);
    expect(lastRecipients(one)).toEqual({ to, blind });
    await roll(one, FIGHTER, "Melee", [3, 4], { mode: "public" });
    expect(lastRecipients(one)).toEqual({ to: [], blind: false });
  }
});

function lastRecipients({ game }: Client) {
  const { whisper, blind } = game.messages.contents.at(-1)!;
  return { to: [...whisper].map((id) => game.users.get(id)!.name), blind };
}
