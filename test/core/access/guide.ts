import { expect, type Locator, type Page } from "@playwright/test";
import type * as globals from "../../../practice/client/globals.ts";
import { api, openSheet } from "../../support/play.ts";

declare const { game, getDocumentClass }: typeof globals;

/** What a test does at each stop of the tour. The screen is one element, or several cards. */
export type Inspect = (screen: Locator, name: string) => Promise<void>;

export const LONG_NAME = "Maximiliana Wolfeschlegelsteinhausenbergerdorff of the Seven Frozen Valleys";
export const LONG_TEXT =
  "The rope bridge gives way under the mules, and everything that the caravan still owns slides towards the river.";

/** Leads one user from screen to screen. It finds things by their actions, so it works in any language. */
export class Guide {
  constructor(
    readonly page: Page,
    private readonly who: string,
    private readonly inspect: Inspect,
  ) {}

  api<Result = string>(call: string, ...args: unknown[]) {
    return api<Result>(this.page, call, ...args);
  }

  /** A string of the system's, such as a default skill's name. */
  word(key: string) {
    return this.page.evaluate((key) => game.i18n.localize(`FF.${key}`), key);
  }

  async create(data: Record<string, unknown>, player?: string, items: Record<string, unknown>[] = []) {
    await this.page.evaluate(
      async ([data, player, items]) => {
        const user = game.users.getName(player ?? "");
        const ownership = user ? { default: 2, [user.id]: 3 } : {};
        const actor = await getDocumentClass("Actor").create({ ...data, ownership });
        if (items.length) await actor!.createEmbeddedDocuments("Item", items);
        if (user && !user.character) await user.update({ character: actor!.id });
      },
      [data, player, items] as const,
    );
  }

  /** Waits until this user has heard all that the other has done. Every command ends with a message. */
  async catchUp(other: Guide) {
    const count = await other.page.evaluate(() => game.messages.size);
    await this.page.waitForFunction((count) => game.messages.size >= count, count);
  }

  async see(name: string, screen: Locator) {
    await expect(screen.first(), name).toBeVisible();
    await expect(screen.locator("fail-forward-card:not(.fail-forward)")).toHaveCount(0);
    await this.inspect(screen, `${this.who}: ${name}`);
  }

  /** Presses the last control in `within` that has this action. Whether a hand could is for the tests to say. */
  press(within: Locator, action: string) {
    return within.locator(`[data-action="${action}"]`).last().dispatchEvent("click", undefined, { timeout: 10_000 });
  }

  async close(window: Locator) {
    await this.press(window.locator(".window-header"), "close");
    await expect(window).toHaveCount(0);
  }

  /** Shows the dialog that is opening, unfolded, and then whatever `more` does with it. */
  async dialog(name: string, more?: (dialog: Locator) => Promise<unknown>) {
    const dialog = this.page.locator(".ff-dialog");
    await expect(dialog.locator(".ff-form, .ff-card"), name).toBeVisible();
    await dialog.locator("details").evaluateAll((all) => all.forEach((each) => each.setAttribute("open", "")));
    await this.see(`${name} dialog`, dialog);
    await more?.(dialog);
    await this.close(dialog);
  }

  async dialogs(within: Locator, ...actions: string[]) {
    for (const action of actions) {
      await this.press(within, action);
      await this.dialog(action);
    }
  }

  /** Shows each tab of an actor's sheet, and then whatever `more` opens from it. */
  async sheet(name: string, actor: string, more?: (sheet: Locator) => Promise<unknown>) {
    const sheet = await openSheet(this.page, actor);
    const tabs = await sheet.locator(".ff-tabs button:visible").all();
    if (!tabs.length) await this.see(name, sheet);
    for (const tab of tabs) {
      await tab.dispatchEvent("click");
      await expect(tab).toHaveAttribute("aria-pressed", "true");
      await this.see(`${name}, ${await tab.getAttribute("data-tab")}`, sheet);
    }
    await more?.(sheet);
    await this.close(sheet);
  }

  board(name: string, more?: (board: Locator) => Promise<unknown>) {
    return this.sheet(name, "Actor.failForwardParty", more);
  }

  /** Shows the sheet of one item of each type that the actor has. */
  async items(actor: string) {
    const types = await this.page.evaluate((name) => game.actors.getName(name)!.items.map(({ type }) => type), actor);
    for (const type of new Set(types)) {
      const id = await this.page.evaluate(
        async ([name, type]) => {
          const { sheet } = game.actors.getName(name)!.items.find((item) => item.type === type)!;
          return (await sheet!.render({ force: true })).id;
        },
        [actor, type] as const,
      );
      const sheet = this.page.locator(`[id="${id}"]`);
      await this.see(`${type} sheet`, sheet);
      await this.close(sheet);
    }
  }

  async sidebar(tab: string) {
    await this.page.evaluate(`ui.sidebar.changeTab("${tab}", "primary"), ui.sidebar.expand()`);
    return this.page.locator(`#${tab}`);
  }

  async tracker(name: string, more?: (tracker: Locator) => Promise<unknown>) {
    const tracker = await this.sidebar("combat");
    await this.page.evaluate("ui.combat.render().then(Boolean)");
    await this.see(name, tracker.locator(".ff-surface:visible"));
    await more?.(tracker);
    // With the log on show, no notification covers the next screen.
    await this.sidebar("chat");
  }

  /** Shows every card in the log, as it comes and then unfolded. */
  async cards(name: string) {
    const chat = await this.sidebar("chat");
    await expect(chat.locator(".chat-message")).toHaveCount(
      await this.page.evaluate(() => game.messages.filter(({ visible }) => visible).length),
    );
    const cards = chat.locator("fail-forward-card:visible");
    await this.see(name, cards);
    const folded = cards.locator('[data-action="toggle"][aria-expanded="false"]');
    if (!(await folded.count())) return;
    await folded.evaluateAll((all: HTMLElement[]) => all.forEach((toggle) => toggle.click()));
    await expect(folded).toHaveCount(0);
    await this.see(`${name}, unfolded`, cards);
  }

  async clearChat() {
    await this.page.evaluate(`ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)).then(Boolean)`);
  }
}

/** The GM, Player 1, and how they write their own text. */
export interface Company {
  gm: Guide;
  player: Guide;
  say(text: string): string;
}
