import { cardText, drawCard, pressOnCard, readableChat } from "../../support/node/cards.ts";
import { fill, say, shown } from "../../support/node/dialogs.ts";
import {
  api,
  callOn,
  eventually,
  expect,
  FIGHTER,
  lastEntry,
  MAGE,
  ONE_CLICK,
  PARTY,
  placeTokens,
  refuses,
  roll,
  test,
  testIn,
  writes,
  type Client,
} from "../../support/node/index.ts";

const TWO_PARAGRAPHS = "The ice groans.\n\nNobody [b]moves.";

test("anyone narrates, and only its author or a GM takes it back", async ({ gm, one, two }) => {
  const id = await writes(ONE_CLICK, one, "narrate", TWO_PARAGRAPHS);
  expect((await drawCard(two, id)).querySelector(".ff-story")!.textContent).toBe(TWO_PARAGRAPHS);
  expect(await api(two, "text", id, "bbcode")).toMatch(/\n\nThe ice groans\.\n\nNobody ［b］moves\.$/);
  await refuses("undoAuthor", two, "undo", PARTY, id);
  await refuses("blank", one, "narrate", " ");
  await refuses("notOneOf", one, "narrate", "Hush", { mode: "loud" });
  await api(one, "undo", PARTY, id);
  const secret = await api(gm, "narrate", "The ferryman lies.", { mode: "gm" });
  expect(await cardText(two, secret)).toBe("Something hidden");
  expect(readableChat(two) + (await cardText(two, secret)) + (await api(gm, "recap", null))).not.toContain("ferryman");
  await api(gm, "reveal", secret);
  expect(await api(two, "recap", null)).toBe("Episode 1, so far\n\nThe ferryman lies.");
});

test("/narrate keeps the paragraphs of either chat box", async ({ one }) => {
  for (const [typed, text] of [
    ["<p>/narrate Snow &amp; wind.</p><p>Night.</p>", "Snow & wind.\n\nNight."],
    ["/Narrate Dawn.\nThaw.", "Dawn.\nThaw."],
  ] as const) {
    expect(await say(one, typed)).toBe(false);
    await eventually(async () => expect(await lastEntry(one, PARTY)).toMatchObject({ text }));
  }
});

test("a settled card asks its player for the story, and then shows it above the dice", async ({ gm, one, two }) => {
  const invites = async (client: Client, id: string) => !!(await drawCard(client, id)).querySelector(".ff-invitation");
  const id = await roll(one, FIGHTER, "Melee", [6, 6]);
  expect(await invites(one, id)).toBe(false);
  await api(one, "choose", id, "push");
  expect([await invites(one, id), await invites(two, id), await invites(gm, id)]).toEqual([true, false, false]);
  await api(one, "note", id, "A first draft.");
  await api(one, "note", id, TWO_PARAGRAPHS);
  expect(await invites(one, id)).toBe(false);
  expect((await drawCard(two, id)).querySelector(".ff-note:has(+ .ff-result)")!.textContent).toBe(TWO_PARAGRAPHS);
  const text = await api(two, "text", id);
  expect(text).toContain(TWO_PARAGRAPHS);
  expect(text).not.toContain("draft");
});

test("stakes come true once every answer has failed, and a hidden answer decides nothing", async ({ gm, one, two }) => {
  const answering = await api(gm, "request", "The ice cracks.", {
    members: [FIGHTER, MAGE],
    stakes: "The sledge sinks.",
  });
  const says = async (state: string) => {
    await eventually(async () => expect(await cardText(two, answering)).toContain(`${state}: The sledge sinks.`));
    expect(await api(gm, "text", answering)).toContain(`${state}: The sledge sinks.`);
  };
  await api(one, "choose", await roll(one, FIGHTER, "Melee", [6, 6], { answering }), "giveUp");
  await says("If nobody succeeds");
  const last = await roll(gm, MAGE, "Melee", [6, 6], { answering, mode: "self" });
  await api(gm, "choose", last, "push");
  await says("If nobody succeeds");
  await api(gm, "reveal", last);
  await says("Averted");
  await api(gm, "undo", MAGE, last);
  await api(gm, "close", answering);
  await says("It has come true");
  const episode = await api(gm, "closeEpisode", { lapse: true });
  expect(await api(two, "recap", episode)).toContain("“The ice cracks.” · It has come true: The sledge sinks.");
});

