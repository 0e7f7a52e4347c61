import { PICKS } from "../../games/range/macros.ts";
import {
  api,
  callOn,
  describe,
  eventually,
  expect,
  expectState,
  FIGHTER,
  grant,
  holdBroadcasts,
  items,
  kinds,
  lastEntry,
  placeTokens,
  refuses,
  roll,
  source,
  state,
  test,
  testIn,
  warns,
  writesOf,
  type Client,
} from "../../support/node/index.ts";

/** A character's sheet on one client, as its user works it. */
async function sheetOf(client: Client, actor: string) {
  const sheet = `(game.actors.getName("${actor}") ?? fromUuidSync("${actor}")).sheet`;
  const element = await client.evaluate<HTMLElement>(`${sheet}.render({ force: true }).then(({ element }) => element)`);
  const page = element.ownerDocument;
  const find = <Found extends HTMLElement>(selector: string) =>
    eventually(() => page.querySelector<Found>(selector) ?? expect.unreachable(selector));
  const fire = (target: HTMLElement, type: string) =>
    target.dispatchEvent(new page.defaultView!.Event(type, { bubbles: true, cancelable: true }));
  const input = (label: string) => find<HTMLInputElement>(`[aria-label="${label}"]`);
  return {
    find,
    input,
    async click(selector: string) {
      await eventually(async () => expect((await find(selector)).ariaBusy).toBeFalsy());
      (await find(selector)).click();
    },
    async type(box: string | HTMLElement, value: string) {
      const target = typeof box === "string" ? await input(box) : (box as HTMLInputElement);
      target.value = value;
      for (const type of ["input", "change"]) fire(target, type);
    },
    async submit() {
      fire(await find("form.ff-dialog"), "submit");
    },
    closed: () => eventually(() => expect(page.querySelector("form.ff-dialog")).toBeNull()),
    /** `item` is a script that gives the item. */
    drop: (item: string) => client.evaluate(`(async () => void (await ${sheet}._onDropItem({}, await ${item})))()`),
    async rows() {
      await client.evaluate(`${sheet}.render({ tab: "history" }).then(() => {})`);
      const rows = [...element.querySelectorAll(".ff-history li p:first-child")];
      return rows.map(({ textContent }) => textContent?.replace("Edited by hand · ", ""));
    },
  };
}

const packed = (pack: string, name: string) =>
  `fromUuid(game.packs.get("fail-forward.${pack}").index.getName("${name}").uuid)`;
const loose = (data: object) => `new CONFIG.Item.documentClass(${JSON.stringify(data)})`;
const named = async (client: Client, name: string, actor = FIGHTER) =>
  (await items(client, actor)).filter((item) => item.name === name);
const has = (client: Client, name: string, system: object, actor = FIGHTER) =>
  eventually(async () => expect(await named(client, name, actor)).toMatchObject([{ system }]));

test("deleted gear comes back with its id and its wear, and chat is not told", async ({ one }) => {
  const sheet = await sheetOf(one, FIGHTER);
  await api(one, "set", FIGHTER, { wear: { "Good axe": 2 } });
  const [axe] = await named(one, "Good axe");
  await sheet.click('.ff-gear [data-action="deleteItem"]');
  await sheet.submit();
  await sheet.closed();
  expect(await named(one, "Good axe")).toEqual([]);
  expect(await sheet.rows()).toEqual(["Deleted Good axe", "Good axe wear → 2"]);

  expect(await writesOf(one, () => api(one, "undo", FIGHTER))).toEqual(["create Item", "update Actor"]);
  await has(one, "Good axe", axe!.system);
  expect(one.game.actors.getName(FIGHTER)!.items.get(axe!._id)!.system).toMatchObject({ wear: { value: 2 } });
  expect(one.game.messages.size).toBe(0);
});

test("undoing an edit restores only its field, and waits for a later edit of that field", async ({ one }) => {
  const sheet = await sheetOf(one, FIGHTER);
  await sheet.click('.ff-gear [data-action="openItem"]');
  const limit = () => sheet.find('.ff-item [name="system.wear.max"]');
  await sheet.type(await limit(), "10");
  await has(one, "Good axe", { wear: { max: 10 } });
  const first = await lastEntry(one, FIGHTER);
  await sheet.type(await limit(), "+5");
  await has(one, "Good axe", { wear: { max: 15 } });
  await callOn(one, [FIGHTER, "Good axe"], "update", { "system.quality": "plain" });
  expect(await sheet.rows()).toEqual(["Good axe: Breaks at wear → 15", "Good axe: Breaks at wear → 10"]);

  expect(await refuses("undoBlocked", one, "undo", FIGHTER, first.id)).toContain("Breaks at wear → 15");
  for (const max of [10, 3]) {
    await api(one, "undo", FIGHTER);
    await has(one, "Good axe", { wear: { max }, quality: "plain" });
  }
});

