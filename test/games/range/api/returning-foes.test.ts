import { fill, pressOnTracker, shown, submit } from "../../../support/node/dialogs.ts";
import {
  api,
  callOn,
  checksOptions,
  eventually,
  expect,
  expectState,
  FIGHTER,
  holdBroadcasts,
  kinds,
  lastEntry,
  PARTY,
  refuses,
  test,
  writes,
  type Client,
} from "../../../support/node/index.ts";
import { attack, callCombat, fightId, TROLL, WOLF } from "../macros.ts";

const actor = ({ game }: Client, name: string) => game.actors.getName(name)!;
const isFleeing = (client: Client, name: string): boolean => Object(actor(client, name).system).now.fleeing;

/** Ends a fight in which the troll loses its armour and flees, and the wolf falls. Resolves to the aftermath's id. */
async function rout(gm: Client) {
  await callCombat(gm, "startCombat");
  await attack(gm, FIGHTER, "Melee", TROLL);
  await attack(gm, "Sample scout", "Ranged", WOLF);
  return api(gm, "endFight", await fightId(gm), { flee: [TROLL] });
}

test("addToFight adds a foe as it was, unless it is to be fresh", async ({ gm }) => {
  await rout(gm);
  await checksOptions(gm, "addToFight", [TROLL], null);
  await refuses("notFlag", gm, "addToFight", [TROLL], null, { fresh: "yes" });
  await refuses("noActor", gm, "addToFight", [TROLL], null, { fresh: ["Nobody"] });
  await api(gm, "addToFight", [TROLL, WOLF, FIGHTER], null, { fresh: [TROLL, FIGHTER] });
  await expectState(gm, TROLL, { armour: 1, status: "fighting" });
  expect(isFleeing(gm, TROLL)).toBe(false);
  await expectState(gm, WOLF, { status: "out" });
  await api(gm, "undo", TROLL);
  await expectState(gm, TROLL, { armour: 0 });
  expect(isFleeing(gm, TROLL)).toBe(true);

  await callCombat(gm, "delete");
  await api(gm, "addToFight", [WOLF], null, { fresh: true });
  await expectState(gm, WOLF, { status: "fighting" });
  expect([...actor(gm, WOLF).statuses]).toEqual([]);
});

test("startFresh counts once, and leaves a foe with all the armour that its sheet gives", async ({
  table,
  gm,
  one,
}) => {
  await rout(gm);
  await refuses("notOwner", one, "startFresh", TROLL);
  const tab = await table.join("Gamemaster");
  const catchUp = holdBroadcasts(table, gm, tab);
  await Promise.all([api(gm, "startFresh", TROLL), api(tab, "startFresh", TROLL)]);
  await catchUp();
  await writes([], gm, "startFresh", TROLL);
  expect(await kinds(gm, TROLL)).toEqual(["release", "edit"]);
  await expectState(gm, TROLL, { armour: 1 });
  await callOn(gm, TROLL, "update", { "system.armour": 3 });
  await expectState(gm, TROLL, { armour: 3 });
});

test("the dialog asks about each foe that fled or fell", async ({ gm }) => {
  await rout(gm);
  await api(gm, "addToFight", [FIGHTER]);
  await pressOnTracker(gm, "addCombatants");
  for (const name of [TROLL, WOLF]) {
    const box = await shown(gm, `.ff-dialog [name="${actor(gm, name).uuid}"]`);
    box.checked = true;
    await fill(gm, box.name, "on");
    await shown(gm, `[name="fresh ${box.name}"]`);
  }
  expect((await shown(gm, ".ff-dialog")).textContent).toContain("left it so: Fleeing · armour 0");
  await fill(gm, `fresh ${actor(gm, TROLL).uuid}`, "no");
  await submit(gm);
  await expectState(gm, WOLF, { status: "fighting" });
  expect(isFleeing(gm, TROLL)).toBe(true);
});

test("a combatant that Foundry adds is asked about too", async ({ gm }) => {
  await rout(gm);
  await api(gm, "addToFight", [TROLL]);
  await callCombat(gm, "createEmbeddedDocuments", "Combatant", [{ actorId: actor(gm, WOLF).id }]);
  expect((await shown(gm, ".ff-dialog")).textContent).toContain("How does Wolf join this fight?");
  await submit(gm);
  await expectState(gm, WOLF, { status: "fighting" });
  expect(await gm.evaluate(() => document.querySelectorAll(".ff-dialog").length)).toBe(0);
});

test("a compendium's foe that is added again is numbered", async ({ gm, one }) => {
  const { uuid } = gm.game.packs.get("fail-forward.foes")!.index.getName("Grey Wolf")!;
  await api(gm, "addToFight", [uuid]);
  await api(gm, "addToFight", [uuid, uuid]);
  const added = one.game.combat!.combatants.contents.slice(-3);
  expect(added.map(({ name }) => name)).toEqual(["Grey Wolf", "Grey Wolf 2", "Grey Wolf 3"]);
  expect(Object(added[2]!.actor).prototypeToken.name).toBe("Grey Wolf 3");
});

test("a survivor's fate is on its sheet and in its History, though no GM was there", async ({ table, gm, one }) => {
  const aftermath = await rout(gm);
  await gm.close();
  await api(one, "decideFate", aftermath, WOLF, "spare");
  await api(one, "undo", PARTY);
  expect(await kinds(one, WOLF)).toEqual(["release"]);
  await api(one, "decideFate", aftermath, WOLF, "question");
  expect(await lastEntry(one, WOLF)).toMatchObject({ kind: "fate", fate: "question" });

  const back = await table.join("Gamemaster");
  const sheet = actor(back, WOLF).sheet!;
  Object(sheet).tabGroups.primary = "history";
  await sheet.render({ force: true });
  expect((await shown(back, ".ff-history li")).textContent).toContain("Round 1 resolved");
  expect((await shown(back, ".ff-history li:first-child")).textContent).toContain("Wolf is questioned");
  expect((await shown(back, ".ff-identity")).textContent).toContain("Questioned");

  await api(back, "closeEpisode", { title: "Winter" });
  await eventually(() => expect(sheet.element.querySelector(".ff-history")).toBeNull());
  expect(await api(back, "archive", WOLF)).toMatchObject([{ kind: "release" }, { kind: "fate", fate: "question" }]);
  expect((await shown(back, ".ff-identity")).textContent).toContain("Questioned");
});
