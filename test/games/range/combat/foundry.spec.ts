import type { Page } from "@playwright/test";
import type * as globals from "../../../../practice/client/globals.ts";
import { expect, queueDice, test } from "../../../support/index.ts";
import {
  api,
  button,
  fromMenu,
  callOn,
  card,
  chat,
  chips,
  closeWindow,
  dialog,
  expectState,
  field,
} from "../../../support/play.ts";
import {
  FIGHTER,
  fill,
  MAGE,
  openSheet,
  placeTokens,
  rollSkill,
  SCOUT,
  sidebar,
  state,
  submit,
} from "../../../support/play.ts";
import { aftermath, attack, callCombat, counters, endFight, expectRound, fightId, HIT, inChat } from "./fight.ts";
import { joinFight, MISS, names, NEAR, resolve, row, startFight, summaries, tracker, TROLL, WOLF } from "./fight.ts";

declare const { game, getDocumentClass, ui }: typeof globals;

async function popOut(page: Page) {
  await page.getByRole("tab", { name: "Combat" }).click({ button: "right" });
  return page.locator("#combat-popout");
}

test("core's calls, the sidebar and the popout all advance a round alike", async ({ table }) => {
  const gm = await joinFight(table, "Gamemaster");
  await callCombat(gm, "rollInitiative", []);
  await callCombat(gm, "nextTurn");
  await callCombat(gm, "previousRound");
  expect(await counters(gm)).toEqual({ round: 1, turn: null });
  const popout = await popOut(gm);
  await expect(row(popout, TROLL)).toBeVisible();

  const ways = [
    () => callCombat(gm, "nextRound"),
    () => callCombat(gm, "nextTurn"),
    () => resolve(gm),
    async () => {
      await fromMenu(row(popout, SCOUT), "Pass");
      await expect(chips(row(gm, SCOUT))).toHaveText(["Passed"]);
      await button(popout, "Resolve round…").click();
      await submit(gm);
    },
  ];
  for (const [index, advance] of ways.entries()) {
    await advance();
    await expect(popout.locator(".ff-fight-head h2")).toHaveText(`Round ${index + 2}`);
    await expect(summaries(gm)).toHaveCount(index + 1);
    expect(await counters(gm)).toEqual({ round: index + 2, turn: null });
    expect(await state(gm, FIGHTER)).toMatchObject({ fatigue: 5 + index });
  }
  await callCombat(gm, "previousRound");
  expect(await counters(gm)).toEqual({ round: 4, turn: null });
  expect(await state(gm, FIGHTER)).toMatchObject({ fatigue: 7 });

  const player = await joinFight(table, "Player 1");
  await expect(tracker(player).locator(".ff-fight-foot")).toBeHidden();
  await expect(callCombat(player, "nextRound")).rejects.toThrow("Only a GM, or a player who owns everyone");
  await expectRound(player, 4);

  await Promise.all([callCombat(gm, "endCombat"), button(gm, "Yes").click()]);
  await expect(aftermath(player)).toHaveCount(1);
  await expect(summaries(player)).toHaveCount(4);
});

test("a fight with no scene, a name-only enemy and a deleted actor closes, and loses no open roll", async ({
  table,
}) => {
  const gm = await startFight(table);
  expect(await gm.evaluate(() => game.combat!.scene)).toBeNull();
  await callCombat(gm, "createEmbeddedDocuments", "Combatant", [{ name: "Something in the fog" }]);
  await attack(gm, FIGHTER, "Melee", WOLF);
  await attack(gm, SCOUT, "Ranged", TROLL);
  await callOn(gm, WOLF, "delete");
  await callOn(gm, SCOUT, "delete");
  await expect(row(gm, "Something in the fog")).toBeVisible();
  await resolve(gm);
  await expectRound(gm, 2);
  await expect(summaries(gm)).toContainText("Sample fighter succeeds with Melee on Wolf.");

  const open = await attack(gm, MAGE, "Magic", TROLL, [6, 6]);
  await endFight(gm);
  await expect(card(gm, open)).toHaveAttribute("data-outcome", "failure");
  expect(await state(gm, MAGE)).toMatchObject({ skills: { Magic: 5 } });
});