test("an item's own sheet records its name and its choices", async ({ one }) => {
  const sheet = await sheetOf(one, FIGHTER);
  await sheet.click('[data-action="createItem"][data-value="gear"]');
  await sheet.type(await sheet.find('.ff-item [name="name"]'), "Rope");
  await sheet.type(await sheet.find('.ff-item [name="system.quality"]'), "good");
  await has(one, "Rope", { quality: "good" });
  expect(await sheet.rows()).toEqual(["Rope: Quality → Good +1", "New gear renamed Rope", "Added New gear"]);
  for (let edits = 3; edits > 0; edits--) await api(one, "undo", FIGHTER);
  expect([...(await named(one, "Rope")), ...(await named(one, "New gear"))]).toEqual([]);
});

test("a description that someone else has saved meanwhile is replaced only when asked, and can come back", async ({
  gm,
  one,
}) => {
  const sheet = await sheetOf(one, FIGHTER);
  await sheet.click(`[data-action="openItem"][data-value="${(await named(one, "Good axe"))[0]!._id}"]`);
  const editor = await sheet.find<HTMLElement & { open: boolean; value: string }>(".ff-item prose-mirror");
  editor.open = true;
  await callOn(gm, [FIGHTER, "Good axe"], "update", { "system.description": "<p>Cursed</p>" });
  await warns("textCrossed", one, async () => (editor.value = "<p>Notched</p>"));
  await sheet.click('[data-action="saveText"]');
  await has(gm, "Good axe", { description: "<p>Notched</p>" });
  await api(one, "undo", FIGHTER);
  await has(gm, "Good axe", { description: "<p>Cursed</p>" });
});

test("a dropped skill is not taken back from under a roll", async ({ one }) => {
  const sheet = await sheetOf(one, FIGHTER);
  await sheet.drop(loose({ name: "Riding", type: "skill" }));
  const added = await lastEntry(one, FIGHTER);
  const id = await roll(one, FIGHTER, "Riding", [6, 6]);
  expect(await refuses("undoBlocked", one, "undo", FIGHTER, added.id)).toContain("Riding 6 + 6");
  for (const each of [id, added.id]) await api(one, "undo", FIGHTER, each);
  expect((await state(one, FIGHTER)).skills).not.toHaveProperty("Riding");
});

test("one save of the skill editor is one row, and its undo makes no two skills of one name", async ({ one }) => {
  const sheet = await sheetOf(one, FIGHTER);
  const before = await state(one, FIGHTER);
  await sheet.click('[data-action="editSkills"]');
  await sheet.submit();
  await sheet.closed();
  expect(await kinds(one, FIGHTER)).toEqual([]);

  await sheet.click('[data-action="editSkills"]');
  await sheet.type(await sheet.find('.ff-dialog [value="Melee"]'), "Axes");
  await sheet.click('[aria-label="Remove Stealth"]');
  await sheet.submit();
  await sheet.closed();
  expect(await sheet.rows()).toEqual(["Melee renamed Axes · Deleted Stealth"]);
  await callOn(one, FIGHTER, "createEmbeddedDocuments", "Item", [{ name: "stealth", type: "skill" }]);
  await refuses("hasSkill", one, "undo", FIGHTER);
  await callOn(one, [FIGHTER, "stealth"], "delete");
  await api(one, "undo", FIGHTER);
  expect(await state(one, FIGHTER)).toEqual(before);
});

test("a second race replaces the first one's trait, after a question", async ({ gm }) => {
  const uuid = await api(gm, "takeReadyMade", "The Caravan Guard", { name: "Guard" });
  const traits = async () =>
    (await items(gm, "Guard")).flatMap(({ type, name }) => (type === "trait" ? [name] : [])).sort();
  const giftOf = (race: string) => gm.evaluate<string>(`${packed("origins", race)}.then(({ system }) => system.gift)`);
  const [before, sheet] = [await traits(), await sheetOf(gm, uuid)];
  for (const [from, to] of [
    ["Dwarf", "Elf"],
    ["Elf", "Dwarf"],
  ] as const) {
    const held = await traits();
    expect(await writesOf(gm, () => sheet.drop(packed("origins", to)))).toEqual([]);
    const [old, gift] = [await giftOf(from), await giftOf(to)];
    expect((await sheet.find(".ff-dialog")).textContent).toContain(`Taking ${to} removes ${old}`);
    await sheet.submit();
    await sheet.closed();
    expect(await traits()).toEqual(held.map((name) => (name === old ? gift : name)).sort());
    expect((await sheet.rows())[0]).toBe(`Race → ${to} · Added ${gift} · Deleted ${old}`);
  }
  await api(gm, "undo", uuid);
  expect((await source(gm, "Guard")).system).toMatchObject({ race: "Elf" });
  await api(gm, "undo", uuid);
  expect(await traits()).toEqual(before);
});

