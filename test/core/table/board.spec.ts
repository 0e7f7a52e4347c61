import { expect, queueDice, test } from "../../support/index.ts";
import {
  api,
  button,
  callOn,
  card,
  chat,
  dialog,
  expectState,
  field,
  FIGHTER,
  holdBroadcasts,
  kinds,
} from "../../support/play.ts";
import { MAGE, openSheet, posting, roll, SCOUT, sidebar, state, submit, wound } from "../../support/play.ts";
import { closeWindow, submitRefused } from "../../support/play.ts";
import { board, call, clearChat, item, openBoard, section } from "./board.ts";

test("with chat cleared, a player and the GM each find what is theirs on the board", async ({ table }) => {
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
  await wound(gm, FIGHTER, "Melee");
  await api(gm, "set", FIGHTER, { corruption: 13 });
  await api(gm, "set", MAGE, { corruption: 13 });
  await roll(gm, MAGE, "Lore", [6, 4], { text: "Misreading the seal" });
  await roll(gm, SCOUT, "Stealth", [6, 5], { text: "A private blunder", mode: "gm" });
  await roll(player, FIGHTER, "Melee", [6, 5], { text: "An unseen blunder", mode: "blind" });
  await roll(player, FIGHTER, "Endurance", [6, 5], { text: "Dropping the rope" });
  const healer = await table.openTab(player, "Player 3");
  await roll(healer, SCOUT, "First Aid", [2, 3], { target: FIGHTER });
  await healer.close();
  await clearChat(gm);
  await expect(chat(player)).toHaveCount(0);

  await sidebar(player, "Actors");
  await button(player.locator("#actors"), "Party board").click();
  const [waiting, help] = [section(player, "waiting"), section(player, "help")];
  await expect(item(section(player, "party"), FIGHTER)).toContainText(/Injured[^]*Fatigue 4\s*wounded on 2–3/);
  await expect(waiting).toContainText("Dropping the rope");
  await expect(waiting).toContainText("Corruption stirs");
  await expect(help).toContainText("Misreading the seal");
  await expect(help).not.toContainText("Corruption");
  await expect(board(player)).not.toContainText("blunder");
  await expect(section(player, "awaited")).toHaveCount(0);
  await button(waiting, /^Accept first aid/).click();
  await expectState(gm, FIGHTER, { wounds: [{ stabilised: true }] });
  await button(help, "Help: your +1 saves this").click();
  await expect(help).toHaveCount(0);

  await openBoard(gm);
  const awaited = section(gm, "awaited");
  await expect(section(gm, "waiting")).toContainText("An unseen blunder");
  await expect(item(awaited, "Stealth").locator(".ff-hint")).toContainText(/ago|now|this minute/);
  await button(item(awaited, "Stealth"), /^Close it/).click();
  await expect(item(awaited, "Stealth")).toHaveCount(0);
  await button(item(awaited, "Endurance"), "Act for them").click();
  await button(gm.locator(".ff-dialog"), /^Beyond your reach/).click();
  await expect(waiting).toContainText("Nothing is waiting for you.");
  await expect(section(player, "giveUp")).toContainText("Dropping the rope");
});

test("a give-up warns the next to try, until circumstances change", async ({ table }) => {
  const player = await table.join("Player 2");
  const gm = await table.openTab(player, "Gamemaster");
  await api(gm, "choose", await roll(gm, FIGHTER, "Lore", [6, 5], { text: "The runes stay mute" }), "giveUp");
  await api(gm, "request", "The door stays shut.", { skill: "Lore", members: [MAGE] });
  const warning = dialog(player).getByText(/Beyond reach until circumstances change.*The runes stay mute/);

  const sheet = await openSheet(player, MAGE);
  await button(sheet, "Lore").click({ modifiers: ["Shift"] });
  await expect(warning).toBeVisible();
  await closeWindow(dialog(player));
  await closeWindow(sheet);
  await button(player.locator("#chat"), `Roll for ${MAGE}`).click({ modifiers: ["Shift"] });
  await expect(warning).toBeVisible();
  await expect(field(dialog(player), "What are you trying to prevent?")).toHaveValue("The door stays shut.");

  await button(section(await openBoard(gm), "giveUp"), "Circumstances changed").click();
  await expect(warning).toHaveCount(0);
  expect(await kinds(player, MAGE)).toEqual([]);
});

test("rounds and requests do not wait for a character who is away", async ({ table }) => {
  const gm = await openBoard(await table.join("Gamemaster"));
  const awaited = section(gm, "awaited");
  await button(board(gm), "Request a roll").click();
  await submitRefused(gm, {}, "The failure cannot be blank.");
  await submit(gm, { "What is about to go wrong?": "The raft tips." });
  await expect(awaited.getByRole("listitem")).toHaveCount(3);
  await button(board(gm), `Mark ${SCOUT} away`).click();
  await expect(awaited.getByRole("listitem")).toContainText([FIGHTER, MAGE]);
  await expect(item(gm.locator('#chat [data-card="request"]'), SCOUT)).toContainText("Away");
  await button(item(awaited, MAGE), /^Close it/).click();
  await expect(awaited).toContainText("The table is waiting for nobody.");
  await expect(button(gm, /^Roll for/)).toHaveCount(0);
  const later = await api(gm, "request", "The rope frays.");
  await expect(card(gm, later).getByRole("listitem")).toHaveCount(2);
  await api(gm, "close", later);

  await sidebar(gm, "Combat");
  await button(gm, "Start the fight").click();
  await expect(awaited.getByRole("listitem")).toContainText(["act in round 1", "act in round 1"]);
  await button(item(awaited, MAGE), "Pass").click();
  await expect(gm.locator("#combat")).toContainText("1 of 2 have acted");
  await button(board(gm), `Mark ${SCOUT} back`).click();
  await expect(gm.locator("#combat")).toContainText("1 of 3 have acted");
  await expect(awaited.getByRole("listitem")).toContainText([FIGHTER, SCOUT]);
});

