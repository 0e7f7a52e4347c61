import { expect, type Locator, type Page } from "@playwright/test";
import type * as globals from "../../practice/client/globals.ts";
import type { AdventurerState } from "../../src/rules/range/state.ts";
import { queueDice } from "./dice.ts";
import type { Table } from "./table.ts";

declare const { game, ui, fromUuidSync, getDocumentClass }: typeof globals;

/** The sample characters of Player 1, 2 and 3. */
export const [FIGHTER, MAGE, SCOUT] = ["Sample fighter", "Sample mage", "Sample scout"];

/** Calls `game.system.api` as the page's user. An actor goes by its name or UUID. */
export function api<Result = string>(page: Page, call: string, ...args: unknown[]): Promise<Result> {
  return page.evaluate(([call, args]) => Reflect.get(Object(game.system), "api")[call](...args), [call, args] as const);
}

export const state = (page: Page, actor: string) => api<AdventurerState>(page, "state", actor);

/** Waits until this page has heard that the actor is so. */
export async function expectState(page: Page, actor: string, expected: Record<string, unknown>) {
  await expect.poll(() => state(page, actor)).toMatchObject(expected);
}

/** The kinds of an actor's live entries, oldest first. */
export async function kinds(page: Page, actor: string) {
  return (await api<{ kind: string }[]>(page, "history", actor)).map(({ kind }) => kind);
}

/** Calls a method of an actor, or of its item when `target` is `[actor, item]`, as a macro would. */
export async function callOn(page: Page, target: string | [string, string], method: string, ...args: unknown[]) {
  await page.evaluate(
    async ([[name, item], method, args]) => {
      const actor = game.actors.getName(name!) ?? (fromUuidSync(name) as never);
      const document = item ? actor.items.getName(item)! : actor;
      await Reflect.get(document, method).apply(document, args);
    },
    [[target].flat(), method, args] as const,
  );
}

/** An actor as it is stored. */
export function source(page: Page, actor: string) {
  return page.evaluate((name) => game.actors.getName(name)!.toObject(), actor);
}

export async function items(page: Page, actor: string) {
  return (await source(page, actor)).items as {
    _id: string;
    name: string;
    type: string;
    system: Record<string, unknown>;
  }[];
}

/** Sets a user's ownership of an actor: 0 none, 1 limited, 2 observer, 3 owner. */
export async function grant(gm: Page, actor: string, user: string, level: number) {
  const id = await gm.evaluate((name) => game.users.getName(name)!.id, user);
  await callOn(gm, actor, "update", { [`ownership.${id}`]: level });
}

/** A string names the button exactly. A pattern suits one that also states its price. */
export function button(within: Page | Locator, name: string | RegExp) {
  return within.getByRole("button", { name, exact: true });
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

/** A roll made by macro, for a test that is about what follows. By default Melee 4 misses it by one. */
export async function roll(page: Page, actor = FIGHTER, skill = "Melee", dice = [6, 4], options: object = {}) {
  await queueDice(page, ...dice);
  return api(page, "roll", actor, skill, options);
}

/** Gives wounds as players get them, by successes made while tired, and then puts fatigue back. */
export async function wound(page: Page, actor: string, skill: string, count = 1) {
  const { fatigue } = await state(page, actor);
  await api(page, "set", actor, { fatigue: 6 });
  for (let given = 0; given < count; given++) await roll(page, actor, skill, [2, 3], { modifier: count });
  await api(page, "set", actor, { fatigue });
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

/** Starts counting. The result lists what the page has written since, such as "update Actor". */
export function watchWrites(table: Table, page: Page) {
  const { writes } = table.link(page);
  const from = writes.length;
  return () => writes.slice(from).map(({ action, documentName }) => `${action} ${documentName}`);
}

/** One ledger write, and the line that tells of it. */
export const ONE_CLICK = ["update Actor", "create ChatMessage"];

/** Makes a new active scene with a token of the actor for each set of overrides. Resolves to their actors' UUIDs. */
export function placeTokens(gm: Page, actor: string, tokens: Record<string, unknown>[]) {
  return gm.evaluate(
    async ([name, overrides]) => {
      const base = game.actors.getName(name)!;
      const tokens = await Promise.all(overrides.map(async (data) => (await base.getTokenDocument(data)).toObject()));
      const scene = await getDocumentClass("Scene").create({
        name: `Scene ${game.scenes.size + 1}`,
        active: true,
        tokens,
      });
      return scene!.tokens.map((token) => token.actor!.uuid);
    },
    [actor, tokens] as const,
  );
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

/** Keeps these pages from hearing anyone else, so that their clicks cross. The result lets them catch up. */
export function holdBroadcasts(table: Table, ...pages: Page[]) {
  for (const page of pages) table.link(page).dropBroadcasts = true;
  return async () => {
    for (const page of pages) {
      table.link(page).restore();
      await table.reload(page);
    }
  };
}

/** Every button but "Copy as text", which anyone who sees a card has. */
export const changing = (shown: Locator) => shown.locator('button:not([data-action="copy"])');
