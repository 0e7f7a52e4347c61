import { expect, test } from "../../support/node/index.ts";

import type * as globals from "../../../practice/client/globals.ts";

declare const { getDocumentClass }: typeof globals;

// Macros, modules and saved worlds hold these names. A release adds to each list, and never takes from it.
const holding = (names: string) => expect.arrayContaining(names.split(/\s+/));

const API = `roll help choose accept amend note scar rest set editMark arrangeSkills undo reveal overrule strike adjust
  saveDefaultSkills applyDefaultSkills addToFight addAnother setThreat removeThreat setFoe pass kill moveBefore
  grantAction apply discard decideFate resolveRound rewindRound endFight check consequence ruleCheck addStatus
  liftStatus spend swapDice setStandingTd startDowntime downtime endDowntime addNpc setTeam rollMomentum giveMomentum
  nextPhase previousPhase refreshEnergy request close setAway partyRest joinRest restAll setExposure solve dropRetry
  setGmless setGame createAdventurer createWorldliner takeReadyMade text history action state marks
  addContact archive bringInParty checkInstallation clocks closeEpisode corruptionPrice corruptionPrompts count damage
  decline endTurn episodes forecast give importAdventure inventory keep markRead narrate notePrompt orphans postRound
  recap reload removeClock removeEffect saveRecap seatPlayers setAttitude setClock setEffect startFresh takeKit tick
  useItem usualAttack`;

const ours = (ids: Iterable<string>) => [...ids].flatMap((id) => /^fail-forward\.(.+)/.exec(id)?.[1] ?? []);

test("the API and the dialogs keep their functions, and cannot be changed", ({ one }) => {
  for (const [name, released] of [
    ["api", API],
    ["dialogs", "roll"],
  ] as const) {
    const calls = Reflect.get(one.game.system, name) as Record<string, unknown>;
    expect(Object.keys(calls).filter((key) => typeof calls[key] === "function")).toEqual(holding(released));
    expect(Object.isFrozen(calls)).toBe(true);
  }
});

test("the world's settings keep their keys and defaults", ({ one }) => {
  const { settings } = one.game;
  const world = [...settings.settings].filter(([, { scope }]) => scope === "world").map(([id]) => id);
  expect(Object.fromEntries(ours(world).map((key) => [key, settings.get("fail-forward", key)]))).toMatchObject({
    game: "range",
    criticalOnFive: false,
    scarClearsAll: false,
    lateExperience: false,
    strictDice: false,
    gmless: false,
    defaultSkills: "",
    pushFatigue: 1,
    pushCorruption: 0,
    restFatigue: 1,
    offerHelp: true,
    offerHard: true,
    offerTwist: true,
    offerGiveUp: true,
    offerPush: true,
    harshFails: false,
    gaSetsTd: false,
    augmentWaits: false,
    starterEnergy: 6,
    starterHealth: 10,
    whisperWaits: false,
  });
  expect(ours(settings.menus.keys())).toEqual(holding("defaultSkillsMenu gmlessMenu"));
});

test("the compendia keep their ids", ({ one }) => {
  expect(ours(one.game.packs.keys())).toEqual(
    holding(
      "skills origins gear traits foes adventurers worldliners rules prompts spells places weapons opponents adventures",
    ),
  );
});

test("each type keeps its sheet's class name", async ({ gm }) => {
  const sheetOf = (name: "Actor" | "Item", type: string) =>
    gm.evaluate(([name, type]) => new (getDocumentClass(name))({ name: "Any", type }).sheet!.constructor.name, [
      name,
      type,
    ] as const);
  const sheets = {
    adventurer: "AdventurerSheet",
    foe: "FoeSheet",
    worldliner: "WorldlinerSheet",
    party: "PartySheet",
    person: "PersonSheet",
  };
  for (const [type, name] of Object.entries(sheets)) expect(await sheetOf("Actor", type)).toBe(name);
  for (const type of ["skill", "gear", "trait", "origin", "expertise", "equipment", "place"])
    expect(await sheetOf("Item", type)).toBe("FailForwardItemSheet");
});
