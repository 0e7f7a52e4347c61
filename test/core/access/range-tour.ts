import { expect } from "@playwright/test";
import { card, grant } from "../../support/play.ts";
import { LONG_NAME, LONG_TEXT, type Company } from "./guide.ts";

const cast = ({ say }: Company) => ({ hero: say(LONG_NAME), mage: say("Mage"), scout: say("Scout") });

async function newWorld(company: Company) {
  const { gm, player, say } = company;
  const { hero, mage, scout } = cast(company);
  await gm.cards("welcome card");
  await gm.tracker("no fight");
  await gm.see("board button", (await gm.sidebar("actors")).locator(".ff-board-button"));
  await gm.sidebar("chat");
  await gm.board("empty board", async (board) => {
    await gm.dialogs(board, "readyMade");
    await gm.press(board, "make");
    await gm.dialog("creation", async (dialog) => {
      await gm.press(dialog, "fill");
      await expect(dialog.locator("input:checked").first()).toBeAttached();
      for (const page of ["2", "3", "4"]) {
        await dialog.locator('[type="submit"]').dispatchEvent("click");
        await expect(dialog.locator(".ff-form-heading")).toHaveText(new RegExp(`^\\D*${page}`));
        await gm.see(`creation, page ${page}`, dialog);
      }
    });
  });
  for (const menu of ["defaultSkills", "gmless"]) {
    await gm.page.evaluate(`new (game.settings.menus.get("fail-forward.${menu}Menu").type)().render().then(Boolean)`);
    await gm.dialog(menu);
  }
  await gm.create({ name: scout, type: "adventurer" }, "Player 3");
  await gm.sheet("blank adventurer", scout, (sheet) => gm.dialogs(sheet, "editEffect"));
  await gm.create({ name: mage, type: "adventurer" }, "Player 2");
  const system = { race: say("Dwarf of the deep northern halls"), training: say("Caravan guard and quartermaster") };
  await gm.create({ name: hero, type: "adventurer", system }, "Player 1", [
    { name: say("Axe"), type: "gear", system: { quality: "good" } },
    { name: say(LONG_NAME), type: "gear", system: { quality: "bad", wear: { value: 1 } } },
    { name: say(LONG_NAME), type: "trait" },
    { name: say("Rime bolt"), type: "trait", system: { kind: "spell", corruption: 1, suits: "melee" } },
    { name: say("Dwarf"), type: "origin" },
    { name: say("Barrow"), type: "place" },
  ]);
  await gm.page.evaluate(
    `game.system.api.setEffect(${JSON.stringify(hero)}, ${JSON.stringify({ name: say(LONG_NAME), bonus: 1, to: "mental", rounds: 3, disabled: true })})`,
  );
  await gm.items(hero);
  await player.sidebar("chat");
}

async function rolls(company: Company) {
  const { gm, player, say } = company;
  const { hero, mage, scout } = cast(company);
  const [melee, aid, wealth] = await Promise.all(["melee", "firstAid", "wealth"].map((id) => gm.word(`Skill.${id}`)));
  const text = say(LONG_TEXT);
  const roll = (actor: string, dice: number[], options = {}, skill = melee) =>
    gm.api("roll", actor, skill, { dice, ...options });
  for (const actor of [hero, mage, scout]) await gm.api("set", actor, { skills: { [melee!]: 4, [aid!]: 4 } });
  await gm.api("set", hero, { fatigue: 6, corruption: 6 });
  await roll(hero, [2, 3]);
  await roll(hero, [3, 3], { gear: [say("Axe")], circumstances: [{ value: 1, label: say("High ground") }] });
  await gm.api("adjust", [hero], { wounds: 1, group: "mental", experience: 1, reason: text });
  for (const option of ["hard", "twist", "push", "giveUp"])
    await gm.api("choose", await roll(scout, [6, 5]), option, { text });
  const twist = await roll(hero, [6, 5]);
  await gm.api("choose", twist, "twist", { text });
  await gm.api("solve", twist);
  await gm.api("help", hero, await roll(mage, [6, 4]));
  await roll(mage, [6, 5], { modifier: 2 }, wealth);
  await gm.api("undo", scout, await roll(scout, [3, 4]));
  await roll(hero, [3, 4], { mode: "blind" });
  const far = await roll(mage, [6, 6], { text });
  await gm.api("help", scout, far);
  const open = await roll(hero, [6, 5], { text });
  await gm.api("request", text, { skill: melee, modifier: -1, stakes: text });
  await gm.api("narrate", text);
  await gm.api("partyRest", "long", { text: say("In a cave") });
  await player.catchUp(gm);
  await player.api("roll", hero, aid, { dice: [4, 5], modifier: 1, target: hero });
  await gm.api("adjust", [mage], { wounds: 1, group: "social" });
  await player.catchUp(gm);
  await player.api("roll", hero, aid, { dice: [3, 4], modifier: 1, target: mage });
  await gm.catchUp(player);

  for (const guide of [gm, player]) await guide.cards("cards");
  await gm.dialogs(card(gm.page, open), "hard", "twist", "amend", "overrule", "note", "copy");
  await gm.dialogs(gm.page.locator("#chat"), "exposure");
  await player.dialogs(card(player.page, far), "help");
  await player.dialogs(player.page.locator("#chat"), "answer");
  await gm.api("count", hero, say("Axe"), 1200);
  await gm.api("give", hero, "Actor.failForwardParty", say("Axe"), { quantity: 600 });
  await player.catchUp(gm);
  await gm.board("board", (board) => gm.dialogs(board, "request", "narrate", "recap", "partyRest", "adjust"));
  await player.board("board");
  await player.sheet("adventurer", hero, async (sheet) => {
    await player.dialogs(sheet, "rest", "scar", "editMark", "editSkills", "deleteItem", "give");
    await player.press(sheet, "showExperience");
    await player.dialogs(sheet, "editPrompt");
    await player.dialogs(sheet.locator(".ff-shortcuts"), "roll");
    await player.dialogs(sheet.locator(".ff-waiting"), "openCard");
    await player.press(sheet.locator(".ff-skills").first(), "roll");
    await player.dialog("skill roll", async (dialog) => {
      await dialog.locator('[name="modifier"]').fill(say("much"));
      await expect(dialog.getByRole("alert")).not.toBeEmpty();
      await player.see("refusing dialog", dialog);
    });
  });
  await player.sheet("another's adventurer", mage);
  await gm.clearChat();
}

