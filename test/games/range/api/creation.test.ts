import {
  api,
  checksOptions,
  expect,
  expectState,
  FIGHTER,
  grant,
  kinds,
  NO_OPTIONS,
  refuses,
  test,
} from "../../../support/node/index.ts";
import { PICKS } from "../macros.ts";

const BLUEPRINT = { name: "Newcomer", race: "Dwarf", training: "Trapper", picks: PICKS };

test("createAdventurer makes a character by the three steps, for the player named", async ({ gm, two }) => {
  const uuid = await api(gm, "createAdventurer", { ...BLUEPRINT, player: two.game.user.id, actor: null });
  const actor = two.game.actors.getName("Newcomer")!;
  expect([actor.uuid, actor.isOwner]).toEqual([uuid, true]);
  expect(actor.system).toMatchObject({ race: "Dwarf", training: "Trapper" });
  await expectState(two, uuid, { skills: { Melee: 5, Lore: 5, Magic: -1, Wealth: 2 } });
  expect(await kinds(two, uuid)).toEqual(["edit"]);
  expect(two.game.messages.size).toBe(0);
});

test("a training brings its kit, and creating again after an undo replaces it", async ({ gm }) => {
  const actor = await api(gm, "createAdventurer", BLUEPRINT);
  const gear = () =>
    gm.game.actors
      .getName("Newcomer")!
      .items.filter(({ type }) => type === "gear")
      .map(({ name }) => name);
  expect(gear()).toEqual(["Horn bow", "Chipped knife", "Rope and grapnel", "Arrows", "Smoked fish"]);
  const [creation] = Object(await api(gm, "history", actor));
  await api(gm, "undo", actor, creation.id);
  await api(gm, "createAdventurer", { ...BLUEPRINT, training: "Caravan guard", actor });
  expect(gear()).toEqual(["Spear", "Wooden shield", "Padded coat", "Trail rations", "Pitch torches"]);
});

test("a player fills in a blank character of their own, and creates none", async ({ gm, one }) => {
  await refuses("mayNotCreate", one, "createAdventurer", BLUEPRINT);
  await gm.evaluate(`Actor.create({ name: "Blank", type: "adventurer" })`);
  await refuses("notOwner", one, "createAdventurer", { ...BLUEPRINT, actor: "Blank" });
  await refuses("notBlank", one, "createAdventurer", { ...BLUEPRINT, actor: FIGHTER });
  await grant(gm, "Blank", "Player 1", 3);
  const { uuid } = one.game.actors.getName("Blank")!;
  const race = one.game.packs.get("fail-forward.origins")!.index.getName("Dwarf")!.uuid;
  expect(await api(one, "createAdventurer", { ...BLUEPRINT, race, actor: "Blank" })).toBe(uuid);
  await expectState(gm, "Newcomer", { skills: { Melee: 5 } });
});

test("a faulty blueprint leaves no actor behind", async ({ gm }) => {
  const creating = (changes: object) => () => api(gm, "createAdventurer", { ...BLUEPRINT, ...changes });
  const picking = (skills: unknown) => creating({ picks: { ...PICKS, "race physical 2": skills } });
  await checksOptions(gm, "createAdventurer");
  for (const none of NO_OPTIONS) await refuses("blank", gm, "createAdventurer", ...none);
  await refuses("tooLong", gm, creating({ name: "x".repeat(121) }));
  for (const changes of [{ race: "Trapper" }, { training: undefined }])
    await refuses("unknownOrigin", gm, creating(changes));
  await refuses("unknownPlayer", gm, creating({ player: "Player 1" }));
  await refuses("notObject", gm, creating({ picks: [] }));
  for (const picks of [undefined, null]) await refuses("creationCount", gm, creating({ picks }));
  await refuses("creationCount", gm, picking(["Melee", "Stealth", "Lore"]));
  await refuses("creationTwice", gm, picking(["Melee", "Melee", "Ranged"]));
  await refuses("unknownSkill", gm, picking(["Melee", "Stealth", "Juggling"]));
  await refuses("notList", gm, picking("Melee"));
});
