import { expect, type Locator, type Page } from "@playwright/test";
import type * as globals from "../../practice/client/globals.ts";
import { queueDice } from "./dice.ts";
import { state } from "./macros.ts";

export * from "./macros.ts";

declare const { game, ui, fromUuidSync, getDocumentClass }: typeof globals;

/** Waits until this page has heard that the actor is so. */
export async function expectState(page: Page, actor: string, expected: Record<string, unknown>) {
  await expect.poll(() => state(page, actor)).toMatchObject(expected);
}

/** A string names the button exactly. A pattern suits one that also states its price. */
export function button(within: Page | Locator, name: string | RegExp) {
  return within.getByRole("button", { name, exact: true });
}

/** A button behind a row's "…", whether or not its menu is open. */
export function menuItem(within: Page | Locator, name: string | RegExp) {
  const page = "page" in within ? within.page() : within;
  return within.locator(".ff-menu button").filter({ has: page.getByText(name, { exact: true }) });
}

/** Opens the "…" that holds this button, and presses it. */
export async function fromMenu(within: Page | Locator, name: string | RegExp) {
  const item = menuItem(within, name);
  const menu = item.locator("xpath=ancestor::details");
  if ((await menu.getAttribute("open")) === null) await menu.locator("summary").click();
  await item.click();
}

export const field = (within: Page | Locator, label: string) => within.getByLabel(label, { exact: true });

/** Types into a sheet's field and leaves it, which saves it. */
export async function enter(input: Locator, value: string) {
  await input.fill(value);
  await input.blur();
}

export const sidebar = (page: Page, name: string) => page.getByRole("tab", { name, exact: true }).click();

export const notice = (page: Page, text: string | RegExp) =>
  page.locator("#notifications .notification", { hasText: text }).last();

export async function openSheet(page: Page, actor: string, tab?: string) {
  const id = await page.evaluate(async (name) => {
    const { sheet } = game.actors.getName(name) ?? (fromUuidSync(name) as never);
    await sheet!.render({ force: true });
    return sheet!.id;
  }, actor);
  const sheet = page.locator(`[id="${id}"]`);
  if (tab) await showTab(sheet, tab);
  return sheet;
}

export const showTab = (sheet: Locator, tab: string) => button(sheet.getByRole("navigation"), tab).click();

export async function closeWindow(window: Locator) {
  await window.locator('.window-header [data-action="close"]').click();
  await expect(window).toHaveCount(0);
}

export const skillRow = (sheet: Locator, skill: string) =>
  sheet.locator(".ff-skills li").filter({ has: button(sheet.page(), skill) });

/** The system's open dialog. */
export const dialog = (page: Page) => page.locator("form.ff-dialog");

/** Fills the open dialog by its labels: text is typed, a boolean ticks, and a select takes an option's label. */
export async function fill(page: Page, values: Record<string, string | boolean>) {
  for (const [label, value] of Object.entries(values)) {
    const input = field(dialog(page), label);
    if (typeof value === "boolean") await input.setChecked(value);
    else if (await input.evaluate(({ localName }) => localName === "select"))
      await input.selectOption({ label: value });
    else await input.fill(value);
  }
}

/** Fills and submits the open dialog, and waits for it to close. */
export async function submit(page: Page, values: Record<string, string | boolean> = {}) {
  await fill(page, values);
  await dialog(page).locator('[type="submit"]').click();
  await expect(dialog(page)).toHaveCount(0);
}

/** Submits the open dialog, and expects it to stay open with this reason. */
export async function submitRefused(page: Page, values: Record<string, string | boolean>, reason: string | RegExp) {
  await fill(page, values);
  await dialog(page).locator('[type="submit"]').click();
  await expect(dialog(page).getByRole("alert")).toContainText(reason);
}

/** The card of an action in the chat log. */
export const card = (page: Page, id: string) => page.locator(`#chat fail-forward-card[data-entry="${id}"] .ff-card`);

export const chat = (page: Page) => page.locator("#chat .chat-message:visible");

/** The stored text of each message, whether it is on show or folded into its card. */
export const storedChat = (page: Page) =>
  page.evaluate(() => game.messages.map(({ content }) => String(content).replace(/<[^>]*>/g, "")));

/** The lines that are folded into their cards. */
export const foldedLines = (page: Page) => page.locator("#chat .chat-message:has([data-folded])");

export const chips = (within: Locator) => within.locator(".ff-chip");

const latestEntry = (page: Page) =>
  page.evaluate(() => Reflect.get(Object(game.messages.contents.at(-1)?.system), "entry") as string | undefined);

/** Does something that posts a card, and resolves to that action's id. */
export async function posting(page: Page, act: () => Promise<unknown>) {
  const before = await latestEntry(page);
  await act();
  await expect.poll(() => latestEntry(page)).not.toBe(before);
  return (await latestEntry(page))!;
}

/** Rolls from a sheet: at once with a shift-click, or through the dialog if there are `values` to fill in. */
export async function rollSkill(
  sheet: Locator,
  skill: string,
  dice: number[],
  values?: Record<string, string | boolean>,
) {
  const page = sheet.page();
  await queueDice(page, ...dice);
  return posting(page, async () => {
    await button(sheet, skill).click({ modifiers: values ? [] : ["Shift"] });
    if (values) await submit(page, values);
  });
}

/** Ticks a world setting in Configure Settings, and waits for the GM's client to have it. */
export async function switchOn(gm: Page, ...names: string[]) {
  await sidebar(gm, "Settings");
  await button(gm, "Configure Settings").click();
  for (const name of names) await gm.locator("#settings-config").getByLabel(name).check();
  await button(gm, "Save Changes").click();
  await expect(gm.locator("#settings-config")).toHaveCount(0);
  await sidebar(gm, "Chat");
}

/** Copies the newest message until there are this many. The page draws no more messages until it is reloaded. */
export function fillChat(page: Page, count: number) {
  return page.evaluate(async (count) => {
    Object(ui.chat).postOne = Boolean;
    const sample = game.messages.contents.at(-1)!.toObject();
    while (game.messages.size < count) {
      const batch = Array.from({ length: Math.min(1000, count - game.messages.size) }, (_, index) => {
        return { ...sample, system: { entry: `Actor.gone#${game.messages.size + index}` } };
      });
      await getDocumentClass("ChatMessage").createDocuments(batch);
    }
  }, count);
}

/** Every button but "Copy as text", which anyone who sees a card has. */
export const changing = (shown: Locator) => shown.locator('button:not([data-action="copy"])');