async function fight(company: Company) {
  const { gm, player, say } = company;
  const { hero, mage, scout } = cast(company);
  const [troll, wolf] = [say(`Troll of ${LONG_NAME}`), say("Wolf")];
  const melee = await gm.word("Skill.melee");
  await gm.create({ name: troll, type: "foe", system: { armour: 1, hitBy: "success", threats: say(LONG_TEXT) } });
  await gm.create({ name: wolf, type: "foe" });
  await gm.sheet("foe", troll);
  await grant(gm.page, troll, "Player 1", 1);
  const id = await gm.api("addToFight", [hero, mage, scout, troll]);
  await gm.api("setFoe", wolf, { fleeing: true });
  await gm.tracker("fight not started", async (tracker) => {
    await gm.press(tracker, "addCombatants");
    await gm.dialog("addCombatants", async (dialog) => {
      await dialog.getByRole("checkbox", { name: wolf, exact: true }).check();
      await expect(dialog.getByRole("combobox")).toBeVisible();
      await gm.see("fresh or as it was", dialog);
    });
  });
  await gm.api("addToFight", [wolf], id, { fresh: true });
  await gm.api("setThreat", id, { text: say(LONG_TEXT), foes: [troll], victims: [hero, mage], fatigue: 1 });
  await gm.api("setThreat", id, { text: say("The ice cracks."), victims: [scout], wounds: 1, group: "physical" });
  await gm.page.evaluate("game.combat.startCombat().then(Boolean)");
  await gm.api("roll", scout, melee, { dice: [3, 4], target: wolf });
  await gm.api("roll", mage, melee, { dice: [6, 5], target: troll });
  await gm.api("postRound", id, { text: say(LONG_TEXT) });
  await player.catchUp(gm);
  await player.cards("a posted round");
  await player.sheet("limited foe", troll);
  await player.tracker("round", (tracker) => player.dialogs(tracker, "act"));
  await gm.tracker("round", async (tracker) => {
    await gm.dialogs(tracker, "editThreat", "writeRound");
    await gm.press(tracker, "resolve");
    await gm.dialog("resolve", async (dialog) => {
      await gm.press(dialog, "victims");
      await expect(dialog.getByRole("checkbox")).toHaveCount(3);
      await gm.see("choosing victims", dialog);
    });
  });
  await gm.api("resolveRound", id);
  await gm.tracker("second round", (tracker) => gm.dialogs(tracker, "end"));
  await gm.api("roll", scout, melee, { dice: [3, 3], target: troll });
  await gm.api("endFight", id);
  await player.catchUp(gm);
  for (const guide of [gm, player]) await guide.cards("cards of a fight");
  await gm.clearChat();

  await gm.api("addToFight", [hero]);
  await gm.page.evaluate("game.combat.startCombat().then(Boolean)");
  await gm.api("roll", hero, melee, { dice: [2, 2], text: say(LONG_TEXT) });
  await gm.page.evaluate("game.combat.delete().then(Boolean)");
  await expect(player.page.locator('#chat [data-action="apply"]')).toBeAttached();
  await player.cards("stranded roll");
  await player.board("board with a stranded roll");
  for (let edit = 0; edit < 10; edit++) await player.api("set", hero, { corruption: edit });
  await player.sheet("adventurer with a stranded roll", hero, async (sheet) => {
    await player.press(sheet, "turnPage");
    await expect(sheet.locator('[data-action="turnPage"][data-value="-1"]')).toBeVisible();
    await player.see("an older page of History", sheet);
  });
}

async function episode(company: Company) {
  const { gm, player, say } = company;
  await gm.clearChat();
  await gm.api("roll", cast(company).hero, await gm.word("Skill.melee"), { dice: [3, 4], text: say(LONG_TEXT) });
  await gm.board("board before a close", (board) => gm.dialogs(board, "closeEpisode"));
  await gm.api("closeEpisode", { title: say(LONG_NAME) });
  await gm.cards("archived cards");
  await player.catchUp(gm);
  await player.sheet("adventurer after a close", cast(company).hero, (sheet) => player.dialogs(sheet, "openArchive"));
}

/** Every screen of Success Range, starting from an empty world. */
export async function tourRange(company: Company) {
  for (const leg of [newWorld, rolls, fight, episode]) await leg(company);
}
