import type { Page } from "@playwright/test";
import type * as globals from "../../../practice/client/globals.ts";
import type { Hooks as HookRegistry } from "../../../practice/client/hooks.ts";
import { expect, queueDice, test } from "../../support/index.ts";
import { api, card, field, FIGHTER, MAGE, openSheet, roll, SCOUT, state } from "../../support/play.ts";

declare const { game }: typeof globals;
declare const Hooks: typeof HookRegistry;

/** The module animates the dice in each new message's rolls. */
const animated = (page: Page) =>
  page.evaluate(() =>
    game.messages.contents.flatMap(({ rolls }) =>
      rolls.flatMap(({ dice }) => dice.flatMap(({ faces, results }) => results.map(({ result }) => [result, faces]))),
    ),
  );

test("every die animates, and only the sheet waits for it", async ({ table }) => {
  const gm = await table.join("Gamemaster", { fresh: true });
  const failed = await roll(gm, FIGHTER, "Melee", [6, 5]);
  await api(gm, "help", MAGE, failed);
  await queueDice(gm, 1, 2);
  await api(gm, "help", SCOUT, failed);
  expect(await animated(gm)).toEqual([6, 5, 1, 2].map((face) => [face, 6]));

  await gm.clock.install();
  await gm.evaluate(() => void Object.assign(game, { dice3d: {} }));
  const level = field(await openSheet(gm, FIGHTER), "Level of Melee");
  await gm.clock.pauseAt(Date.now() + 60_000);
  await roll(gm, FIGHTER, "Melee", [6, 6]);
  await gm.clock.runFor(1000);
  expect((await state(gm, FIGHTER)).skills.Melee).toBe(5);
  await expect(level).toHaveValue("4");
  await gm.evaluate(() => Hooks.callAll("diceSoNiceRollComplete", game.messages.contents.at(-1)!.id));
  await gm.clock.runFor(1000);
  await expect(level).toHaveValue("5");

  // The module never reports back on this one.
  const open = await roll(gm, FIGHTER, "Melee", [6, 6]);
  await api(gm, "choose", open, "push");
  await gm.clock.runFor(1000);
  expect(await state(gm, FIGHTER)).toMatchObject({ fatigue: 5, skills: { Melee: 6 } });
  await expect(level).toHaveValue("5");
  await gm.clock.runFor(6000);
  await expect(level).toHaveValue("6");

  const tumbling = await roll(gm, MAGE, "Magic", [6, 6]);
  await gm.context().close();
  const player = await table.join("Player 2");
  await expect(card(player, tumbling)).toHaveAttribute("data-outcome", "open");
  expect((await state(player, MAGE)).skills.Magic).toBe(5);
});
