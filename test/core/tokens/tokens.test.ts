import type { Hooks as HookRegistry } from "../../../practice/client/hooks.ts";
import type * as globals from "../../../practice/client/globals.ts";
import { WOLF } from "../../games/range/macros.ts";
import { SOLDIER } from "../../games/worldlines/macros.ts";
import { cardText } from "../../support/node/cards.ts";
import { fill, submit } from "../../support/node/dialogs.ts";
import {
  api,
  expect,
  expectState,
  FIGHTER,
  kinds,
  PARTY,
  placeTokens,
  refuses,
  roll,
  test,
  testIn,
  warns,
  wound,
  type Client,
} from "../../support/node/index.ts";
import { historyLines } from "./effects.ts";

declare const Hooks: typeof HookRegistry;

declare const { CONFIG, game, getDocumentClass }: typeof globals;

const worldlines = testIn({ game: "worldlines" });

function actor({ game }: Client, name: string) {
  return game.actors.getName(name)!;
}

function icons(client: Client, name: string) {
  return actor(client, name).effects.map((effect) => effect.name);
}

function create(gm: Client, data: Record<string, unknown>) {
  return gm.evaluate(async (data) => (await getDocumentClass("Actor").create(data))!.prototypeToken.toObject(), data);
}

test("a new character's token sees and shows its bars, unless it was given other settings", async ({ gm }) => {
  const played = { actorLink: true, sight: { enabled: true }, displayBars: 40, appendNumber: false };
  expect(await create(gm, { name: "A", type: "adventurer" })).toMatchObject(played);
  expect(await create(gm, { name: "B", type: "worldliner" })).toMatchObject(played);
  const npc = await create(gm, { name: "C", type: "worldliner", system: { npc: true } });
  expect(npc).toMatchObject({ actorLink: false, sight: { enabled: false }, displayBars: 40, appendNumber: true });
  const prototypeToken = { sight: { enabled: false }, displayBars: 0 };
  expect(await create(gm, { name: "D", type: "adventurer", prototypeToken })).toMatchObject(prototypeToken);
});

test("the compendia's actors have the same tokens", async ({ gm }) => {
  const played = { actorLink: true, sight: { enabled: true }, displayBars: 40 };
  const packs = {
    adventurers: played,
    worldliners: played,
    foes: { appendNumber: true },
    opponents: { appendNumber: true, displayBars: 40 },
  };
  for (const [name, token] of Object.entries(packs)) {
    const actors = await gm.game.packs.get(`fail-forward.${name}`)!.getDocuments();
    expect(actors.length).toBeGreaterThan(0);
    for (const each of actors) expect(each.toObject().prototypeToken, name).toMatchObject(token);
  }
});

test("three wolves are numbered", async ({ gm }) => {
  const names = await gm.evaluate(async (name) => {
    const scene = (await getDocumentClass("Scene").create({ name: "Pass", active: true }))!;
    for (let count = 0; count < 3; count++)
      await scene.createEmbeddedDocuments("Token", [(await game.actors.getName(name)!.getTokenDocument()).toObject()]);
    return scene.tokens.map((token) => token.name);
  }, WOLF);
  expect(names).toEqual(["Wolf (1)", "Wolf (2)", "Wolf (3)"]);
});

test("a new name reaches the prototype token and the next message, but not a disguise", async ({ gm }) => {
  await actor(gm, FIGHTER).update({ name: "Brand" });
  expect(actor(gm, "Brand").prototypeToken.name).toBe("Brand");
  await roll(gm, "Brand");
  expect(gm.game.messages.contents.at(-1)!.speaker).toMatchObject({ alias: "Brand" });
  await actor(gm, WOLF).update({ "prototypeToken.name": "Dog" });
  await actor(gm, WOLF).update({ name: "Werewolf" });
  expect(actor(gm, "Werewolf").prototypeToken.name).toBe("Dog");
});

test("the HUD offers only statuses that mean something", async ({ gm }) => {
  const ids = await gm.evaluate(() => CONFIG.statusEffects.map(({ id }) => id));
  expect(ids).toEqual(["wounded", "unconscious", "dead", "down", "status"]);
});