for (const when of ["before", "after"] as const) {
  for (const nth of [1, 2]) {
    test(`a delete and its undo, each cut ${when} write ${nth} and pressed again, count once`, async ({
      table,
      one,
    }) => {
      table.allowErrors(/connection/);
      const sheet = await sheetOf(one, FIGHTER);
      await sheet.click('.ff-gear [data-action="deleteItem"]');
      void one.link.cutAtWrite(nth, when);
      await sheet.submit();
      await eventually(async () => expect((await sheet.find(".ff-dialog .ff-problem")).textContent).toMatch(/conn/));
      await one.ready();
      await sheet.submit();
      await sheet.closed();
      expect([await kinds(one, FIGHTER), await named(one, "Good axe")]).toEqual([["sheetEdit"], []]);

      const { id } = await lastEntry(one, FIGHTER);
      void one.link.cutAtWrite(nth, when);
      await expect(api(one, "undo", FIGHTER, id)).rejects.toThrow("connection");
      await one.ready();
      await api(one, "undo", FIGHTER, id);
      expect(await kinds(one, FIGHTER)).toEqual([]);
      await has(one, "Good axe", { quality: "good" });
    });
  }
}

test("a drop that is cut between its entry and its item is finished by dropping again", async ({ table, one }) => {
  table.allowErrors(/connection/);
  const sheet = await sheetOf(one, FIGHTER);
  void one.link.cutAtWrite(2, "before");
  await sheet.drop(loose({ name: "Rope", type: "gear" }));
  await one.ready();
  await sheet.drop(loose({ name: "Rope", type: "gear" }));
  await has(one, "Rope", {});
  expect(await sheet.rows()).toEqual(["Added Rope"]);
});

test("two tabs that delete one item leave one row", async ({ table, one }) => {
  table.allowErrors(/does not exist/);
  const stale = await table.join("Player 1");
  const catchUp = holdBroadcasts(table, stale);
  for (const client of [one, stale]) {
    const sheet = await sheetOf(client, FIGHTER);
    await sheet.click('.ff-gear [data-action="deleteItem"]');
    await sheet.submit();
    if (client === one) await sheet.closed();
  }
  await eventually(async () => expect(await stale.notices()).toEqual([expect.stringContaining("does not exist")]));
  await catchUp();
  expect(await kinds(stale, FIGHTER)).toEqual(["sheetEdit"]);
});

test("an unlinked token's delete is undone on the token alone", async ({ gm }) => {
  const [token] = await placeTokens(gm, FIGHTER, [{ actorLink: false }]);
  const hasAxe = () => gm.evaluate(`!!fromUuidSync("${token}").items.getName("Good axe")`);
  const sheet = await sheetOf(gm, token!);
  await sheet.click('.ff-gear [data-action="deleteItem"]');
  await sheet.submit();
  await sheet.closed();
  expect(await hasAxe()).toBe(false);
  await api(gm, "undo", token);
  expect([await hasAxe(), await kinds(gm, FIGHTER)]).toEqual([true, []]);
});

test("a signed number is a change, except where the number may be negative", async ({ one }) => {
  const sheet = await sheetOf(one, FIGHTER);
  const fatigue = await sheet.find<HTMLInputElement>('[name="system.fatigue.value"]');
  for (const [typed, expected] of [
    ["5", 5],
    ["+2", 7],
    ["+2", 9],
    ["−3", 6],
    ["=2", 2],
    ["-5", 0],
  ] as const) {
    await sheet.type(fatigue, typed);
    await eventually(async () => {
      await expectState(one, FIGHTER, { fatigue: expected });
      expect(fatigue.value).toBe(String(expected));
    });
  }
  await sheet.type("Level of Melee", "-1");
  await eventually(async () => expect(await one.notices()).toEqual([expect.stringContaining("Level is now −1")]));
  await expectState(one, FIGHTER, { skills: { Melee: -1 } });
});

