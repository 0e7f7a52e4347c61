import { cardText } from "../../../support/node/cards.ts";
import { api, expect, expectState, holdBroadcasts, lastEntry, PARTY, testIn } from "../../../support/node/index.ts";
import { check, SOLDIER, startFight } from "../macros.ts";

const test = testIn({ game: "worldlines" });

test("a check's line has the TD and the outcome that stand", async ({ gm, one }) => {
  const id = await check(one, 5);
  await api(gm, "ruleCheck", id, { td: 5, partial: 3 });
  expect((await api(one, "text", id)).split("\n")[0]).toMatch(/total 5 · TD 5 ?\(3\) · Success$/);
});

test("a downtime summary and a momentum roll copy with all that their cards show", async ({ gm, one }) => {
  await api(gm, "startDowntime", { text: "A week in port" });
  await api(one, "downtime", SOLDIER, "goal", { text: "Asks around", check: { skill: "Awareness", dice: [8] } });
  await api(gm, "endDowntime");
  expect((await api(one, "text", (await lastEntry(one, PARTY)).id)).split("\n")).toEqual([
    "The downtime is over · “A week in port”",
    expect.stringMatching(/^Sample soldier: .*“Asks around” · Success$/),
  ]);
  await startFight(gm);
  expect(await api(one, "text", (await lastEntry(one, PARTY)).id)).toMatch(/\nThe party 13 · Sample soldier d10: 9/);
});

test("a closed consequence says so, and stays closed when it is reworded", async ({ table, gm, one }) => {
  const id = await check(one, 2);
  await api(one, "consequence", id, "A debt");
  await api(one, "consequence", id, "A large debt");
  await api(gm, "startDowntime");
  const stale = await table.join("Player 1");
  const catchUp = holdBroadcasts(table, stale);
  await api(one, "downtime", SOLDIER, "consequence", { close: "A large debt" });
  const closing = await lastEntry(one, SOLDIER);
  await api(stale, "consequence", id, "A huge debt");
  await catchUp();
  await api(one, "consequence", id, "An old debt");
  await expectState(one, SOLDIER, { consequences: [] });
  expect(await cardText(one, id)).toContain("Closed consequence: An old debt");
  expect(await cardText(one, (await lastEntry(one, SOLDIER)).id)).toMatch(/closed since$/);

  await api(one, "undo", SOLDIER, closing.id);
  await expectState(one, SOLDIER, { consequences: ["An old debt"] });
  expect(await cardText(one, id)).toContain("Consequence: An old debt");
});
