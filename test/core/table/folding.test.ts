import { api, expect, FIGHTER, MAGE, roll, SCOUT, test, testIn, type Client } from "../../support/node/index.ts";

const LINES = `Promise.all(game.messages.filter((each) => each.isContentVisible).map((each) => each.renderHTML()))
  .then((all) => all.flatMap((html) => [...html.querySelectorAll(".ff-card--line:not([data-folded])")]))
  .then((lines) => lines.map(({ textContent }) => textContent.trim()))`;

/** The lines that this client's log shows, apart from cards. */
const lines = (client: Client) => client.evaluate<string[]>(LINES);

const talk = (client: Client) => client.evaluate(`ChatMessage.create({ content: "Hm." })`);

test("what a card says is folded into it, and stays in the stored log", async ({ gm, one, two }) => {
  const id = await roll(one, FIGHTER, "Melee", [6, 6]);
  await api(two, "help", MAGE, id);
  await api(one, "amend", id, { modifier: -1 });
  await api(one, "choose", id, "push");
  await api(one, "note", id, "The axe bites.");
  await api(gm, "overrule", id, "success");
  expect(two.game.messages.size).toBe(6);
  // The ruling has taken the place of the push.
  expect(await lines(two)).toEqual([expect.stringContaining("Melee: Pushed hard")]);
});

test("a line shows when its card is far above it, or gone", async ({ one }) => {
  const [far, near] = [await roll(one), await roll(one)];
  for (let count = 0; count < 5; count++) await talk(one);
  await api(one, "choose", near, "push");
  await api(one, "choose", far, "hard", { text: "My axe" });
  expect(await lines(one)).toEqual([expect.stringContaining("My axe")]);
  await one.game.messages.contents[1]!.delete();
  expect(await lines(one)).toEqual([expect.stringContaining("Pushed hard"), expect.stringContaining("My axe")]);
});

test("a line shows when its card is hidden from this user, or does not say it", async ({ one, two, three }) => {
  const id = await roll(one, FIGHTER, "Melee", [6, 4], { mode: "gm" });
  await api(one, "reveal", id);
  await api(one, "choose", id, "push");
  expect(await lines(two)).toEqual([expect.stringContaining("Pushed hard")]);
  const failed = await roll(two, MAGE, "Lore", [6, 6]);
  await api(three, "help", SCOUT, failed);
  await api(one, "help", FIGHTER, failed, { dice: [1, 2] });
  expect((await lines(two)).slice(1), "helping wounded the fighter").toEqual([expect.stringContaining("Distracted")]);
});

testIn({ game: "worldlines" })("a check's lent die, bonus and consequence fold into its card", async ({ one, two }) => {
  const id = await api(one, "check", one.game.user.character!.name, "Awareness", { dice: [1], td: 12 });
  await api(two, "help", two.game.user.character!.name, id);
  await api(one, "amend", id, { modifier: -1 });
  await api(one, "consequence", id, "Tore a page");
  expect(two.game.messages.size).toBe(4);
  expect(await lines(two)).toEqual([]);
});
