import { callCombat, TROLL, WOLF } from "../../games/range/macros.ts";
import {
  api,
  eventually,
  expect,
  expectState,
  FIGHTER,
  lastEntry,
  PARTY,
  placeTokens,
  queueDice,
  test,
  type Client,
} from "../../support/node/index.ts";

async function packed({ game }: Client, pack: string) {
  return game.packs.get(`fail-forward.${pack}`)!.getDocuments();
}

/** The table has no folders. This one holds the first document, and the others in a subfolder. */
function folder(type: string, [first, ...others]: { uuid: string }[]) {
  const index = (all: { uuid: string }[]) => all.map(({ uuid }) => ({ uuid }));
  return { type, contents: index([first!]), getSubfolders: () => [{ contents: index(others) }] };
}

async function dropOnTracker(client: Client, data: object) {
  await client.evaluate(`(async () => {
    const tracker = await (globalThis.tracker ??= new CONFIG.ui.combat()).render({ force: true, combat: game.combat });
    const dataTransfer = { getData: () => ${JSON.stringify(JSON.stringify(data))} };
    tracker.element.dispatchEvent(Object.assign(new Event("drop"), { dataTransfer }));
  })()`);
}

test("the tracker's menus keep only the entries that do something", async ({ table, gm }) => {
  const key = table.generation === 13 ? "name" : "label";
  const menus = {
    _getEntryContextOptions: ["CombatantUpdate", "CombatantClear", "CombatantReroll", "CombatantRemove"],
    _getCombatContextOptions: ["RollAll", "RollNPC", "InitiativeReset", "ClearMovementHistories", "Delete"],
  };
  for (const [method, labels] of Object.entries(menus)) {
    const entries = JSON.stringify(labels.map((label) => ({ [key]: `COMBAT.${label}` })));
    await gm.evaluate(`void (foundry.applications.sidebar.tabs.CombatTracker.prototype.${method} = () => ${entries})`);
    expect(await gm.evaluate(`new CONFIG.ui.combat().${method}()`)).toEqual([{ [key]: `COMBAT.${labels.at(-1)}` }]);
  }
});

test("Defeated, as Foundry and modules set it, is the foe's status and goes with its undo", async ({ gm }) => {
  const wolf = gm.game.combat!.combatants.find(({ name }) => name === WOLF)!;
  await gm.evaluate(`new CONFIG.ui.combat()._onToggleDefeatedStatus(game.combat.combatants.get("${wolf.id}"))`);
  await expectState(gm, WOLF, { status: "dead" });
  expect(wolf.isDefeated).toBe(true);
  await api(gm, "undo", WOLF);
  expect(wolf.isDefeated).toBe(false);
  await wolf.actor!.toggleStatusEffect("unconscious");
  await expectState(gm, WOLF, { status: "out" });
  expect(wolf.isDefeated).toBe(true);
});

test("a compendium's actor, or a folder of them, joins the fight when dropped on the tracker", async ({ gm }) => {
  const foes = (await packed(gm, "foes")).filter(({ name }) => !gm.game.actors.getName(String(name))).slice(0, 4);
  const joined = () => gm.game.combat!.combatants.map(({ name }) => name);
  const names = [...joined(), ...foes.map(({ name }) => name)];
  await dropOnTracker(gm, { type: "Actor", uuid: foes[0]!.uuid });
  await eventually(() => expect(joined()).toEqual(names.slice(0, -3)));
  // `fromUuid` has to find it in some collection.
  gm.game.macros.set("folder", Object(folder("Actor", foes.slice(1))));
  await dropOnTracker(gm, { type: "Folder", uuid: "Macro.folder" });
  await eventually(() => expect(joined()).toEqual(names));
});

test.for([FIGHTER, WOLF, PARTY])("a compendium's folder of gear is dropped on %s", async (name, { gm }) => {
  const actor = gm.game.actors.getName(name)!;
  const gear = (await packed(gm, "gear"))
    .filter((item) => Reflect.get(item, "type") === "gear" && !actor.items.getName(String(item.name)))
    .slice(0, 3);
  const before = actor.items.map((item) => item.name);
  await Object(actor.sheet)._onDropFolder({}, folder("Item", gear));
  expect(actor.items.map((item) => item.name)).toEqual([...before, ...gear.map((item) => item.name)]);
});

test("a roll with no dialog is aimed at the targeted token", async ({ gm, one }) => {
  await callCombat(gm, "startCombat");
  const [stranger] = await placeTokens(gm, TROLL, [{}]);
  const wolf = one.game.actors.getName(WOLF)!.uuid;
  // The first token is not in the fight.
  for (const uuid of [stranger, wolf])
    await one.evaluate(`void game.user.targets.add({ actor: fromUuidSync("${uuid}") })`);
  await queueDice(one, 3, 4);
  await one.evaluate(`game.system.dialogs.roll(game.user.character.items.getName("Melee").uuid, { atOnce: true })`);
  expect(JSON.stringify(await lastEntry(one, FIGHTER))).toContain(wolf);
});
