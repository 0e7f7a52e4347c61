import { chromium, expect, type Locator, type Page } from "@playwright/test";
import { setThemes } from "../test/core/access/tour.ts";
import { combat } from "../test/games/range/combat/scene.ts";
import { queueDice } from "../test/support/dice.ts";
import { api, button, card, dialog, fill, FIGHTER, MAGE, PARTY, openSheet, roll } from "../test/support/play.ts";
import { ServerProcess, type WorldOptions } from "../test/support/server.ts";
import { Table } from "../test/support/table.ts";
import { die, lend, SOLDIER, verdict } from "../test/games/worldlines/support.ts";
import { ensureBrowser } from "./ensure-browser.ts";

interface Scene {
  world?: WorldOptions;
  /** Plays up to the moment, and returns what to photograph. */
  play(table: Table): Promise<Page | Locator>;
}

const SCREEN = { viewport: { width: 1440, height: 900 }, timezoneId: "UTC" };
const CLOSE_UP = { ...SCREEN, deviceScaleFactor: 2 };
const AIM = "The ogre crossing the bridge";

/** Each becomes `docs/images/NAME.png`. */
const SCENES: Record<string, Scene> = {
  table: {
    async play(table) {
      const page = await table.join("Player 1", SCREEN);
      await setThemes(page, "light");
      const earlier = await roll(page, FIGHTER, "Athletics", [1, 2]);
      await api(page, "choose", earlier, "push");
      const id = await roll(page, FIGHTER, "Melee", [6, 4], { text: AIM, gear: ["Good axe"] });
      await expect(button(card(page, id), /Push hard/)).toBeVisible();
      await expect(button(await openSheet(page, FIGHTER), "Melee")).toBeVisible();
      return page;
    },
  },
  "roll-dialog": {
    async play(table) {
      const page = await table.join("Player 1", CLOSE_UP);
      await button(await openSheet(page, FIGHTER), "Melee").click();
      await fill(page, { "What are you trying to prevent?": AIM, "Good axe +1": true });
      await expect(dialog(page)).toContainText("Succeeds on 5–10");
      return dialog(page);
    },
  },
  help: {
    async play(table) {
      const [roller, helper] = [await table.join("Player 1"), await table.join("Player 2", CLOSE_UP)];
      const shown = card(helper, await roll(roller, FIGHTER, "Melee", [6, 4], { text: AIM }));
      await expect(button(shown, /^Help/)).toBeVisible();
      return shown;
    },
  },
  combat,
  "give-or-take": {
    async play(table) {
      const page = await table.join("Gamemaster", CLOSE_UP);
      await button(await openSheet(page, MAGE), "Give or take").click();
      await fill(page, { [FIGHTER]: true, Fatigue: "2", Reason: "A night in the marsh" });
      return dialog(page);
    },
  },
  "close-episode": {
    async play(table) {
      const page = await table.join("Gamemaster", CLOSE_UP);
      await api(page, "choose", await roll(page, MAGE, "Lore", [6, 5]), "twist", { text: "The map is a forgery" });
      await roll(page, FIGHTER, "Melee", [6, 5], { text: AIM });
      await button(await openSheet(page, PARTY), "Close the episode").click();
      await fill(page, { Title: "The crossing" });
      return dialog(page);
    },
  },
  worldlines: {
    world: { game: "worldlines" },
    async play(table) {
      const [page, friend] = [await table.join("Player 1", SCREEN), await table.join("Player 2")];
      await queueDice(page, ...die(8, 2, 3));
      const options = { td: 8, advantage: true, text: "Slip past the checkpoint" };
      const id = await api(page, "check", SOLDIER, "Stealth", options);
      await lend(friend, id, die(8, 5));
      await expect(verdict(page, id)).toContainText("Partial success");
      await api(page, "consequence", id, "A sentry finds our tracks");
      await expect(card(page, id)).toContainText("our tracks");
      await expect(button(await openSheet(page, SOLDIER), "Stealth")).toBeVisible();
      return page;
    },
  },
};

const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !(name in SCENES));
if (unknown) throw new Error(`There is no scene "${unknown}". Choose from ${Object.keys(SCENES).join(", ")}.`);

await import("./build.ts");
const browser = await chromium.launch({
  executablePath: ensureBrowser(),
  args: ["--disable-background-networking", "--disable-component-update"],
});
try {
  for (const [name, scene] of Object.entries(SCENES)) {
    if (wanted.length && !wanted.includes(name)) continue;
    const server = new ServerProcess(14, scene.world ?? {});
    const table = new Table(browser, 14, server);
    const path = `docs/images/${name}.png`;
    try {
      await server.start();
      await (await scene.play(table)).screenshot({ path, animations: "disabled" });
      expect(table.errors).toEqual([]);
      console.log(`Wrote ${path}.`);
    } finally {
      await table.close();
      await server.dispose();
    }
  }
} finally {
  await browser.close();
}
