import type { Hooks } from "../../../practice/client/hooks.ts";
import {
  api,
  callOn,
  eventually,
  expect,
  FIGHTER,
  MAGE,
  ONE_CLICK,
  PARTY,
  roll,
  test,
  warns,
  writesOf,
  type Client,
} from "../../support/node/index.ts";

// Refusals that no API call gives: the user meets them as notifications.

const say = (client: Client, text: string) => () => client.evaluate(`Hooks.call("chatMessage", null, "${text}", {})`);

/** The button with this text or label, once it has been drawn. */
function drawn(client: Client, name: string) {
  return eventually(async () => {
    const buttons = await client.evaluate(() => [...document.querySelectorAll("button")]);
    const found = buttons.find((each) => (each.getAttribute("aria-label") ?? each.textContent).trim().startsWith(name));
    if (!found) throw new Error(`There is no button “${name}”.`);
    return found;
  });
}

const showLastMessage = (client: Client) =>
  client.evaluate("game.messages.contents.at(-1).renderHTML().then((html) => document.body.append(html))");

test("/check needs a character, a skill, and terms of that character's game", async ({ gm, one }) => {
  await warns("noCheckText", one, say(one, "/check"));
  await warns("unknownTerm", one, say(one, "/check Melee +1 bravely"));
  await warns("rangeTerms", one, say(one, "/check Melee td 8"));
  await callOn(gm, FIGHTER, "delete");
  await warns("noCharacter", one, say(one, "/check Melee"));
});

test("dialogs.roll rolls a skill at once, and says when it is gone", async ({ one }) => {
  const skill = one.game.actors.getName(FIGHTER)!.items.getName("Melee")!;
  const rolling = () => one.evaluate(`game.system.dialogs.roll("${skill.uuid}", { atOnce: true })`);
  expect(await writesOf(one, rolling)).toEqual(ONE_CLICK);
  await skill.delete();
  await warns("skillGone", one, rolling);
});

test("the party cannot be deleted, or made twice", async ({ gm }) => {
  await warns("keepParty", gm, () => callOn(gm, PARTY, "delete"));
  await warns("oneParty", gm, () => gm.evaluate(`Actor.create({ name: "Another", type: "party" })`));
});

test("a sheet takes no item of the other game", async ({ gm }) => {
  const item = `new CONFIG.Item.documentClass({ name: "Scope", type: "equipment" })`;
  await warns("wrongItem", gm, () =>
    gm.evaluate(`game.actors.getName("${FIGHTER}").sheet._onDropItem(new Event("drop"), ${item})`),
  );
});

test("the skill editor keeps a group that has skills", async ({ one }) => {
  await one.game.actors.getName(FIGHTER)!.sheet!.render({ force: true });
  (await drawn(one, "Edit skills and groups")).click();
  await warns("groupInUse", one, async () => (await drawn(one, "Remove Social")).click());
});

test("Help, pressed just as one's character is taken away, says so", async ({ gm, two }) => {
  await roll(gm);
  await showLastMessage(two);
  const help = await drawn(two, "Help");
  const hooks = await two.evaluate<typeof Hooks>("Hooks");
  hooks.once("deleteActor", () => help.click());
  await warns("noHelper", two, () => callOn(gm, MAGE, "delete"));
});

test("an emptied table of prompts suggests nothing", async ({ gm }) => {
  const prompts = gm.game.packs.get("fail-forward.prompts")!;
  const copy = (await gm.game.tables.importFromCompendium(prompts, "ffCorruption0000"))!;
  await copy.deleteEmbeddedDocuments("TableResult", [...copy.getEmbeddedCollection("TableResult").keys()]);
  await api(gm, "set", FIGHTER, { corruption: 13 });
  await roll(gm);
  await showLastMessage(gm);
  await warns("noPrompts", gm, async () => (await drawn(gm, "Suggest how it shows")).click());
});
