import { setTimeout as sleep } from "node:timers/promises";
import type * as globals from "../../practice/client/globals.ts";
import type { Hooks as HookRegistry } from "../../practice/client/hooks.ts";
import { callCombat, fightId } from "../games/range/macros.ts";
import { drawCard } from "../support/node/cards.ts";
import { shown } from "../support/node/dialogs.ts";
import { api, eventually, expect, FIGHTER, MAGE, PARTY, roll, test, type Client } from "../support/node/index.ts";
import { lastMessage } from "./stand-ins.ts";

declare const { game }: typeof globals;
declare const Hooks: typeof HookRegistry;

/** Hides a roll's message as it is rendered. `land` shows it again, but finds it only in the page. */
function install(client: Client, willTrigger3DRoll = true) {
  return client.evaluate((willTrigger3DRoll) => {
    const rolling = new Set<string>();
    Object.assign(game, { dice3d: {} });
    Hooks.on("createChatMessage", ({ id, isRoll }: { id: string; isRoll: boolean }) => {
      Hooks.callAll("diceSoNiceMessageProcessed", id, { willTrigger3DRoll: isRoll && willTrigger3DRoll });
      if (isRoll && willTrigger3DRoll) rolling.add(id);
    });
    Hooks.on("renderChatMessageHTML", ({ id }: { id: string }, html: HTMLElement) => {
      if (rolling.has(id)) html.classList.add("dsn-hide");
    });
    return function land() {
      for (const id of rolling) {
        rolling.delete(id);
        document.querySelector(`[data-message-id="${id}"]`)?.classList.remove("dsn-hide");
        Hooks.callAll("diceSoNiceRollComplete", id);
      }
    };
  }, willTrigger3DRoll);
}

const isHidden = (html: HTMLElement) => html.classList.contains("dsn-hide");

test("a message shows when its dice land before it is in the page", async ({ one }) => {
  const land = await install(one);
  await roll(one);
  const html = await lastMessage(one).renderHTML();
  expect(isHidden(html)).toBe(true);
  land();
  await eventually(() => expect(isHidden(html)).toBe(false));
});

test("a line that follows from a roll waits for its dice", async ({ one, two }) => {
  const land = await install(two);
  await api(one, "choose", await roll(one), "push");
  const html = await lastMessage(two).renderHTML();
  expect(isHidden(html)).toBe(true);
  land();
  await eventually(() => expect(isHidden(html)).toBe(false));
});

test("the tracker, the board, the round's card and a sheet opened meanwhile wait, and then catch up", async ({
  gm,
  one,
}) => {
  await callCombat(gm, "startCombat");
  const card = await drawCard(gm, await api(gm, "postRound", await fightId(gm)));
  await gm.evaluate(() => document.body).then((body) => body.append(card));
  // There is no sidebar to make the tracker's tab the active one.
  await gm.evaluate(`Object.defineProperty(new CONFIG.ui.combat(), "active", { value: true })
    .render({ force: true, combat: game.combat })`);
  const sheetOf = (name: string) => gm.game.actors.getName(name)!.sheet!;
  await sheetOf(PARTY).render({ force: true });
  const screens = [card, await shown(gm, ".ff-tracker"), sheetOf(PARTY).element];
  const texts = () => screens.map(({ textContent }) => textContent);
  await sleep(150);
  const before = texts();

  const land = await install(gm);
  await roll(one, FIGHTER, "Melee", [2, 2]);
  const opening = sheetOf(FIGHTER).render({ force: true });
  // As after a click on the card.
  void card.refresh();
  await sleep(150);
  expect(texts()).toEqual(before);
  expect(sheetOf(FIGHTER).rendered).toBe(false);

  land();
  await opening;
  await eventually(() => texts().forEach((text, index) => expect(text, `screen ${index}`).not.toBe(before[index])));
});

test("nothing waits for dice that the module will not show, or without the module", async ({ one, two }) => {
  await install(two, false);
  await roll(two, MAGE, "Magic");
  for (const client of [one, two]) expect(isHidden(await lastMessage(client).renderHTML())).toBe(false);
});
