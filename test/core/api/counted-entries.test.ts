import { SOLDIER } from "../../games/worldlines/macros.ts";
import { api, expect, FIGHTER, holdBroadcasts, PARTY, roll, state, test, testIn } from "../../support/node/index.ts";

test("an undo that came too late for a checkpoint does not undo its entry in the archive", async ({
  table,
  gm,
  one,
}) => {
  // The open roll carries over, and is counted because an archived wound follows its own.
  const id = await roll(one, FIGHTER, "Lore", [1, 2]);
  await api(gm, "adjust", [FIGHTER], { wounds: 1, group: "social" });
  const catchUp = holdBroadcasts(table, gm);
  await api(one, "undo", FIGHTER, id);
  await api(gm, "closeEpisode");
  await catchUp();
  await api(gm, "closeEpisode", { title: "The next", lapse: true });

  const archive = await api<{ landed?: { type: string }[] }[]>(one, "archive", FIGHTER);
  expect(archive.flatMap(({ landed = [] }) => landed).filter(({ type }) => type === "wound")).toHaveLength(2);
  expect((await state(one, FIGHTER)).wounds).toHaveLength(2);
});

testIn({ game: "worldlines" })(
  "an orphan stays flagged when a close clears its late cause away",
  async ({ table, gm, one }) => {
    const clock = await api(gm, "setClock", { name: "Heat", size: 4 });
    await api(gm, "startDowntime");
    const catchUp = holdBroadcasts(table, one);
    await api(gm, "endDowntime");
    await api(gm, "closeEpisode");
    await api(one, "downtime", SOLDIER, "goal", { text: "Asks around", clock });
    await catchUp();
    for (const title of ["The second", "The third"]) {
      expect(await api(gm, "orphans", PARTY)).toHaveLength(1);
      await api(gm, "closeEpisode", { title });
    }
    expect(await api(gm, "orphans", PARTY)).toHaveLength(1);
  },
);
