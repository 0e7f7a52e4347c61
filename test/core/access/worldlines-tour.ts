import { callOn, card, setSetting } from "../../support/play.ts";
import { LONG_NAME, LONG_TEXT, type Company } from "./guide.ts";

const cast = ({ say }: Company) => ({ hero: say(LONG_NAME), envoy: say("Envoy") });

async function newWorld(company: Company) {
  const { gm, player, say } = company;
  const { hero, envoy } = cast(company);
  await gm.cards("welcome card");
  await gm.tracker("no encounter");
  await gm.board("empty board", (board) => gm.dialogs(board, "make", "standingTd", "startDowntime"));
  await gm.create({ name: envoy, type: "worldliner" }, "Player 2");
  await gm.sheet("blank worldliner", envoy);
  await callOn(gm.page, envoy, "update", { "system.health.max": 10 });
  const traits = { combat: 10, wisdom: 8, intellect: 4, charisma: 6 };
  const system = { traits, energy: { max: 4 }, health: { max: 10 } };
  await gm.create({ name: hero, type: "worldliner", system }, "Player 1", [
    { name: say(LONG_NAME), type: "expertise", system: { trait: "intellect", bonus: 2 } },
    { name: say(LONG_NAME), type: "equipment", system: { bonus: 1, damage: 3, shots: 6, heals: 2, quantity: 2 } },
  ]);
  await gm.api("setClock", { name: say(LONG_NAME), size: 8, kind: "heat", secret: true });
  await gm.api("tick", await gm.api("setClock", { name: say("Repair the drive"), size: 4, kind: "project" }), 4);
  await gm.board("board with clocks", (board) => gm.dialogs(board, "editClock"));
  await gm.create({ name: say("Dockmaster"), type: "person", system: { notes: say(LONG_TEXT) } }, "Player 2");
  await gm.api("addContact", hero, say("Dockmaster"));
  for (const guide of [gm, player]) await guide.sheet("person", say("Dockmaster"));
  await gm.items(hero);
  await player.sidebar("chat");
}

async function checks(company: Company) {
  const { gm, player, say } = company;
  const { hero, envoy } = cast(company);
  const stealth = await gm.word("Skill.stealth");
  const text = say(LONG_TEXT);
  const check = (actor: string, dice: number[], options = {}) =>
    gm.api("check", actor, stealth, { td: 8, dice, ...options });
  await gm.api("addStatus", hero, say("Pinned down behind the reactor housing"));
  await check(hero, [8]);
  await check(hero, [1], { td: 20 });
  const harsh = await check(envoy, [1]);
  const partial = await check(hero, [2, 6], { advantage: true, text });
  await gm.api("consequence", partial, text);
  await check(hero, [3, 4], { augment: { actor: envoy } });
  await setSetting(gm.page, "augmentWaits", true);
  await player.catchUp(gm);
  await player.api("check", hero, stealth, { augment: { actor: envoy }, dice: [2, 7] });
  await gm.catchUp(player);
  await gm.api("request", text, { td: 10, stakes: text });
  await gm.api("startDowntime", { text });
  await gm.api("downtime", envoy, "goal", { text });
  await gm.api("damage", envoy, 5);
  await player.catchUp(gm);
  await player.api("useItem", hero, say(LONG_NAME), { target: envoy });
  await gm.catchUp(player);
  await player.catchUp(gm);

  for (const guide of [gm, player]) await guide.cards("cards");
  await gm.dialogs(card(gm.page, partial), "consequence", "rule", "amend");
  await player.dialogs(card(player.page, harsh), "augment");
  await gm.board("board", (board) => gm.dialogs(board, "recap", "request"));
  await player.board("board");
  await player.sheet("worldliner", hero, (sheet) =>
    player.dialogs(sheet, "roll", "attack", "use", "addStatus", "spend", "swap", "downtime"),
  );
  // On a phone the open sidebar covers the badge.
  await gm.page.evaluate("ui.sidebar.collapse()");
  await gm.see("mode badge", gm.page.locator(".ff-mode"));
  await gm.sidebar("chat");
  await gm.api("endDowntime");
  await gm.clearChat();
}

async function encounter(company: Company) {
  const { gm, player, say } = company;
  const { hero, envoy } = cast(company);
  const id = await gm.api("addToFight", [hero, envoy]);
  await gm.tracker("encounter not started", (tracker) => gm.dialogs(tracker, "npc"));
  await gm.api("addNpc", id, say("Raider"), 6);
  await gm.sheet("NPC", say("Raider"));
  await gm.api("rollMomentum", id, { dice: [9, 3, 2] });
  await gm.api("spend", hero, 1, { text: say("Reloading") });
  await player.api("check", hero, "combat", { target: say("Raider"), weapon: say(LONG_NAME), dice: [4] });
  await gm.catchUp(player);
  await gm.board("board with pending damage");
  await player.catchUp(gm);
  await player.tracker("encounter", (tracker) => player.dialogs(tracker, "check"));
  await gm.tracker("encounter");
  await player.board("board in an encounter");
  await gm.api("nextPhase", id);
  await gm.tracker("the opposition's phase");
  await gm.api("endFight", id);
  await gm.cards("cards of an encounter");
}

/** Every screen of Worldlines, starting from an empty world. */
export async function tourWorldlines(company: Company) {
  for (const leg of [newWorld, checks, encounter]) await leg(company);
}