for (const [game, hero, skill, terms, dice, kind, outcome] of [
  ["range", FIGHTER, "Melee", { Modifier: "-2" }, [4, 5], "roll", "Failed"],
  [
    "worldlines",
    "Sample soldier",
    "Weapons",
    { Bonus: "1", Difficulty: "Difficult, TD 8(5)" },
    [[2, 10] as [number, number]],
    "check",
    "Partial success",
  ],
] as const) {
  test.describe(game, () => {
    test.use({ world: { game } });

    test("a request is answered once, on its terms, from two tabs", { tag: "@faults" }, async ({ table }) => {
      const gm = await openBoard(await table.join("Gamemaster"));
      const asked = { "What is about to go wrong?": "The alarm rings.", "Suggested skill": skill, ...terms };
      const id = await call(gm, "Request a roll", asked);
      const first = await table.join("Player 1");
      const tabs = [first, await table.openTab(first)];
      await expect(button(card(first, id), /^Roll for/)).toHaveCount(1);
      const catchUp = holdBroadcasts(table, ...tabs);
      for (const tab of tabs) {
        await queueDice(tab, ...dice);
        await button(card(tab, id), `Roll for ${hero}`).click();
        await submit(tab);
      }
      await catchUp();
      expect(await kinds(gm, hero)).toEqual([kind]);
      await expect(item(card(first, id), hero)).toContainText(outcome);
      await expect(button(card(first, id), /^Roll for/)).toHaveCount(0);
      await expect(api(first, kind, hero, skill, { answering: id })).rejects.toThrow("has already rolled for that");
      await expect(api(first, "request", "Anything")).rejects.toThrow("Only a GM");
    });
  });
}

test("a party rest takes first aid, and the GM's private corruption", async ({ table }) => {
  const [gm, player] = [await openBoard(await table.join("Gamemaster")), await table.join("Player 2")];
  await wound(gm, MAGE, "Magic");
  const id = await call(gm, "Call a party rest", { Rest: "Long rest" });
  const expose = async (values: Record<string, string>) => {
    await button(card(gm, id), "Set corruption privately").click();
    await submit(gm, values);
  };
  await expose({ [MAGE]: "2", [FIGHTER]: "-1" });
  await expect(item(card(gm, id), MAGE)).toContainText("Corruption +2");

  await queueDice(player, 3, 4);
  await posting(player, async () => {
    await button(card(player, id), `First aid by ${MAGE}`).click();
    const patient = field(dialog(player), "Wound to stabilise");
    await patient.selectOption({ label: await patient.locator("option", { hasText: MAGE }).innerText() });
    await submit(player);
  });
  await button(card(player, id), `Join the rest as ${MAGE}`).dblclick();
  await expectState(gm, MAGE, { fatigue: 0, corruption: 7, wounds: [] });
  await expect(button(card(player, id), /^(Join|First aid|Apply|Set corruption)/)).toHaveCount(0);

  await expose({ [MAGE]: "1" });
  await button(card(gm, id), "Apply it for everyone").click();
  await expectState(player, SCOUT, { fatigue: 0 });
  expect(await Promise.all([FIGHTER, MAGE].map((name) => state(player, name)))).toMatchObject([
    { fatigue: 0, corruption: 0 },
    { fatigue: 0, corruption: 6 },
  ]);
  expect((await kinds(gm, MAGE)).filter((kind) => kind === "rest")).toHaveLength(1);
  await callOn(gm, SCOUT, "delete");
  await expose({ [FIGHTER]: "1" });
  await expectState(player, FIGHTER, { corruption: 2 });
  await expect(player.locator("#chat")).not.toContainText(/Corruption [+−→]/);
  expect(await api(player, "text", id)).not.toContain("Corruption");
});

test("a twist, a cost and a corruption prompt can each be suggested", async ({ table }) => {
  const player = await table.join("Player 1");
  await api(player, "set", FIGHTER, { corruption: 13 });
  const id = await roll(player);
  await button(card(player, id), "Suggest how it shows").click();
  await expect(card(player, id).locator('[data-tone="corrupt"]')).toHaveText(/^Corruption stirs: “\w+ \w+/);

  await button(card(player, id), /^Hard success/).click();
  await button(dialog(player), "Suggest one").click();
  await expect(field(dialog(player), "What do you give up?")).toHaveValue(/\w+ \w+/);
  await closeWindow(dialog(player));

  await button(card(player, id), /^Twist!/).click();
  const trouble = field(dialog(player), "What interrupted you?");
  await trouble.fill("Mine.");
  await queueDice(player, [4, 20], [20, 20]);
  for (const drawn of ["The light goes out.", "The thing you came for starts to leave."]) {
    await button(dialog(player), "Suggest one").click();
    await expect(trouble).toHaveValue(`Mine. ${drawn}`);
  }
  await expect(chat(player)).toHaveCount(1);
  await submit(player);
  await expect(card(player, id)).toContainText("starts to leave");
});
