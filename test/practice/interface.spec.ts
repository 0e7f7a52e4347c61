import type { Locator, Page } from "@playwright/test";
import axe from "axe-core";
import type * as globals from "../../practice/client/globals.ts";
import type { Hooks as HooksObject } from "../../practice/client/hooks.ts";
import { expect, test } from "../support/index.ts";

declare const game: typeof globals.game;
declare const getDocumentClass: typeof globals.getDocumentClass;
declare const Hooks: typeof HooksObject;

const NAME = `<b>Ada</b> & "co"`;

const openTab = (page: Page, name: string): Promise<void> => page.getByRole("tab", { name, exact: true }).click();
const cards = (page: Page): Locator => page.locator("#chat .chat-message");

async function say(page: Page, text: string): Promise<void> {
  await page.locator("#chat-message").fill(text);
  await page.keyboard.press("Enter");
}

async function createActor(page: Page): Promise<void> {
  await page.evaluate(
    async (name) => void (await getDocumentClass("Actor").create({ name, type: "adventurer" })),
    NAME,
  );
}

async function violations(page: Page): Promise<string[]> {
  await page.evaluate(axe.source);
  const results = await page.evaluate<axe.AxeResults>("axe.run()");
  return results.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

test.describe("the practice table's interface", { tag: "@faults" }, () => {
  test.use({ world: { empty: true } });

  test("chat keeps text as text, and private messages private", { tag: "@v13" }, async ({ table }) => {
    const [one, two] = [await table.join("Player 1"), await table.join("Player 2")];
    await one.evaluate(() => Hooks.once("chatMessage", (_log: unknown, text: string) => (document.title = text)));
    await say(one, "<b>hello</b>");
    await expect(cards(two).last().locator(".message-content")).toHaveText("<b>hello</b>");
    await expect(one).toHaveTitle(table.generation === 13 ? "<b>hello</b>" : "<p>&lt;b&gt;hello&lt;/b&gt;</p>");

    await say(one, "/w gm a secret");
    await one.getByRole("button", { name: "Private GM Roll" }).click();
    await say(one, "/r 1d1 + 41");
    await expect(cards(one).last().locator(".dice-total")).toHaveText("42");
    await expect(cards(two).last().locator(".dice-formula")).toHaveText("???");
    await expect(two.locator("#chat")).not.toContainText("a secret");

    await say(one, "/dance");
    await expect(one.locator("#notifications .notification.warning")).toHaveText("/dance is not a chat command.");
    await expect(one.locator("#chat-message")).toHaveValue("/dance");
  });

  test("the log draws recent messages in order, and older ones on scrolling", async ({ table }) => {
    const page = await table.join("Gamemaster");
    await page.evaluate(async () => {
      const messages = Array.from({ length: 120 }, (_, index) => ({ content: `line ${index}` }));
      await getDocumentClass("ChatMessage").createDocuments(messages);
    });
    await table.reload(page);
    const lines = (from: number): string[] => Array.from({ length: 120 - from }, (_, index) => `line ${from + index}`);
    await expect(cards(page).locator(".message-content")).toHaveText(lines(95));
    await page.evaluate(
      async () => void (await game.messages.contents.at(-2)!.update({ flavor: "tall<br>".repeat(20) })),
    );
    await expect(cards(page).nth(-2)).toContainText("tall");
    await expect(cards(page).last()).toBeInViewport({ ratio: 1 });
    await page.locator("#chat .chat-scroll").evaluate((log) => log.scrollTo(0, 0));
    await expect(cards(page).locator(".message-content")).toHaveText(lines(70));

    await page.getByRole("button", { name: "Clear Chat Log" }).click();
    await page.getByRole("button", { name: "Yes" }).click();
    await expect(cards(page)).toHaveCount(0);
  });

  test("every copy of a card follows its message", async ({ table }) => {
    const page = await table.join("Gamemaster");
    await openTab(page, "Actors");
    await page.evaluate(async () => void (await getDocumentClass("ChatMessage").create({ content: "before" })));
    await expect(page.locator("#chat-notifications .message-content")).toHaveText("before");
    await openTab(page, "Chat");
    await cards(page).last().getByRole("button", { name: "Pop Out Message" }).click();
    await page.getByRole("button", { name: "Pop out this tab" }).click();
    await expect(page.getByText("before", { exact: true })).toHaveCount(3);
    await page.evaluate(async () => void (await game.messages.contents.at(-1)!.update({ content: "after" })));
    await expect(page.getByText("after", { exact: true })).toHaveCount(3);
    await cards(page).last().getByRole("button", { name: "Delete Message" }).click();
    await expect(page.getByText("after", { exact: true })).toHaveCount(0);
  });

  test("the directory creates, shares, copies, exports, imports and deletes", { tag: "@v13" }, async ({ table }) => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
    await openTab(gm, "Actors");
    await gm.getByRole("button", { name: "Create Actor" }).click();
    await gm.locator("dialog").getByLabel("Name").fill(NAME);
    await gm.locator("dialog").getByLabel("Type").selectOption("adventurer");
    await gm.locator("dialog").getByRole("button", { name: "Create Actor" }).click();
    await expect(gm.locator(".sheet .window-title")).toContainText(NAME);
    await gm.locator(".sheet").getByRole("button", { name: "Close Window" }).click();

    const choose = async (name: string, entry: string): Promise<void> => {
      await gm.getByRole("button", { name: `Options for ${name}`, exact: true }).click();
      await gm.getByRole("menuitem", { name: entry }).click();
    };
    await choose(NAME, "Configure Ownership");
    await gm.locator("dialog").getByLabel("Player 1").selectOption("Observer");
    await gm.getByRole("button", { name: "Save Changes" }).click();
    await openTab(player, "Actors");
    await player.locator("#actors .directory-item", { hasText: NAME }).click();
    await expect(player.locator('.sheet input[name="name"]')).toBeDisabled();
    await expect(player.locator(".sheet").getByRole("button", { name: "Melee" }).first()).toBeDisabled();

    await choose(NAME, "Duplicate");
    const [download] = await Promise.all([gm.waitForEvent("download"), choose(NAME, "Export Data")]);
    await choose(`${NAME} (Copy)`, "Import Data");
    await gm.getByLabel("Source Data").setInputFiles(await download.path());
    await gm.getByRole("button", { name: "Import", exact: true }).click();
    const rows = gm.locator("#actors .directory-item", { has: gm.getByText(NAME, { exact: true }) });
    await expect(rows).toHaveCount(2);
    await rows.last().click({ button: "right" });
    await gm.getByRole("menuitem", { name: "Delete" }).click();
    await gm.getByRole("button", { name: "Yes" }).click();
    await expect(rows).toHaveCount(1);
  });

  test("a token can be placed, edited, targeted and sent into combat", async ({ table }) => {
    const page = await table.join("Gamemaster");
    await createActor(page);
    await page.getByRole("button", { name: "Place Token" }).click();
    await page.locator("dialog").getByLabel("Actor", { exact: true }).selectOption({ label: NAME });
    await page.locator("dialog").getByLabel("Link", { exact: true }).selectOption("Unlinked");
    await page.locator("dialog").getByRole("button", { name: "Place Token" }).click();
    const bar = page.getByLabel(`fatigue of ${NAME}`);
    await bar.fill("+2");
    await bar.press("Enter");
    await expect(bar).toHaveValue("2");
    expect(await page.evaluate(`game.actors.getName(${JSON.stringify(NAME)}).system.fatigue.value`)).toBe(0);

    await page.getByRole("button", { name: `Target: ${NAME}` }).click();
    expect(await page.evaluate(() => [...game.user.targets].map(({ name }) => name))).toEqual([NAME]);
    await page.getByRole("button", { name: `In combat: ${NAME}` }).click();
    await openTab(page, "Combat");
    await expect(page.locator("#combat .combatant")).toContainText(NAME);
    await page.getByRole("button", { name: `Delete token: ${NAME}` }).click();
    await expect(page.locator(".token-row")).toHaveCount(0);
    expect(await page.evaluate(() => game.user.targets.size)).toBe(0);
  });

  test("an actor dropped on the hotbar opens with its number key", async ({ table }) => {
    const page = await table.join("Gamemaster");
    await createActor(page);
    await openTab(page, "Actors");
    await page.locator("#actors .directory-item", { hasText: NAME }).dragTo(page.locator('#hotbar [data-slot="3"]'));
    await expect(page.locator("#hotbar").getByRole("button", { name: `Display ${NAME}` })).toBeVisible();
    await page.keyboard.press("3");
    await expect(page.locator(".sheet")).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(page.locator(".sheet")).toHaveCount(0);
  });

  test("templates and dialogs are held to Foundry's rules", async ({ table }) => {
    const page = await table.join("Player 1");
    const render = (source: string): Promise<unknown> =>
      page.evaluate(`{
        const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
        class Probe extends HandlebarsApplicationMixin(ApplicationV2) {
          static PARTS = { body: { template: "systems/${source.length}.hbs" } };
        }
        new Probe().render({ force: true }).then(() => "drawn", (error) => error.message);
      }`);
    const expected = {
      "<p>1</p>": /^drawn$/,
      "<p></p><p></p>": /single HTML element/,
      "<p>{{add 1 2}}</p>": /Missing helper/,
    };
    for (const [body, outcome] of Object.entries(expected)) {
      await page.route(/api\/templates/, (route) => route.fulfill({ json: { [`systems/${body.length}.hbs`]: body } }));
      expect(await render(body)).toMatch(outcome);
    }

    const content = `<input type="number" name="n" aria-label="n" onfocus="1"><input type="checkbox" name="c" checked>`;
    const input = (): Promise<unknown> =>
      page.evaluate(`foundry.applications.api.DialogV2.input(${JSON.stringify({ content })})`);
    const [answered, field] = [input(), page.getByLabel("n", { exact: true })];
    await expect(field).not.toHaveAttribute("onfocus");
    await field.fill("4");
    await field.press("Enter");
    expect(await answered).toEqual({ n: 4, c: true });
    await expect(field).toHaveCount(0);
    const dismissed = input();
    await field.press("Escape");
    expect(await dismissed).toBeNull();
  });

  test("rich text is enriched, edited and submitted with its form", async ({ table }) => {
    const page = await table.join("Gamemaster");
    await createActor(page);
    await page.evaluate(`(async () => {
      const enricher = ([, word]) => Object.assign(document.createElement("em"), { textContent: word });
      CONFIG.TextEditor.enrichers.push({ id: "probe", pattern: /~(\\w+)/g, enricher, onRender: (node) => (node.title = "live") });
      const raw = "<p>~one ~two @UUID[" + game.actors.contents.at(-1).uuid + "]{link}</p><section class='secret'>hush</section>";
      const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML(raw);
      const content = '<div id="text">' + html + '</div><prose-mirror name="notes" value="<p>old</p>" toggled></prose-mirror>';
      const dialog = foundry.applications.api.DialogV2.input({ content: Object.assign(document.createElement("div"), { innerHTML: content }) });
      void dialog.then(({ notes }) => (document.title = notes));
    })()`);
    await expect(page.locator("#text")).toHaveText("one two link");
    await expect(page.locator('#text [title="live"]')).toHaveCount(2);
    await page.getByRole("link", { name: "link" }).click();
    await page.locator(".sheet").getByRole("button", { name: "Close Window" }).click();
    await page.getByRole("button", { name: "Edit text" }).click();
    await page.keyboard.type("<i> ");
    await page.getByRole("button", { name: "Confirm" }).click();
    await expect(page).toHaveTitle("<p>&lt;i&gt; old</p>");
  });

  test("only a GM is offered world settings and encounters", async ({ table }) => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
    for (const page of [gm, player]) {
      await page.evaluate(() => {
        game.settings.register("probe", "flag", {
          name: "Probe",
          scope: "world",
          config: true,
          type: Boolean,
          default: false,
        });
      });
      await openTab(page, "Settings");
      await page.getByRole("button", { name: "Configure Settings" }).click();
      await expect(page.locator("#settings-config")).toBeVisible();
    }
    await expect(player.getByLabel("Probe")).toHaveCount(0);
    await gm.getByLabel("Probe").check();
    await gm.getByRole("button", { name: "Save Changes" }).click();
    await expect.poll(() => player.evaluate(() => game.settings.get("probe", "flag"))).toBe(true);

    await player.getByRole("tab", { name: "Combat" }).click({ button: "right" });
    await expect(player.locator("#combat-popout .encounter-title")).toHaveText("No encounter");
    await expect(player.getByRole("button", { name: "Create Encounter" })).toHaveCount(0);
    await openTab(gm, "Combat");
    await gm.getByRole("button", { name: "Create Encounter" }).click();
    await expect(player.locator("#combat-popout .encounter-title")).toHaveText("Not started");
  });

  test("every tab is accessible in both themes, and reachable on a phone", async ({ table }) => {
    const page = await table.join("Gamemaster", { viewport: { width: 390, height: 800 } });
    await createActor(page);
    await openTab(page, "Chat");
    await say(page, "/r 2d6");
    for (const theme of ["light", "dark"]) {
      await openTab(page, "Settings");
      await page.getByLabel("Interface theme").selectOption(theme);
      await expect(page.locator("#interface")).toHaveClass(`themed theme-${theme}`);
      await expect(page.locator("body")).toHaveClass(/theme-dark/);
      for (const name of ["Chat", "Combat", "Actors", "Items", "Journal", "Tables", "Compendia", "Settings"]) {
        await openTab(page, name);
        await expect(page.getByRole("tabpanel", { name })).toBeInViewport({ ratio: 1 });
        expect(await violations(page)).toEqual([]);
      }
      await page.getByRole("button", { name: "Show or hide the sidebar" }).click();
      expect(await violations(page)).toEqual([]);
    }
    await openTab(page, "Settings");
    await page.getByRole("button", { name: "Log Out" }).click();
    await expect(page.getByRole("button", { name: "Join the game" })).toBeEnabled();
    expect(await violations(page)).toEqual([]);
  });
});
