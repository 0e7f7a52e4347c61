import type { Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import axe from "axe-core";
import type * as globals from "../../../practice/client/globals.ts";
import { expect, queueDice, test } from "../../support/index.ts";
import {
  api,
  button,
  callOn,
  card,
  dialog,
  field,
  FIGHTER,
  fillChat,
  kinds,
  MAGE,
  openSheet,
  posting,
  roll,
  sidebar,
  source,
} from "../../support/play.ts";

declare const { game }: typeof globals;

test("one click on any copy of a card acts once, and every copy follows", { tag: "@v13" }, async ({ table }) => {
  const page = await table.join("Player 1");
  await sidebar(page, "Actors");
  const id = await roll(page);
  // A notification stays while it has the focus.
  const push = button(page.locator("#chat-notifications"), /^Push hard/);
  await push.focus();
  await page.evaluate(`(async () => {
    await new foundry.applications.sidebar.apps.ChatPopout({ message: game.messages.contents.at(-1) }).render({ force: true });
    await game.actors.getName("The party").sheet.render({ force: true });
  })()`);
  const copies = page.locator(`fail-forward-card[data-entry="${id}"]`);
  await expect(copies.locator('[data-outcome="open"]')).toHaveCount(4);
  await expect(copies.locator("[id], input")).toHaveCount(0);
  await push.press("Enter");
  // The board lists only open rolls.
  await expect(copies.locator('[data-outcome="open"]')).toHaveCount(0);
  await expect(copies.locator('[data-outcome="push"]')).toHaveCount(3);
  expect(await kinds(page, FIGHTER)).toEqual(["roll", "choice"]);
});

test("a card works in a detached window", { tag: "@v13" }, async ({ table }) => {
  const page = await table.join("Player 1");
  const id = await roll(page);
  await button(await openSheet(page, FIGHTER), /^Settle your Melee roll/).click();
  const window = await page.locator(".ff-card-window").elementHandle();
  // Detaching moves a window's elements into another document, and leaves their scripts in this one.
  const [detached] = await Promise.all([
    page.waitForEvent("popup"),
    window!.evaluate((element) => open()!.document.body.append(element)),
  ]);
  await button(detached, /^Push hard/).click();
  await expect(detached.locator(".ff-card")).toHaveAttribute("data-outcome", "push");
  await button(card(page, id), "Undo Push hard").click();
  await expect(detached.locator(".ff-card")).toHaveAttribute("data-outcome", "open");
});

test("cards stay under 4 KB, and among 10,000 messages and 2,000 rolls none scans the log", async ({ table }) => {
  test.slow();
  const page = await table.join("Player 1");
  const text = "<[@&".repeat(120);
  const id = await roll(page, FIGHTER, "Melee", [6, 4], { text });
  const json = Object((await source(page, FIGHTER)).system).ledger[id.split("#")[1]!];
  const earlier = Array.from({ length: 1999 }, (_, at) => [
    `r${at}~r${at}`,
    JSON.stringify({ ...JSON.parse(json), at, text: "" }),
  ]);
  await callOn(page, FIGHTER, "update", { system: { ledger: Object.fromEntries(earlier) } });
  await api(page, "choose", id, "twist", { text });
  await api(page, "note", id, text);
  const sizes = await page.evaluate(() => game.messages.map((message) => new Blob([JSON.stringify(message)]).size));
  expect(sizes).toHaveLength(3);
  expect(Math.max(...sizes)).toBeLessThan(4096);

  await fillChat(page, 10_000);
  await table.reload(page);
  expect((await kinds(page, FIGHTER)).filter((kind) => kind === "roll")).toHaveLength(2000);
  const drawn = await page.evaluate(async () => {
    const [first] = game.messages.contents;
    // Any search of the log has to start from one of these.
    let scans = 0;
    for (const name of [
      Symbol.iterator,
      "contents",
      "values",
      "entries",
      "keys",
      "forEach",
      "find",
      "filter",
      "map",
      "some",
      "reduce",
    ]) {
      const get = () => (scans++, Reflect.get(Object.getPrototypeOf(game.messages), name, game.messages));
      Object.defineProperty(game.messages, name, { get });
    }
    const { textContent } = await first!.renderHTML();
    const whileDrawing = scans;
    game.messages.find(() => false);
    return { textContent, whileDrawing, counted: scans > whileDrawing };
  });
  expect(drawn).toEqual({ textContent: expect.stringContaining("10 · Twist!"), whileDrawing: 0, counted: true });
});

test("stripped of tags, and exported, messages still tell the story", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const id = await roll(gm, FIGHTER, "Melee", [6, 5]);
  await api(gm, "help", MAGE, id);
  await api(gm, "choose", id, "push");
  await api(gm, "undo", FIGHTER);
  const story = [
    "Sample fighter: Melee 6 + 5 = 11 · needed 5–9 · Failed",
    "Sample mage: Helps Sample fighter, offering +1",
    "Sample fighter: Melee: Pushed hard · Fatigue +1",
    "Sample fighter: Undone: Melee: Pushed hard · Fatigue +1",
  ];
  expect(await gm.evaluate(() => game.messages.map(({ content }) => content.replace(/<[^>]*>/g, "")))).toEqual(story);
  const [download] = await Promise.all([
    gm.waitForEvent("download"),
    gm.locator('#chat [data-action="export"]').click(),
  ]);
  const exported = readFileSync(await download.path(), "utf8");
  for (const line of story) expect(exported).toContain(line);
});

