import { expect, test } from "../../support/index.ts";
import {
  button,
  callOn,
  card,
  chat,
  FIGHTER,
  MAGE,
  openSheet,
  placeTokens,
  rollSkill,
  source,
  state,
  submit,
} from "../../support/play.ts";

test("wounding the second of three unlinked tokens changes only it", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await gm.evaluate(`Actor.create({ name: "Hound", type: "adventurer" }).then(() => {})`);
  expect(await source(gm, "Hound")).toMatchObject({ prototypeToken: { actorLink: true } });
  const hounds = await placeTokens(gm, "Hound", Array(3).fill({ actorLink: false }));
  await button(await openSheet(gm, hounds[1]!), "Give or take").click();
  await submit(gm, { Wounds: "1" });
  const wounds = () => Promise.all([...hounds, "Hound"].map(async (hound) => (await state(gm, hound)).wounds.length));
  expect(await wounds()).toEqual([0, 1, 0, 0]);
  await placeTokens(gm, MAGE, [{}]);
  await table.reload(gm);
  expect(await wounds()).toEqual([0, 1, 0, 0]);
});

test("a card still reads after its item, skill, actor and user are deleted", async ({ table }) => {
  const [gm, one] = [await table.join("Gamemaster"), await table.join("Player 1")];
  const id = await rollSkill(await openSheet(one, FIGHTER), "Melee", [6, 5], { "Good axe +1": true });
  await button(card(one, id), /^Hard success/).click();
  await submit(one, { "What do you give up?": "My axe", "Pay with": "Good axe (wear 1 of 3)" });
  await one.close();

  for (const item of ["Good axe", "Melee"]) {
    await callOn(gm, [FIGHTER, item], "delete");
    await table.reload(gm);
    await button(card(gm, id), "Details").click();
    await expect(card(gm, id)).toContainText(/Melee[^]*11 · Hard success[^]*Good axe \+1[^]*The cost: My axe/);
  }
  for (const gone of [`game.actors.getName("${FIGHTER}")`, `game.users.getName("Player 1")`]) {
    await gm.evaluate(`${gone}.delete().then(() => {})`);
    await table.reload(gm);
    await expect(chat(gm)).toHaveText([/Sample fighter: Melee 6 \+ 5 = 11 · needed 5–10/, /Hard success · “My axe”/]);
    await expect(card(gm, id).getByRole("button")).toHaveCount(0);
  }
});
