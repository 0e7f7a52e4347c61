import { expect, type Locator, type Page } from "@playwright/test";
import type * as globals from "../../../practice/client/globals.ts";
import { button, dialog, fill, posting, submit } from "../../support/play.ts";

declare const { game, getDocumentClass }: typeof globals;

export const board = (page: Page) => page.locator(".ff-board");

export const section = (page: Page, id: "waiting" | "awaited" | "clocks" | "help" | "party" | "twist" | "giveUp") =>
  board(page).locator(`[data-section="${id}"]`);

export const item = (within: Locator, text: string) => within.getByRole("listitem").filter({ hasText: text });

export const welcome = (page: Page) => page.locator('#chat .ff-card[data-card="welcome"]');

export const sheetOnShow = (page: Page) => page.locator(".sheet").last();

export async function openBoard(page: Page) {
  await page.keyboard.press("b");
  await expect(board(page)).toBeVisible();
  return page;
}

/** Fills in one of the board's dialogs, and resolves to the id of the card that it posts. */
export function call(page: Page, tool: string, values: Record<string, string | boolean>) {
  return posting(page, async () => {
    await button(board(page), tool).click();
    await submit(page, values);
  });
}

/** Submits a dialog that stays open for its next page. */
export async function next(page: Page, heading: string, values: Record<string, string | boolean> = {}) {
  await fill(page, values);
  await button(dialog(page), "Next").click();
  await expect(dialog(page).locator(".ff-form-heading")).toContainText(heading);
}

export async function clearChat(gm: Page) {
  await gm.evaluate(() => getDocumentClass("ChatMessage").deleteDocuments(game.messages.map(({ id }) => id!)));
}

/** What a GM does for a player who may not create actors. */
export async function giveBlank(gm: Page, name: string, type: string, user: string) {
  await gm.evaluate(
    async ([name, type, user]) => {
      await getDocumentClass("Actor").create({ name, type, ownership: { [game.users.getName(user)!.id!]: 3 } });
    },
    [name, type, user] as const,
  );
}

export const actorNames = (page: Page) => page.evaluate(() => game.actors.map(({ name }) => name));

/** Picks from an actor's menu in the directory. */
export async function actorMenu(page: Page, name: string, entry: string) {
  await page
    .locator("#actors .directory-item", { has: page.getByText(name, { exact: true }) })
    .click({ button: "right" });
  await page.getByRole("menuitem", { name: entry, exact: true }).click();
}

export async function importFile(page: Page, name: string, json: string) {
  await actorMenu(page, name, "Import Data");
  const buffer = Buffer.from(json);
  await page.getByLabel("Source Data").setInputFiles({ name: "actor.json", mimeType: "application/json", buffer });
  await button(page.locator("dialog"), "Import").click();
}
