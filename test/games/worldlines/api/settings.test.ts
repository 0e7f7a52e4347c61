import { cardText, pressOnCard } from "../../../support/node/cards.ts";
import {
  api,
  eventually,
  expect,
  expectState,
  lastEntry,
  ONE_CLICK,
  refuses,
  setSetting,
  testIn,
  writes,
} from "../../../support/node/index.ts";
import { boardText } from "../board.ts";
import { check, ENGINEER, SOLDIER } from "../macros.ts";

const test = testIn({ game: "worldlines" });

test("below the bracket fails, for the checks that are rolled while that is on", async ({ gm, one }) => {
  const before = await check(one, 3);
  await setSetting(gm, "harshFails", true);
  const [partial, failed] = [await check(one, 4), await check(one, 3)];
  expect(await cardText(one, failed)).toContain("Failure 38%");
  await setSetting(gm, "harshFails", false);
  const outcomes = [before, partial, failed].map((id) => api<{ outcome: string }>(one, "action", id));
  expect((await Promise.all(outcomes)).map(({ outcome }) => outcome)).toEqual(["harsh", "partial", "failure"]);
  await api(gm, "ruleCheck", failed, { failure: false });
  expect(await api(one, "action", failed)).toEqual({ outcome: "harsh", total: 3 });
});

test("a lent die or a lower TD saves a check that fell below the bracket", async ({ gm, one, two }) => {
  await setSetting(gm, "harshFails", true);
  const [helped, eased, failed] = [await check(one, 3), await check(one, 3), await check(one, 3)];
  await api(two, "help", ENGINEER, helped, { dice: [6] });
  await api(gm, "ruleCheck", eased, { td: 4 });
  await api(gm, "ruleCheck", failed, { td: 4, failure: true });
  expect(await api(one, "action", helped)).toEqual({ outcome: "success", total: 6 });
  expect(await api(one, "action", eased)).toEqual({ outcome: "partial", total: 3 });
  expect(await api(one, "action", failed)).toEqual({ outcome: "failure", total: 3 });
});

test("when only the GA sets a TD, a player gets the request's or the standing one", async ({ gm, one }) => {
  await setSetting(gm, "gaSetsTd", true);
  expect(await refuses("tdNeedsGA", one, "check", SOLDIER, "Awareness", { td: 4 })).toContain("TD 6(4)");
  await refuses("tdNeedsGA", one, "check", SOLDIER, "Awareness", { partial: 1 });
  await api(gm, "startDowntime");
  await refuses("tdNeedsGA", one, "downtime", SOLDIER, "goal", { check: { skill: "Awareness", td: 4 } });
  const tdOf = async (client: typeof one, options: object) => {
    await check(client, 5, options);
    return (await lastEntry(one, SOLDIER)).difficulty;
  };
  await api(gm, "setStandingTd", { td: 8, partial: 7 });
  for (const options of [{}, { td: 8 }]) expect(await tdOf(one, options)).toEqual({ td: 8, partial: 7 });
  const answering = await api(gm, "request", "You are seen", { td: 10 });
  await refuses("tdNeedsGA", one, "check", SOLDIER, "Awareness", { td: 8, answering });
  expect(await tdOf(one, { answering })).toEqual({ td: 10, partial: 6 });
  expect(await tdOf(gm, { td: 4 })).toEqual({ td: 4, partial: 3 });
});

test("a player's lent die waits for the GA, even across an episode and a change of setting", async ({
  gm,
  one,
  two,
}) => {
  await setSetting(gm, "augmentWaits", true);
  const after = await check(one, 2);
  await api(two, "help", ENGINEER, after, { dice: [7] });
  const before = await api(one, "check", SOLDIER, "Awareness", { augment: { actor: ENGINEER }, dice: [2, 7] });
  const byGA = await api(gm, "check", SOLDIER, "Awareness", { augment: { actor: ENGINEER }, dice: [2, 7] });
  expect(await api(one, "action", byGA)).toEqual({ outcome: "success", total: 7 });
  await setSetting(gm, "augmentWaits", false);
  await api(gm, "closeEpisode", { title: "One" });
  for (const id of [after, before]) {
    expect(await api(one, "action", id)).toEqual({ outcome: "harsh", total: 2 });
    expect(await cardText(one, id)).toContain("waits for the GA");
    expect(await cardText(one, id)).not.toContain("Allow the die");
    expect(await boardText(gm, "waiting")).toContain(id);
  }

  await pressOnCard(gm, after, "allow");
  await eventually(async () => expect(await api(one, "action", after)).toEqual({ outcome: "success", total: 7 }));
  await writes([], gm, "ruleCheck", after, { veto: false });
  await writes(ONE_CLICK, gm, "ruleCheck", before, { veto: true });
  expect(await api(one, "action", before)).toEqual({ outcome: "harsh", total: 2 });
  expect(await boardText(gm, "waiting")).toContain("Nothing is waiting");
  await api(gm, "undo", SOLDIER);
  expect(await boardText(gm, "waiting")).toContain(before);
});

test("rest in downtime refills Health and Energy, and can be undone", async ({ gm, one }) => {
  const { health } = await api<{ health: { max: number } }>(one, "state", SOLDIER);
  await api(one, "set", SOLDIER, { health: 0, energy: 1 });
  await api(gm, "startDowntime");
  await api(one, "downtime", SOLDIER, "rest");
  await expectState(gm, SOLDIER, { health: { value: health.max }, energy: { value: 4 } });
  expect(await cardText(one, (await lastEntry(one, SOLDIER)).id)).toMatch(/Rest · Energy → 4 · Health → \d+/);
  await api(one, "undo", SOLDIER);
  await expectState(gm, SOLDIER, { health: { value: 0 }, energy: { value: 1 } });
});
