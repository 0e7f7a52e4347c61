import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { fightId } from "../../games/range/macros.ts";
import {
  api,
  callOn,
  expect,
  expectState,
  FIGHTER,
  kinds,
  MAGE,
  PARTY,
  SCOUT,
  state,
  test,
  testIn,
} from "../../support/node/index.ts";

const fixture = (path: string) => fileURLToPath(new URL(`../../fixtures/${path}`, import.meta.url));

const SAVED_FIGHTER = {
  fatigue: 7,
  corruption: 1,
  scars: 1,
  skills: { Melee: 4, Magic: -1, Lore: 0, Survival: 3 },
  wounds: [{ stabilised: true }, { stabilised: false }],
};

testIn({ from: fixture("format-2/world") })(
  "a world saved in format 2 opens as it was left, and plays on",
  async ({ gm, one }) => {
    await expectState(one, FIGHTER, SAVED_FIGHTER);
    await expectState(gm, "Pilot", {
      energy: { value: 3, max: 4 },
      statuses: ["Dazed"],
      consequences: ["Seen by a drone"],
    });
    expect(await state(gm, gm.game.scenes.contents[0]!.tokens.getName("Grey wolf")!.actor!.uuid)).toMatchObject({
      status: "out",
    });
    expect(await api(one, "episodes")).toEqual([{ id: "episode-1", title: "The crossing" }]);
    const archived = await api<{ kind: string }[]>(one, "archive", FIGHTER);
    expect(archived.map(({ kind }) => kind)).toEqual(["edit", "roll", "scar", "roll", "choice", "roll", "treatment"]);
    expect(await kinds(gm, "Pilot")).toEqual(["check", "note"]);

    expect(await api(one, "clocks")).toMatchObject([{ name: "The storm", size: 6, filled: 3 }]);
    expect(await api(one, "inventory", PARTY)).toMatchObject([{ name: "Arrows", quantity: 3 }]);
    expect((await api<object[]>(gm, "inventory", MAGE)).slice(-2)).toMatchObject([
      { name: "Arrows", quantity: 6 },
      { name: "The ferryman" },
    ]);
    expect(await api(one, "recap", "episode-1")).toContain("The ice groans.");

    const [sneaking] = await api<{ id: string }[]>(gm, "history", SCOUT);
    await api(gm, "help", MAGE, sneaking!.id);
    expect(await api(gm, "action", sneaking!.id)).toMatchObject({ outcome: "helped" });
    await api(gm, "resolveRound", await fightId(gm), { round: 2 });
    await expectState(one, FIGHTER, { fatigue: 9 });
    expect(await api(gm, "closeEpisode")).toBe("episode-2");
    await expectState(one, FIGHTER, { fatigue: 9 });
  },
);

test.for([1, 2])("an actor exported in format %i keeps its numbers in another world", async (format, { gm }) => {
  await callOn(gm, MAGE, "update", { name: "Imported" });
  const { id } = gm.game.actors.getName("Imported")!;
  await callOn(gm, "Imported", "importFromJSON", readFileSync(fixture(`format-${format}/fighter.json`), "utf8"));
  await expectState(gm, id, SAVED_FIGHTER);
  await api(gm, "closeEpisode");
  await expectState(gm, id, SAVED_FIGHTER);
});
