import { expect, test } from "../../support/index.ts";
import {
  api,
  button,
  card,
  changing,
  chat,
  foldedLines,
  expectState,
  FIGHTER,
  fill,
  grant,
  kinds,
  MAGE,
  openSheet,
  posting,
  roll,
  showTab,
  source,
  submitRefused,
} from "../../support/play.ts";

test("B helps on A's card, and writes neither A's message nor A's actor", { tag: "@faults" }, async ({ table }) => {
  const [a, b] = [await table.join("Player 1"), await table.join("Player 2")];
  const id = await roll(a);
  await posting(b, () => button(card(b, id), /^Help/).click());
  await expect(card(a, id)).toHaveAttribute("data-outcome", "helped");
  expect(table.link(b).writes).toMatchObject([
    { action: "update", documentName: "Actor", records: [{ _id: (await source(b, MAGE))._id }] },
    { action: "create", documentName: "ChatMessage" },
  ]);
});

test("either owner settles what the GM rolled for a character assigned to neither", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await gm.evaluate(`Actor.create({ name: "Porter", type: "adventurer" }).then(() => {})`);
  for (const user of ["Player 1", "Player 2"]) await grant(gm, "Porter", user, 3);
  const rolls = { "Player 1": await roll(gm, "Porter"), "Player 2": await roll(gm, "Porter") };
  await gm.close();
  for (const [index, [user, id]] of Object.entries(rolls).entries()) {
    const page = await table.join(user);
    await button(card(page, id), /^Push hard/).click();
    await expectState(page, "Porter", { fatigue: index + 1 });
  }
});

test("an observer sees only Help, and an owner who loses their rights is refused", async ({ table }) => {
  const [gm, one, two] = [await table.join("Gamemaster"), await table.join("Player 1"), await table.join("Player 2")];
  const id = await roll(one);
  await expect(changing(card(two, id))).toHaveText([/Help/]);
  const observed = await openSheet(two, FIGHTER);
  await expect(button(observed, "Melee")).toBeDisabled();
  await showTab(observed, "History");
  await expect(observed.locator(".ff-history li")).toHaveCount(1);
  await expect(button(observed, /^Undo/)).toHaveCount(0);

  await button(card(one, id), /^Twist/).click();
  await fill(one, { "What interrupted you?": "A rockfall" });
  await grant(gm, FIGHTER, "Player 1", 2);
  await expect(changing(card(one, id))).toHaveCount(0);
  await submitRefused(one, {}, "You do not own Sample fighter");
  expect(await kinds(gm, FIGHTER)).toEqual(["roll"]);

  await grant(gm, FIGHTER, "Player 2", 1);
  await expect(observed.locator(".ff-skills, .ff-meter, .ff-history")).toHaveCount(0);
  await expect(observed.getByRole("heading", { name: "Story" })).toBeVisible();
});

test("deleting cards and clearing chat changes no sheet, and strands no roll", async ({ table }) => {
  const [gm, one] = [await table.join("Gamemaster"), await table.join("Player 1")];
  await api(one, "choose", await roll(one), "push");
  const open = await roll(one, FIGHTER, "Melee", [6, 5]);
  await expect(card(gm, open)).toBeVisible();
  await api(gm, "help", MAGE, open);
  const before = [await source(gm, FIGHTER), await source(gm, MAGE)];
  await expect(foldedLines(one)).toHaveCount(2);
  await expect(chat(one)).toHaveCount(2);
  // A line comes back when its card goes.
  for (const [page, index, left] of [
    [one, 1, [/\d · Pushed hard/, /Sample mage/]],
    [gm, 1, [/\d · Pushed hard/]],
    [one, 0, [/Melee: Pushed hard/]],
  ] as const) {
    await button(chat(page).nth(index), "Delete Message").click();
    for (const each of [gm, one]) await expect(chat(each)).toHaveText([...left]);
  }
  await button(gm, "Clear Chat Log").click();
  await button(gm, "Yes").click();
  await expect(chat(one)).toHaveCount(0);
  expect([await source(one, FIGHTER), await source(one, MAGE)]).toEqual(before);

  await button(await openSheet(one, FIGHTER), /^Settle your Melee roll/).click();
  const window = one.locator(".ff-card-window");
  await expect(window).toContainText("Sample mage gives +1");
  await button(window, /^Push hard/).click();
  await expectState(gm, FIGHTER, { fatigue: 6 });
});
