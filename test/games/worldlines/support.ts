import { expect, type Locator, type Page } from "@playwright/test";
import { queueDice, type Face } from "../../support/dice.ts";
import { button, card, closeWindow, openSheet, posting, sidebar, submit } from "../../support/play.ts";

export * from "./macros.ts";

export const WORLDLINES = { world: { game: "worldlines" } } as const;

/** Checks from a sheet: at once with a shift-click, or through the dialog if there are `values` to fill in. */
export async function checkFrom(
  sheet: Locator,
  skill: string,
  dice: Face[],
  values?: Record<string, string | boolean>,
) {
  const page = sheet.page();
  await queueDice(page, ...dice);
  return posting(page, async () => {
    // A Trait's name has an icon before it.
    await button(sheet, new RegExp(`^\\W*${skill}$`)).click({ modifiers: values ? [] : ["Shift"] });
    if (values) await submit(page, values);
  });
}

export const verdict = (page: Page, id: string) => card(page, id).locator(".ff-verdict");

/** Presses a card's button and submits the dialog that it opens. */
export async function useCard(page: Page, id: string, name: string, values: Record<string, string | boolean> = {}) {
  await button(card(page, id), name).click();
  await submit(page, values);
}

export async function lend(page: Page, id: string, dice: Face[], values?: Record<string, string | boolean>) {
  await queueDice(page, ...dice);
  await useCard(page, id, "Augment", values);
}

export const RULE = "Change the TD or rule";

export const mode = (page: Page) => page.locator(".ff-mode button");

/** Presses a button of the party board, which the mode badge opens, and submits its dialog. */
export async function useBoard(gm: Page, name: string, values: Record<string, string | boolean> = {}) {
  const board = gm.locator(".ff-window", { has: gm.locator(".ff-board") });
  await mode(gm).click();
  await button(board, name).click();
  await submit(gm, values);
  await closeWindow(board);
}

export const downtimeCard = (page: Page) => page.locator('#chat [data-card="downtime"]').last();

export async function undoInHistory(page: Page, actor: string, what: string) {
  const sheet = await openSheet(page, actor, "History");
  await button(sheet, new RegExp(`^Undo: ${what}`))
    .first()
    .click();
  return sheet;
}

export async function openTracker(page: Page) {
  await sidebar(page, "Combat");
  return page.locator("#combat");
}

export const combatant = (tracker: Locator, name: string) =>
  tracker.locator(".ff-combatant").filter({ has: tracker.page().locator(".ff-link").getByText(name, { exact: true }) });

export const currentPhase = (tracker: Locator) => tracker.locator(".ff-rail [aria-current]");

/** The Attack button in an enemy's row. */
export const attackOn = (tracker: Locator, enemy: string) => button(combatant(tracker, enemy), /^Attack \d+%/);

export const expectPhase = (tracker: Locator, round: number, phase: string) =>
  expect(tracker.locator(".ff-fight-head")).toHaveText(`Round ${round}${phase}`);

/** Moves the fight through these phases of the rail by its Next button. */
export async function moveTo(tracker: Locator, ...phases: string[]) {
  for (const phase of phases) {
    await button(tracker, `Next: ${phase}`).click();
    await expect(currentPhase(tracker)).toHaveText(phase);
  }
}