test("the system's styles reach nothing outside its own elements", async ({ table }) => {
  const page = await table.join("Player 1");
  const selectors = await page.evaluate(() => {
    const outermost = (list: string) => {
      let depth = 0;
      const marked = list.replace(/[(),]/g, (sign) => {
        depth += Number(sign === "(") - Number(sign === ")");
        return sign === "," && !depth ? "\n" : sign;
      });
      return marked.split("\n");
    };
    const within = (rules: CSSRuleList, ours: boolean): string[] =>
      [...rules].flatMap((rule) => {
        if (rule instanceof CSSImportRule) return within(rule.styleSheet!.cssRules, rule.href.includes("systems/"));
        if (rule instanceof CSSStyleRule) return ours ? outermost(rule.selectorText) : [];
        return rule instanceof CSSGroupingRule ? within(rule.cssRules, ours) : [];
      });
    return [...document.styleSheets].flatMap((sheet) => within(sheet.cssRules, !!sheet.href?.includes("systems/")));
  });
  expect(selectors.length).toBeGreaterThan(50);
  expect(selectors.filter((selector) => !selector.includes("fail-forward"))).toEqual([]);

  const matching = await page.evaluate((selectors) => {
    const outsider = Object.assign(document.createElement("div"), { className: "application grid card tab" });
    outsider.innerHTML = '<h2></h2><p class="ff-hint"></p><button class="ff-button"></button><input>';
    document.body.append(outsider);
    return selectors.filter((selector) => outsider.matches(selector) || outsider.querySelector(selector));
  }, selectors);
  expect(matching).toEqual([]);
});

test("rolling, helping and settling work by keyboard, and every control is named", async ({ table }) => {
  const [one, two] = [await table.join("Player 1"), await table.join("Player 2")];
  const violations = async (page: Page) => {
    await page.evaluate(axe.source);
    const run = `axe.run(".fail-forward", { rules: { "color-contrast": { enabled: false } } })`;
    const results = await page.evaluate<axe.AxeResults>(run);
    return results.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  };
  const sheet = await openSheet(one, FIGHTER);
  await button(sheet, "Melee").press("Enter");
  await expect(field(dialog(one), "What are you trying to prevent?")).toBeFocused();
  expect(await violations(one)).toEqual([]);
  await queueDice(one, 6, 5);
  const id = await posting(one, () => one.keyboard.press("Enter"));
  await expect(button(sheet, "Melee")).toBeFocused();
  await expect(card(two, id).getByRole("img", { name: /Succeeds on 5–9/ })).toBeVisible();
  await expect(card(two, id)).toContainText(/Failed\s*needed 5–9/);

  await button(card(two, id), /^Help/).press("Space");
  await expect(card(one, id)).toContainText("Sample mage gives +1");
  expect(await violations(two)).toEqual([]);
  await button(card(one, id), /^Hard success/).focus();
  for (const key of ["Tab", "Tab", "Tab", "Enter"]) await one.keyboard.press(key);
  await expect(card(one, id)).toContainText("Pushed hard");
  await expect(card(one, id)).toBeFocused();
  for (const tab of ["Gear & traits", "Story", "History"]) {
    await button(sheet, tab).press("Enter");
    await expect(button(sheet, tab)).toHaveAttribute("aria-pressed", "true");
    expect(await violations(one)).toEqual([]);
  }
});