test("a foe's icon on the HUD is its status, on that token alone, and can be undone", async ({ gm }) => {
  const [first = "", second = ""] = await placeTokens(gm, WOLF, [{}, {}]);
  const wolf = gm.game.scenes.contents.at(-1)!.tokens.contents[0]!.actor!;
  await wolf.toggleStatusEffect("unconscious");
  await expectState(gm, first, { status: "out" });
  await wolf.toggleStatusEffect("dead", { overlay: true });
  await expectState(gm, first, { status: "dead" });
  await expectState(gm, second, { status: "fighting" });
  expect([...wolf.statuses]).toEqual(["dead"]);
  await api(gm, "undo", first);
  expect([...wolf.statuses]).toEqual(["unconscious"]);
  await wolf.toggleStatusEffect("unconscious");
  await expectState(gm, first, { status: "fighting" });
  expect(wolf.effects.size).toBe(0);
});

test("the icon Wounded follows the sheet, and the HUD says why it cannot switch it", async ({ one }) => {
  const toggle = (id: string) => () => actor(one, FIGHTER).toggleStatusEffect(id);
  await warns("iconFollowsSheet", one, toggle("wounded"));
  await warns("iconFollowsSheet", one, toggle("dead"));
  await wound(one, FIGHTER, "Melee");
  expect(icons(one, FIGHTER)).toEqual(["Wounded"]);
  await warns("iconFollowsSheet", one, toggle("wounded"));
  const history = await api<{ key: string; kind: string }[]>(one, "history", FIGHTER);
  await api(one, "undo", FIGHTER, history.findLast(({ kind }) => kind === "roll")!.key);
  expect(icons(one, FIGHTER)).toEqual([]);
});

worldlines("Down and each status are icons, both ways", async ({ gm, one }) => {
  const toggle = (id: string) => actor(one, SOLDIER).toggleStatusEffect(id);
  await actor(gm, SOLDIER).update({ "system.health.max": 10 });
  await api(one, "addStatus", SOLDIER, "Pinned");
  await api(one, "addStatus", SOLDIER, "Dazed");
  await toggle("down");
  await expectState(one, SOLDIER, { down: true });
  expect(icons(one, SOLDIER)).toEqual(["Pinned", "Dazed", "Down"]);
  await warns("iconFollowsSheet", one, () => toggle("down"));
  await api(one, "undo", SOLDIER);
  await toggle("status");
  await expectState(one, SOLDIER, { down: false, statuses: [] });
  expect(icons(one, SOLDIER)).toEqual([]);
  await toggle("status");
  await fill(one, "text", "Hidden");
  await submit(one);
  expect(icons(one, SOLDIER)).toEqual(["Hidden"]);
});

test("Reveal to Everyone is our Reveal, and Make Private is refused", async ({ gm, one, two }) => {
  const id = await roll(one, FIGHTER, "Melee", [6, 4], { mode: "blind" });
  await refuses("hidden", two, "action", id);
  const hidden = gm.game.messages.contents.at(-1)!;
  await hidden.update({ whisper: [], blind: false });
  expect((await kinds(gm, FIGHTER)).at(-1)).toBe("reveal");
  expect(await cardText(two, id)).toContain("Melee");
  const open = gm.game.messages.contents.at(-1)!;
  expect(open.whisper).toEqual([]);
  await warns("alreadySeen", gm, () => open.update({ whisper: [gm.game.user.id], blind: false }));
});

test("a folder that holds the party is not deleted with its contents", async ({ gm }) => {
  Object.assign(actor(gm, PARTY), { folder: { id: "inner", ancestors: [{ id: "outer" }] } });
  const allows = (id: string, deleteContents: boolean) =>
    gm.evaluate(({ id, deleteContents }) => Hooks.call("preDeleteFolder", { id }, { deleteContents }), {
      id,
      deleteContents,
    });
  await warns("keepParty", gm, async () => expect(await allows("outer", true)).toBe(false));
  expect([await allows("outer", false), await allows("other", true)]).toEqual([true, true]);
});

test("an untranslated phrase takes English's plural forms", async ({ one }) => {
  const { i18n } = one.game;
  Object.assign(i18n, { lang: "ja", _fallback: i18n.translations, translations: {} });
  await api(one, "setEffect", FIGHTER, { name: "Haste", bonus: 1, rounds: 1 });
  expect((await historyLines(one, FIGHTER)).at(-1)).toMatch(/1 round\b/);
});
