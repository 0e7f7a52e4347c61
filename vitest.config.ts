import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

/** Tests that play the system on a table in Node. They run on both generations, apart from those below. */
const AT_A_TABLE = ["test/{core,games,integrations}/**/*.test.ts"];

/** The slow ones, which meet no difference between the generations that the others do not. */
const SLOW = [
  "test/core/{soak,stored/limits,table/sheet-edits,trades/faults}.test.ts",
  "test/core/{api/adventure,api/seating,faults/orphans,table/typing}.test.ts",
  "test/games/range/api/{crossed-clicks,forecast,house-rules,quick-actions,resolve-screen,skill-lists,true-lines}.test.ts",
  "test/games/{range/api/rounds,worldlines/api/downtime}.test.ts",
];
const V14_ONLY = process.env.SOAK || process.env.ALL_ON_V13 ? [] : SLOW;

/** Vitest starts with the largest files. The soak is small and takes longest, so it would end the run alone on one core. */
class SoakFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isSoak = ({ moduleId }: TestSpecification): number => Number(moduleId.endsWith("/soak.test.ts"));
    return (await super.sort(files)).toSorted((a, b) => isSoak(b) - isSoak(a));
  }
}

export default defineConfig({
  test: {
    maxWorkers: "100%",
    sequence: { sequencer: SoakFirst },
    globalSetup: "test/support/node/build.ts",
    projects: [
      { test: { name: "unit", include: ["test/**/*.test.ts"], exclude: AT_A_TABLE, testTimeout: 30_000 } },
      ...([13, 14] as const).map((generation) => ({
        // Each client has globals of its own, so files can share a process and its compiled scripts.
        test: {
          name: `v${generation}`,
          include: AT_A_TABLE,
          exclude: generation === 13 ? V14_ONLY : [],
          provide: { generation },
          isolate: false,
          testTimeout: 30_000,
        },
      })),
    ],
  },
});
