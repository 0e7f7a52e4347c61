import { soak, type ChapterName, type SoakOptions } from "../soak/soak.ts";
import { expect, testIn } from "../support/node/index.ts";

const test = testIn({ empty: true });

/** What each short run must have met. */
const MET: Record<ChapterName, string[]> = {
  modelled: ["rivals", "help entries", "undo entries", "release entries"],
  range: ["roll entries", "choice entries", "release entries", "undo entries"],
  worldlines: ["check entries", "spend entries", "phase entries", "undo entries"],
  trades: ["trade entries", "answer entries", "share entries", "undo entries"],
};

/** `npm run soak` asks for one long run instead. */
const asked = process.env.SOAK ? (JSON.parse(process.env.SOAK) as SoakOptions) : undefined;

if (asked) {
  test("the soak", { timeout: 0 }, async ({ table }) => {
    const counts = await soak(table, { ...asked, progress: ({ commands }) => console.log(`${commands} commands`) });
    console.table(Object.fromEntries(Object.entries(counts).sort()));
    expect(counts.commands).toBe(asked.commands);
  });
} else {
  const chapters = Object.keys(MET) as ChapterName[];
  test.for(chapters)("random play on bad connections: %s", { timeout: 300_000 }, async (name, { table }) => {
    const counts = await soak(table, { seed: table.generation, commands: 300, chapters: [name] });
    expect(counts).toMatchObject({ commands: 300, kills: 1, reloads: 1 });
    for (const met of ["repeats", "sleeps", ...MET[name]]) expect(counts[met], met).toBeGreaterThan(0);
  });
}
