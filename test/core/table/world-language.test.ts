import { fill, shown, submit } from "../../support/node/dialogs.ts";
import { api, eventually, expect, items, test, testIn, type Client } from "../../support/node/index.ts";

/** Gives a client a language in which each string is the English one after a mark. */
const speak = (client: Client, mark: string) =>
  client.evaluate(`(() => {
    const english = game.i18n._fallback.FF ? game.i18n._fallback : game.i18n.translations;
    const translations = JSON.parse(JSON.stringify(english), (_, text) => typeof text === "string" ? "${mark}" + text : text);
    Object.assign(game.i18n, { translations, _fallback: english });
  })()`);

/** Rejoins in such a language. */
async function returnSpeaking(gm: Client, mark: string) {
  const strings = JSON.parse(JSON.stringify(gm.game.i18n.translations), (_, text) =>
    typeof text === "string" ? mark + text : text,
  );
  await gm.close();
  await gm.start({ "core.language": "en-XA", "practice.languages": { "en-XA": strings } });
}

const skillNames = async (client: Client, actor: string) =>
  (await items(client, actor)).filter(({ type }) => /skill|expertise/.test(type)).map(({ name }) => name);

const blank = (client: Client, type: string) => client.evaluate(`Actor.create({ name: "Blank", type: "${type}" })`);

testIn({ empty: true })("adventurers get the names of the GM who set the world up", async ({ table, gm }) => {
  await returnSpeaking(gm, "GM:");
  await eventually(() =>
    expect(gm.game.settings.get("fail-forward", "names")).toMatchObject({ Skill: { lore: "GM:Lore" } }),
  );
  await blank(gm, "adventurer");
  // Now that there is a character, another language changes nothing.
  const other = await table.join("Gamemaster");
  await speak(other, "Other:");
  await other.evaluate(`Actor.create({ name: "Second", type: "adventurer" })`);
  await api(other, "takeReadyMade", "The Caravan Guard", { name: "Taken" });
  await other.evaluate(`game.messages.contents[0].renderHTML().then((html) => document.body.append(html))`);
  (await shown(other, '[data-action="make"]')).click();
  (await shown(other, '.ff-dialog [data-action="random"]')).click();
  await fill(other, "name", "Guided");
  await submit(other);
  for (const actor of ["Second", "Taken", "Guided"]) {
    const names = await skillNames(other, actor);
    expect(
      names.filter((name) => name.startsWith("GM:")),
      actor,
    ).toHaveLength(16);
    expect(other.game.actors.getName(actor)!.system, actor).toMatchObject({
      groups: [{ name: "GM:Physical", wound: "GM:Injured" }, { wound: "GM:Distracted" }, { wound: "GM:Reputation" }],
    });
  }
});

testIn({ empty: true, game: "worldlines" })("so do worldliners", async ({ gm }) => {
  await returnSpeaking(gm, "GM:");
  await eventually(() =>
    expect(gm.game.settings.get("fail-forward", "names")).toMatchObject({ Skill: { lore: "GM:Lore" } }),
  );
  await speak(gm, "Other:");
  await blank(gm, "worldliner");
  await api(gm, "takeReadyMade", "The Veteran", { name: "Taken" });
  await api(gm, "createWorldliner", { name: "Guided" });
  for (const actor of ["Blank", "Taken", "Guided"])
    expect(
      (await skillNames(gm, actor)).filter((name) => name.startsWith("GM:")),
      actor,
    ).toHaveLength(15);
});

test("a world from before it kept any names is English", async ({ gm }) => {
  await speak(gm, "Other:");
  await blank(gm, "adventurer");
  expect(await skillNames(gm, "Blank")).toContain("Melee");
});