test("what is typed or dropped past a limit is refused, and typed text stays", async ({ one }) => {
  const sheet = await sheetOf(one, FIGHTER);
  const long = "x".repeat(121);
  for (const label of ["Name", "Race"]) {
    await warns("tooLong", one, () => sheet.type(label, long));
    await sheet.rows();
    expect(await sheet.input(label)).toMatchObject({ value: long, ariaInvalid: "true" });
  }
  await warns("tooLong", one, () => sheet.drop(loose({ name: long, type: "gear" })));
  const tome = { name: "Tome", type: "gear", system: { description: "x".repeat(50_001) } };
  await warns("tooLong", one, () => sheet.drop(loose(tome)));
  await refuses("tooLong", one, () => callOn(one, [FIGHTER, "Melee"], "update", { name: long }));

  await one.evaluate(`void game.actors.getName("${FIGHTER}").sheet.close()`);
  const held = (await items(one, FIGHTER)).filter(({ type }) => type === "trait").length;
  const traits = Array.from({ length: 200 - held }, (_, index) => ({ name: `Trait ${index}`, type: "trait" }));
  await callOn(one, FIGHTER, "createEmbeddedDocuments", "Item", traits);
  await warns("tooManyItems", one, () => sheet.drop(loose({ name: "One more", type: "trait" })));
});

test("a party rest, a gift from the GM and new gear leave a blank character blank", async ({ gm, one }) => {
  await gm.evaluate(`Actor.create({ name: "Blank", type: "adventurer" })`);
  await grant(gm, "Blank", "Player 1", 3);
  await api(gm, "restAll", await api(gm, "partyRest", "long"));
  await api(gm, "adjust", ["Blank"], { experience: 1 });
  const sheet = await sheetOf(one, "Blank");
  await sheet.drop(loose({ name: "Rope", type: "gear" }));
  expect(await kinds(one, "Blank")).toEqual(["rest", "adjustment", "sheetEdit"]);
  await sheet.rows();
  await sheet.find('[data-action="make"]');
  await api(one, "createAdventurer", { name: "Kai", race: "Dwarf", training: "Trapper", picks: PICKS, actor: "Blank" });
  await expectState(gm, "Kai", { experience: 1, skills: { Melee: 5 } });
});

test("the review shows the same levels after Create the character is cut off", async ({ table, gm }) => {
  table.allowErrors(/connection/);
  await gm.evaluate(`Actor.create({ name: "Blank", type: "adventurer" })`);
  const sheet = await sheetOf(gm, "Blank");
  const text = async (selector: string) => (await sheet.find(`.ff-dialog ${selector}`)).textContent;
  await sheet.click('[data-action="make"]');
  await sheet.click('[data-action="fill"]');
  for (const page of [2, 3, 4]) {
    await sheet.submit();
    await eventually(async () => expect(await text(".ff-form-heading")).toContain(`${page} of`));
  }
  const review = await text(".ff-form-body");
  void gm.link.cutAtWrite(2, "before");
  await sheet.submit();
  await eventually(async () => expect(await text(".ff-problem")).toContain("connection"));
  expect([await kinds(gm, "Blank"), await text(".ff-form-body")]).toEqual([["edit"], review]);
});

describe("in Worldlines", () => {
  const test = testIn({ game: "worldlines" });

  test("specialties, equipment and Trait dice are in History, and are undone", async ({ one }) => {
    const { name } = one.game.user.character!;
    const [before, sheet] = [await source(one, name), await sheetOf(one, name)];
    const traits = await state(one, name);
    for (const made of ["New specialty", "New specialty 2"]) {
      await sheet.click('[data-action="createItem"][data-value="expertise"]');
      await has(one, made, {}, name);
    }
    await sheet.drop(loose({ name: "Scope", type: "equipment" }));
    await sheet.click('[data-action="swap"]');
    await sheet.submit();
    await sheet.closed();
    await sheet.type(await sheet.find('[name="system.traits.combat"]'), "4");
    await eventually(() => expectState(one, name, { traits: { combat: 4 } }));
    expect(await sheet.rows()).toEqual([
      "Combat → d4",
      "Combat → d8 · Wisdom → d10",
      "Added Scope",
      "Added New specialty 2",
      "Added New specialty",
    ]);
    for (let edits = 5; edits > 0; edits--) await api(one, "undo", name);
    expect([await state(one, name), await items(one, name)]).toEqual([traits, before.items]);
  });
});
