import { Audit } from "./audit.ts";
import { playChapter, type Chapter } from "./chapter.ts";
import { closeQuietly } from "./episodes.ts";
import { FreeChapter } from "./free-chapter.ts";
import { ModelledChapter } from "./modelled-chapter.ts";
import { Random } from "./random.ts";
import { RANGE } from "./range-moves.ts";
import { Tabs, type Counts, type SoakTable } from "./tabs.ts";
import { TRADES } from "./trade-moves.ts";
import { WORLDLINES } from "./worldlines-moves.ts";

const CHAPTERS = {
  modelled: (tabs: Tabs) => ModelledChapter.open(tabs),
  range: (tabs: Tabs, audit: Audit) => FreeChapter.open(tabs, audit, RANGE),
  worldlines: (tabs: Tabs, audit: Audit) => FreeChapter.open(tabs, audit, WORLDLINES),
  trades: (tabs: Tabs, audit: Audit) => FreeChapter.open(tabs, audit, TRADES),
};
export type ChapterName = keyof typeof CHAPTERS;

/** The most commands for one cast of characters. */
const LONGEST = 500;

export interface SoakOptions {
  seed: number;
  commands: number;
  /** The kinds of chapter, which take turns. */
  chapters: ChapterName[];
  progress?(counts: Counts): void;
}

/** Plays random commands from six clients at an empty table, and throws at the first check that fails. */
export async function soak(table: SoakTable, { seed, commands, chapters, progress }: SoakOptions) {
  table.allowErrors(/connection to the server/);
  // Two GMs at once may both make the archive, or both delete a mark on a token.
  table.allowErrors(/already exists in this world|^ActiveEffect .* does not exist/);
  // Two owners at once may both store an item that a trade brings.
  table.allowErrors(/already exists in the Item collection/);
  const tabs = await Tabs.open(table, new Random(seed));
  for (let played = 0; played * LONGEST < commands; played++) {
    const audit = new Audit(tabs);
    const name = chapters[played % chapters.length]!;
    try {
      const chapter: Chapter<unknown> = await CHAPTERS[name](tabs, audit);
      const length = Math.min(commands - played * LONGEST, LONGEST);
      await playChapter(tabs, chapter, length, async () => {
        // The model knows nothing of checkpoints, so its chapter is closed only at the end.
        if (name !== "modelled" && tabs.random.chance(0.4)) await closeQuietly(tabs, audit, chapter.actors);
        else await audit.check(chapter.actors);
      });
      // What the server has saved must be enough.
      await table.restart();
      await Promise.all(tabs.all.map(({ page }) => table.reload(page)));
      await chapter.check();
      await closeQuietly(tabs, audit, chapter.actors);
    } catch (cause) {
      throw new Error(`Seed ${seed}, chapter ${played + 1} (${name}).\n${audit.log}`, { cause });
    }
    progress?.(tabs.counts);
  }
  return tabs.counts;
}