test("a whole round is played at phone width, with no token, hover or right-click", async ({ table }) => {
  const phone = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
  const [gm, player] = [await joinFight(table, "Gamemaster", phone), await joinFight(table, "Player 1", phone)];
  // At this width a new card's notification lies over the tracker until it is dismissed.
  for (const page of [gm, player]) {
    const dismiss = page.locator('#chat-notifications [data-action="dismissMessage"]');
    await page.addLocatorHandler(dismiss.last(), () =>
      dismiss.evaluateAll((buttons: HTMLElement[]) => buttons.forEach((each) => each.click())),
    );
  }
  await button(tracker(gm), "Start the fight").tap();
  await queueDice(player, ...MISS);
  await button(row(player, FIGHTER), "Act…").tap();
  await fill(player, { Skill: "Melee", "Foe to attack": WOLF });
  await button(dialog(player), "Roll").tap();
  await button(row(player, FIGHTER), "Settle…").tap();
  await button(player.locator(".ff-card-window"), /^Push hard/).tap();
  await expect(chips(row(gm, FIGHTER))).toHaveText(["Pushed hard"]);
  await row(gm, MAGE).locator("summary").tap();
  await button(row(gm, MAGE), "Pass").tap();
  await button(tracker(gm), "Resolve round…").tap();
  await expect(dialog(gm)).toBeInViewport({ ratio: 1 });
  for (const surface of [tracker(gm).locator(".ff-fight"), dialog(gm).locator(".ff-form-body")])
    expect(await surface.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
  // It opens under the last tap, so another this soon would be a double tap, which is ignored.
  await button(dialog(gm), "Resolve the round").click();
  await expectRound(player, 2);
  await expect(chips(row(player, WOLF))).toHaveText(["Out, alive"]);
  expect(await state(player, FIGHTER)).toMatchObject({ fatigue: 6 });
});

test("clearing chat mid-round changes no sheet, and the round goes on from the tracker", async ({ table }) => {
  const gm = await startFight(table);
  const player = await joinFight(table, "Player 1");
  await attack(player, FIGHTER, "Melee", TROLL, MISS);
  await attack(gm, SCOUT, "Ranged", WOLF, NEAR);
  await inChat(gm, async () => {
    await expect(chat(gm)).toHaveCount(2);
    await button(gm, "Clear Chat Log").click();
    await button(gm, "Yes").click();
    await expect(chat(gm)).toHaveCount(0);
  });
  await button(row(player, FIGHTER), "Settle…").click();
  await button(player.locator(".ff-card-window"), /^Push hard/).click();
  await expect(row(gm, FIGHTER)).toContainText("Pending: Fatigue +1");
  expect(await state(gm, FIGHTER)).toMatchObject({ fatigue: 4 });
  await fromMenu(row(gm, SCOUT), "Help: your +1 saves this");
  await expect(chips(row(gm, SCOUT))).toHaveText(["Saved by help"]);
  await resolve(gm);
  await expectState(player, FIGHTER, { fatigue: 5 });
  expect(await state(gm, WOLF)).toMatchObject({ status: "out" });
});

test("three unlinked tokens of one wolf are three wolves, each marked on its own token", async ({ table }) => {
  const gm = await joinFight(table, "Gamemaster");
  const pack = ["Grey wolf", "Black wolf", "Old wolf"];
  const wolves = await placeTokens(
    gm,
    WOLF,
    pack.map((name) => ({ name })),
  );
  const token = (page: Page, name: string) => page.locator(".token-row", { hasText: name });
  const statuses = () => Promise.all([...wolves, WOLF].map((wolf) => api<{ status: string }>(gm, "state", wolf)));
  const only = (status: string) => ["fighting", status, "fighting", "fighting"].map((status) => ({ status }));
  for (const name of pack) await token(gm, name).locator('[data-action="combat"]').click();
  await button(tracker(gm), "Start the fight").click();

  const player = await joinFight(table, "Player 1");
  await token(player, "Black wolf").locator('[data-action="target"]').click();
  let sheet = await openSheet(player, FIGHTER);
  await rollSkill(sheet, "Melee", HIT);
  await closeWindow(sheet);
  await expect(chips(row(gm, "Black wolf"))).toHaveText(["1 attack pending"]);
  await resolve(gm);
  expect(await statuses()).toMatchObject(only("out"));
  await expect(player.locator(".token-status")).toHaveCount(1);
  await expect(token(player, "Black wolf").locator(".token-status")).toHaveAttribute("data-status-id", "unconscious");

  // A shift-click that would kill opens the dialog, to say so first.
  await expectRound(player, 2);
  sheet = await openSheet(player, FIGHTER);
  await button(sheet, "Melee").click({ modifiers: ["Shift"] });
  await expect(field(dialog(player), "Foe to attack").locator(":checked")).toHaveText("Black wolf (out)");
  await expect(dialog(player)).toContainText("Black wolf is already out. A success will kill.");
  await dialog(player).getByText("Visibility and dice").click();
  await submit(player, { "First die, if rolled elsewhere": "3", "Second die": "4" });
  await expect(chips(row(gm, FIGHTER))).toHaveText(["Success"]);
  await resolve(gm);
  await expect(chips(row(player, "Black wolf"))).toHaveText(["Dead"]);
  await expect(token(player, "Black wolf").locator(".token-status")).toHaveAttribute("data-status-id", "dead");

  await gm.evaluate(async () => void (await (await getDocumentClass("Scene").create({ name: "Camp" }))!.activate()));
  await table.reload(gm);
  expect(await statuses()).toMatchObject(only("dead"));
});

test(
  "actors join from the directory once each, and another foe is a fresh copy",
  { tag: "@v13" },
  async ({ table }) => {
    const gm = await table.join("Gamemaster");
    await callCombat(gm, "delete");
    await api(gm, "setFoe", WOLF, { status: "out" });
    await sidebar(gm, "Actors");
    const add = async (name: string) => {
      await gm.locator("#actors .directory-item", { hasText: name }).click({ button: "right" });
      await gm.getByRole("menuitem", { name: "Add to the encounter" }).click();
    };
    await add(WOLF);
    await submit(gm, { "How does Wolf join this fight?": "As it was" });
    await expect(row(gm, WOLF)).toHaveCount(1);
    await add(WOLF);
    await expect(gm.locator("#notifications")).toContainText("Wolf is already in this fight.");
    const popout = await popOut(gm);
    await api(gm, "setFoe", TROLL, { status: "dead" });
    await gm.locator("#actors .directory-item", { hasText: TROLL }).dragTo(popout.locator(".ff-fight"));
    await submit(gm, { "How does Troll join this fight?": "Fresh" });
    await expect(row(popout, TROLL)).toBeVisible();
    expect([await state(gm, WOLF), await state(gm, TROLL)]).toMatchObject([{ status: "out" }, { status: "fighting" }]);

    await button(popout, "Add characters and foes").click();
    await submit(gm, { [SCOUT]: false });
    await fromMenu(popout, "Add another Wolf");
    await fromMenu(popout, "Add another Wolf 2");
    await expect(row(popout, "Wolf 3")).toBeVisible();
    await callCombat(gm, "createEmbeddedDocuments", "Combatant", [
      { actorId: await gm.evaluate((name) => game.actors.getName(name)!.id, MAGE) },
    ]);
    const listed = await popout.locator(".ff-link").allTextContents();
    expect(listed.toSorted()).toEqual([FIGHTER, MAGE, TROLL, WOLF, "Wolf 2", "Wolf 3"]);
    expect(await state(gm, "Wolf 2")).toEqual({ armour: 0, status: "fighting" });
    expect(await gm.evaluate(() => [...game.actors.getName("Wolf 2")!.statuses])).toEqual([]);
    await expect(api(gm, "resolveRound", await fightId(gm))).rejects.toThrow("The fight has not started.");
  },
);

test("a character who is in two running fights is offered actions in only one", async ({ table }) => {
  const gm = await startFight(table);
  await gm.evaluate(async (name) => {
    const combatants = [{ actorId: game.actors.getName(name)!.id }];
    const second = await getDocumentClass("Combat").create({ combatants, round: 1 });
    await Object(ui.combat).render({ combat: second });
  }, FIGHTER);
  await expect(names(gm)).toHaveText([FIGHTER]);
  await expect(chips(row(gm, FIGHTER))).toHaveText(["In another fight"]);
  await expect(button(row(gm, FIGHTER), /^(Act|Pass|Grant)/)).toHaveCount(0);
});

test("an adventurer's unlinked token has its own name, and takes its own harm once", async ({ table }) => {
  const gm = await startFight(table);
  const [twin] = await placeTokens(gm, FIGHTER, [{ name: "Twin", actorLink: false }]);
  await api(gm, "addToFight", [twin]);
  await api(gm, "setThreat", await fightId(gm), { text: "Hail.", victims: [FIGHTER, twin], fatigue: 2 });
  await expect(row(gm, "Twin")).toBeVisible();
  await resolve(gm);
  await expect(summaries(gm)).toContainText("Sample fighter and Twin");
  // The troll's threat is for the actor alone.
  await expectState(gm, FIGHTER, { fatigue: 7 });
  await api(gm, "rest", FIGHTER, "long");
  await expectState(gm, twin!, { fatigue: 6 });
});