test("a link's stakes fill in the GM's request", async ({ gm }) => {
  await say(gm, "/check Melee -1 | The ice cracks. | The sledge sinks.");
  expect((await shown(gm, '[name="text"]')).value).toBe("The ice cracks.");
  expect((await shown(gm, '[name="stakes"]')).value).toBe("The sledge sinks.");
});

test("a recap tells an episode in order, and reads the same once it is closed", async ({ gm, one, two }) => {
  const opening = await api(gm, "narrate", TWO_PARAGRAPHS);
  await roll(one, FIGHTER, "Athletics", [3, 2]);
  await api(one, "note", await roll(one, FIGHTER, "Melee", [3, 4]), "I hook its knee.");
  await roll(one, FIGHTER, "Melee", [3, 4], { text: "A secret", mode: "gm" });
  await api(one, "undo", FIGHTER, await roll(one, FIGHTER, "Melee", [3, 4], { text: "A mistake" }));
  await api(one, "choose", await roll(one, FIGHTER, "Melee", [6, 6]), "twist", { text: "The rope snaps." });
  const [, ...told] = (await api(gm, "recap", null)).split("\n\n");
  expect(told).toEqual([
    "The ice groans.",
    "Nobody [b]moves.",
    `${FIGHTER}: Melee · Success`,
    "I hook its knee.",
    expect.stringContaining(`${FIGHTER}: Melee · Twist!`),
    "The rope snaps.",
  ]);
  const first = await api(gm, "closeEpisode", { title: "Thin ice" });
  await api(two, "narrate", "Spring.");
  const second = await api(gm, "closeEpisode", { title: "Thaw" });
  expect(await api(two, "recap", first)).toBe(["Thin ice", ...told].join("\n\n"));
  expect(await api(two, "recap", second, "markdown")).toMatch(/^\*\*Thaw\*\*\n\nTold by [^\n]+\n\nSpring\.$/);
  expect(await api(two, "recap", null)).toContain("nothing to tell");
  expect((await drawCard(two, opening)).querySelector(".ff-story")!.textContent).toBe(TWO_PARAGRAPHS);
  await refuses("unknownEpisode", two, "recap", "episode-9");
  await refuses("notOneOf", two, "recap", null, "html");
});

test("a recap tells a fight's posted round, its summary and its end", async ({ gm, one }) => {
  const combat = gm.game.combats.contents[0]!.id;
  await api(gm, "postRound", combat, { text: "The troll wades in." });
  await api(gm, "postRound", combat, { text: "The troll lumbers in." });
  await roll(one, FIGHTER, "Melee", [3, 4], { target: "Troll" });
  await api(gm, "resolveRound", combat);
  await api(gm, "endFight", combat);
  const text = await api(one, "recap", null);
  expect(text).toMatch(/Round 1\n\nThe troll lumbers in\.\n\nThreat.*Round 1 resolved.*Melee.*The fight is over/s);
  expect(text).not.toMatch(/wades|armour/);
});

test("a recap tells the tick that filled a public clock, also from the archive", async ({ gm, one }) => {
  for (const secret of [false, true]) {
    const id = await api(gm, "setClock", { name: secret ? "Treachery" : "The storm", size: 2, secret });
    for (const by of [1, 1]) await api(gm, "tick", id, by);
  }
  const told = /^[^\n]+\n\nThe storm \+1 · 2 of 2[^\n]+$/;
  expect(await api(gm, "recap", null)).toMatch(told);
  expect(await api(one, "recap", await api(gm, "closeEpisode"))).toMatch(told);
});

