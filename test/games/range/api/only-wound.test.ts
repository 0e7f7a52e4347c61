import { shown, submit } from "../../../support/node/dialogs.ts";
import { api, expect, expectState, FIGHTER, queueDice, test, type Client } from "../../../support/node/index.ts";

async function openFirstAid(client: Client) {
  await client.evaluate(`game.system.dialogs.roll(game.user.character.items.getName("First Aid").uuid)`);
  return (await shown(client, '.ff-dialog [name="patient"]')).querySelector("[selected]")?.textContent?.trim();
}

test("first aid starts on the wound when there is only one", async ({ gm, one }) => {
  await api(gm, "adjust", [FIGHTER], { wounds: 1, group: "physical" });
  expect(await openFirstAid(one)).toBe(`${FIGHTER}: Injured`);
  await queueDice(one, 2, 3);
  await submit(one);
  await expectState(one, FIGHTER, { wounds: [{ stabilised: true }] });
  await api(gm, "adjust", [FIGHTER], { wounds: 2, group: "mental" });
  expect(await openFirstAid(one)).toBe("None");
});
