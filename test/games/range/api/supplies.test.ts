import { fill, shown, submit } from "../../../support/node/dialogs.ts";
import { pressOnCard } from "../../../support/node/cards.ts";
import {
  api,
  callOn,
  expect,
  FIGHTER,
  holdBroadcasts,
  ONE_CLICK,
  refuses,
  roll,
  test,
  writes,
  type Client,
} from "../../../support/node/index.ts";

const add = (client: Client, name: string, system: object) =>
  callOn(client, FIGHTER, "createEmbeddedDocuments", "Item", [{ name, type: "gear", system }]);
const itemOf = (client: Client, name: string) => client.game.actors.getName(FIGHTER)!.items.getName(name)!;

test.for(["supply", "contact"])(
  "a hard success takes one of a %s, and an undo gives it back",
  async (kind, { one }) => {
    await add(one, "Last", { kind });
    const [first, second] = [await roll(one), await roll(one)];
    await writes(ONE_CLICK, one, "choose", first, "hard", { item: "Last" });
    expect(itemOf(one, "Last").system).toMatchObject({ quantity: 0, wear: { value: 0 } });
    await refuses("broken", one, "choose", second, "hard", { item: "Last" });
    await api(one, "undo", FIGHTER);
    expect(itemOf(one, "Last").system).toMatchObject({ quantity: 1 });
  },
);

test("wear breaks one of a stack, even from two tabs that miss each other", async ({ table, one }) => {
  await add(one, "Spears", { quantity: 2, wear: { value: 0, max: 2 } });
  const rolls = [await roll(one), await roll(one), await roll(one), await roll(one)];
  const other = await table.join("Player 1");
  const catchUp = holdBroadcasts(table, one, other);
  await api(one, "choose", rolls[0], "hard", { item: "Spears" });
  await api(other, "choose", rolls[1], "hard", { item: "Spears" });
  await catchUp();
  expect(itemOf(one, "Spears").system).toMatchObject({ quantity: 1, wear: { value: 0 } });
  for (const id of rolls.slice(2)) await api(one, "choose", id, "hard", { item: "Spears" });
  expect(itemOf(one, "Spears").system).toMatchObject({ quantity: 1, wear: { value: 2 } });
});

test("the dialog states each price", async ({ one }) => {
  await add(one, "Arrows", { kind: "supply", quantity: 12 });
  await add(one, "The ferryman", { kind: "contact" });
  await add(one, "Spears", { quantity: 3, wear: { value: 1, max: 2 } });
  await pressOnCard(one, await roll(one), "hard");
  const { textContent } = await shown(one, '.ff-dialog [name="item"]');
  for (const price of ["Arrows (use one up, 11 left)", "The ferryman (call in, 0 left)", "Spears (one breaks, 2 left)"])
    expect(textContent).toContain(price);
  await fill(one, "item", itemOf(one, "Arrows").id!);
  await submit(one);
  expect(itemOf(one, "Arrows").system).toMatchObject({ quantity: 11 });
});