test("a recap tells what changed hands, and no offer that still waits", async ({ gm, one }) => {
  const items = ["Gem", "Tusk"].map((name) => ({ name, type: "gear" }));
  await gm.evaluate(`game.actors.getName("${FIGHTER}").createEmbeddedDocuments("Item", ${JSON.stringify(items)})`);
  await api(gm, "give", FIGHTER, PARTY, "Gem");
  await api(one, "give", FIGHTER, MAGE, "Tusk");
  for (const text of [await api(one, "recap", null), await api(one, "recap", await api(gm, "closeEpisode"))]) {
    expect(text).toContain("Gem");
    expect(text).not.toContain("Tusk");
  }
});

test("a recap is saved to one journal entry, with its words as text", async ({ gm, one }) => {
  await api(one, "narrate", "<img src=x> [[/r 1d6]]");
  const [uuid] = await Promise.all([api(gm, "saveRecap"), api(gm, "saveRecap")]);
  await api(one, "narrate", "Later.");
  expect(await api(gm, "saveRecap", await api(gm, "closeEpisode", { title: "Thin ice" }))).toBe(uuid);
  const saved = () =>
    one.evaluate(`game.journal.filter((each) => each.id.startsWith("ffRecap"))
      .map(({ name, pages }) => [name, ...pages.map(({ text }) => text.content)])`);
  await eventually(async () =>
    expect(await saved()).toEqual([["Thin ice", expect.stringMatching(/^(?!.*(<img|\[\[)).*1d6.*Later/)]]),
  );
  await refuses("gmOnly", one, "saveRecap");
});

async function news(client: Client) {
  await client.evaluate(`game.actors.find(({ type }) => type === "party").sheet.render({ force: true })`);
  const row = (await shown(client, ".ff-board")).querySelector('[data-section="news"] li p');
  return row?.textContent;
}

test("a returning player reads only what is new, across a close and on any device", async ({ table, gm, one }) => {
  await api(gm, "narrate", "Old snow.");
  await api(one, "narrate", "I sleep.");
  await api(gm, "narrate", "Wolves.");
  await api(gm, "closeEpisode", { title: "Thin ice" });
  await roll(gm, MAGE, "Melee", [3, 4], { text: "Fend them off" });
  await api(gm, "narrate", "A secret.", { mode: "gm" });
  const phone = await table.join("Player 1");
  expect(await news(phone)).toBe("the end of “Thin ice” and 1 roll");
  (await shown(phone, '[data-action="readNews"]')).click();
  const read = (await shown(phone, ".ff-dialog")).textContent;
  expect(read).toMatch(/Wolves.*Fend them off/s);
  expect(read).not.toMatch(/Old snow|I sleep|secret/);
  await fill(phone, "episode", "episode-1");
  await eventually(async () => expect((await shown(phone, ".ff-dialog")).textContent).toContain("Old snow"));
  await eventually(async () => expect(await news(one)).toBeUndefined());
  await api(gm, "narrate", "Dawn.");
  await eventually(async () => expect(await news(one)).toBe("1 passage of story"));
});

testIn({ game: "worldlines" })("a check takes a story, and its latest consequence is told", async ({ gm }) => {
  const { name } = gm.game.actors.find(({ type }) => type === "worldliner")!;
  const answering = await api(gm, "request", "", { members: [name], stakes: "The dock is sealed." });
  const id = await api(gm, "check", name, "Stealth", { td: 20, dice: [1], answering });
  expect(await cardText(gm, id)).toContain("Write what happened");
  await api(gm, "note", id, "I kick a crate.");
  await api(gm, "consequence", id, "Heard");
  await api(gm, "consequence", id, "Seen");
  expect(await api(gm, "text", answering)).toContain("Averted");
  await api(gm, "ruleCheck", id, { failure: true });
  const text = await api(gm, "recap", null);
  expect(text).toMatch(/It has come true: The dock is sealed.*Stealth · Failure\n\nI kick a crate.*Seen/s);
  expect(text).not.toContain("Heard");
});

test("a recap quotes a request in an answer only when another request has come between", async ({ gm }) => {
  const text = "The ice cracks.";
  const answering = await api(gm, "request", text, { members: [FIGHTER, MAGE] });
  await roll(gm, FIGHTER, "Athletics", [3, 2], { answering, text });
  await api(gm, "request", "A wolf leaps.");
  await roll(gm, MAGE, "Athletics", [3, 2], { answering, text });
  expect((await api(gm, "recap", null)).split("\n\n").slice(1)).toEqual([
    "“The ice cracks.”",
    `${FIGHTER}: Athletics · Success`,
    "“A wolf leaps.”",
    expect.stringContaining(`${MAGE}: Athletics · “The ice cracks.”`),
  ]);
});

test("a closed episode keeps the story of a character who is restored from a backup, or deleted", async ({
  gm,
  two,
}) => {
  const failed = await roll(gm, MAGE, "Melee", [6, 6]);
  const backup = JSON.stringify(gm.game.actors.getName(MAGE));
  await api(gm, "note", await roll(gm, FIGHTER, "Melee", [3, 4]), "I hold the gate.");
  await api(gm, "choose", failed, "twist", { text: "The rope snaps." });
  const episode = await api(gm, "closeEpisode");
  await api(gm, "closeEpisode", { title: "Between" });
  await api(gm, "closeEpisode", { title: "Later", lapse: true });
  const told = await api(two, "recap", episode);
  expect(told).toMatch(/The rope snaps.*I hold the gate/s);
  await callOn(gm, MAGE, "importFromJSON", backup);
  await callOn(gm, FIGHTER, "delete");
  expect(await api(two, "recap", episode)).toBe(told);
});

testIn({ game: "worldlines" })("a check keeps its token's name once the token is gone", async ({ gm, one }) => {
  await placeTokens(gm, "Raider captain", [{ actorLink: true, name: "Old wmoan" }]);
  await gm.evaluate("game.combats.contents[0].delete().then(Boolean)");
  const id = await api(gm, "check", "Raider captain", "charisma", { text: "Sells an apple", mode: "public" });
  await gm.evaluate(`game.scenes.contents[0].tokens.contents[0].update({ name: "Old woman" }).then(Boolean)`);
  expect(await api(one, "text", id)).toContain("Old woman");
  await api(gm, "note", id, "She grins.");
  await gm.evaluate("game.scenes.contents[0].delete().then(Boolean)");
  await api(gm, "note", id, "She cackles.");
  expect(readableChat(one)).not.toContain("Raider");
  for (const text of [await api(one, "recap", null), await api(one, "text", id), await cardText(one, id)])
    expect([text.includes("Old woman"), text.includes("Raider")]).toEqual([true, false]);
});

test("just after a close, the board's recap opens at that episode", async ({ gm }) => {
  await api(gm, "narrate", "The ice groans.");
  await api(gm, "closeEpisode", { title: "Thin ice" });
  await gm.evaluate(`game.actors.getName("${PARTY}").sheet.render(true)`);
  (await shown(gm, '[data-action="recap"]')).click();
  const dialog = await shown(gm, ".ff-dialog");
  await eventually(() => expect(dialog.textContent).toContain("The ice groans."));
});

test("a story's paragraphs come back unchanged in its dialog", async ({ one }) => {
  const id = await roll(one, FIGHTER, "Melee", [3, 4]);
  await api(one, "note", id, TWO_PARAGRAPHS);
  await pressOnCard(one, id, "note");
  expect((await shown(one, ".ff-dialog textarea")).value).toBe(TWO_PARAGRAPHS);
});

test("a recap tells where the party rested, and names nobody who has yet to join", async ({ one }) => {
  await api(one, "partyRest", "short", { text: "Under the sledge" });
  expect(await api(one, "recap", null)).toBe("Episode 1, so far\n\nThe party takes a short rest · “Under the sledge”");
});
