import { forecast as fromTerms } from "../../../../src/rules/index.ts";
import { api, expect, FIGHTER, MAGE, refuses, SCOUT, test, type Client } from "../../../support/node/index.ts";
import { callCombat, fightId, TROLL, WOLF } from "../macros.ts";

type Forecast = ReturnType<typeof fromTerms>;
const forecast = async (gm: Client) => (await api(gm, "forecast", await fightId(gm))) as unknown as Forecast;

test("the forecast is the GM's, repeats itself, and follows wounds, absences and fallen foes", async ({ gm, one }) => {
  await refuses("gmOnly", one, "forecast", await fightId(gm));
  await refuses("noFight", gm, "forecast", "nonsense");
  const first = await forecast(gm);
  expect(Object.keys(first.dice)).toEqual(["rounds", "wounds", "spiral"]);
  expect(await forecast(gm)).toEqual(first);

  await api(gm, "setFoe", WOLF, { fleeing: true });
  for (const actor of [MAGE, SCOUT]) await api(gm, "setAway", actor, true);
  await api(gm, "adjust", [FIGHTER], { wounds: 2, group: "physical" });
  const { groups, skills, fatigue } = (gm.game.actors.getName(FIGHTER)!.system as never as { now: Fighter }).now;
  const best = (id: string) => Math.max(...skills.filter(({ group }) => group === id).map(({ level }) => level));
  expect(await forecast(gm)).toEqual(
    fromTerms({
      party: [{ levels: Object.fromEntries(groups.map(({ id }) => [id, best(id)])), wounds: { physical: 2 }, fatigue }],
      foes: [{ armour: 1, hitBy: "success" }],
      threats: [{ foes: [0], victims: [0], fatigue: 1 }],
    }),
  );
  await api(gm, "setFoe", TROLL, { status: "out" });
  expect((await forecast(gm)).dice).toEqual({ rounds: 0, wounds: 0, spiral: 0 });
});

type Fighter = { groups: { id: string }[]; skills: { group: string; level: number }[]; fatigue: number };

test("each bundled boss takes the four ready-made characters three to six rounds", async ({ gm }) => {
  const documents = async (pack: string) => await gm.game.packs.get(`fail-forward.${pack}`)!.getDocuments();
  const bosses = (await documents("foes")).filter(({ system }) => Reflect.get(Object(system), "goal"));
  expect(bosses.length).toBeGreaterThanOrEqual(3);
  await callCombat(gm, "delete");
  const fight = await api(
    gm,
    "addToFight",
    (await documents("adventurers")).map(({ uuid }) => uuid),
  );
  for (const { uuid, name } of bosses) {
    await api(gm, "addToFight", [uuid], fight);
    for (const { rounds } of Object.values(await forecast(gm))) {
      expect(rounds, name).toBeGreaterThanOrEqual(3);
      expect(rounds, name).toBeLessThanOrEqual(6);
    }
    await api(gm, "setFoe", name, { status: "out" });
  }
});
