import { expect, type Locator, type Page } from "@playwright/test";
import { queueDice } from "../../../support/dice.ts";
import { button, dialog, fromMenu, posting, sidebar, submit } from "../../../support/play.ts";
import type { JoinOptions, Table } from "../../../support/table.ts";

export * from "../macros.ts";

/** The label of a round's narration. */
export const STORY = "What happens, if the enemies have their way?";

export const tracker = (page: Page) => page.locator("#combat");

/** The tracker's row that has this name at its head. */
export function row(within: Page | Locator, name: string) {
  const page = "page" in within ? within.page() : within;
  const head = page.locator(".ff-link").and(page.getByText(name, { exact: true }));
  return (within === page ? tracker(page) : within).locator(".ff-combatant").filter({ has: head });
}

export const names = (page: Page) => tracker(page).locator(".ff-combatant .ff-link");

export const summaries = (page: Page) => page.locator('#chat .ff-card[data-card="summary"]');
export const roundCards = (page: Page) => page.locator('#chat .ff-card[data-card="round"]');
export const aftermath = (page: Page) => page.locator('#chat .ff-card[data-card="aftermath"]');

export const expectRound = (page: Page, round: number) =>
  expect(tracker(page).locator(".ff-fight-head h2")).toHaveText(`Round ${round}`);

/** Joins, with the tracker on show. */
export async function joinFight(table: Table, user: string, options?: JoinOptions) {
  const page = await table.join(user, options);
  await sidebar(page, "Combat");
  return page;
}

/** The GM, once they have started the sample fight. */
export async function startFight(table: Table, options?: JoinOptions) {
  const gm = await joinFight(table, "Gamemaster", options);
  await button(tracker(gm), "Start the fight").click();
  await expectRound(gm, 1);
  return gm;
}

/** Rolls from the tracker's row, and resolves to the action's id. */
export async function act(page: Page, actor: string, dice: number[], values: Record<string, string | boolean>) {
  await queueDice(page, ...dice);
  return posting(page, async () => {
    // A GM finds it in the menu of a player's character.
    if (await page.evaluate("game.user.isGM")) await fromMenu(row(page, actor), "Act…");
    else await button(row(page, actor), "Act…").click();
    await submit(page, values);
  });
}

/** Does something in the chat log, and goes back to the tracker. */
export async function inChat(page: Page, work: () => Promise<unknown>) {
  await sidebar(page, "Chat");
  await work();
  await sidebar(page, "Combat");
}

export const openResolve = (page: Page) => button(tracker(page), "Resolve round…").click();

/** The resolve screen's paragraphs, with each control read as the phrase that it shows. */
export const told = (page: Page) =>
  dialog(page)
    .locator(".ff-story")
    .evaluateAll((paragraphs) =>
      paragraphs.map(({ childNodes }) =>
        Array.from(childNodes, (node) => (node instanceof HTMLSelectElement ? node.selectedOptions[0]! : node))
          .map(({ textContent }) => textContent)
          .join("")
          .trim(),
      ),
    );

export async function resolve(page: Page, values: Record<string, string | boolean> = {}) {
  await openResolve(page);
  await submit(page, values);
}

export async function endFight(page: Page) {
  await button(tracker(page), "End the fight").click();
  await submit(page);
}
