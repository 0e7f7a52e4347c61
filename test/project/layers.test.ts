import { ESLint } from "eslint";
import { posix } from "node:path";
import { expect, test } from "vitest";

const eslint = new ESLint();

async function broken(path: string, code: string) {
  const [result] = await eslint.lintText(code, { filePath: `src/${path}` });
  return result!.messages.map(({ ruleId }) => ruleId);
}

/** The rules that a new file in this folder would break by importing the file. */
async function importing(folder: string, file: string) {
  const code = `export type * from "./${posix.relative(`/src/${folder}`, posix.join("/src", file))}";`;
  return [...new Set(await broken(`${folder}/probe.ts`, code))];
}

const REFUSED = ["import-x/no-restricted-paths"];

const SAMPLES = {
  "core/applications": "core/applications/morph.ts",
  "core/documents": "core/documents/token.ts",
  "core/commands": "core/commands/note.ts",
  "core/data": "core/data/items.ts",
  "core/platform": "core/platform/system.ts",
  rules: "rules/input.ts",
  practice: "../practice/common/ids.ts",
};

const MAY_IMPORT = {
  "core/applications": ["core/documents", "core/commands", "core/data", "core/platform", "rules"],
  "core/documents": ["core/commands", "core/data", "core/platform", "rules"],
  "core/commands": ["core/data", "core/platform", "rules"],
  "core/data": ["core/platform", "rules"],
  "core/platform": ["rules"],
  "games/range/commands": ["core/commands", "core/data", "core/platform", "rules"],
  "games/range/data": ["core/data", "core/platform", "rules"],
  rules: [],
};

test.each<[string, string[]]>(Object.entries(MAY_IMPORT))("%s may import only %j", async (folder, allowed) => {
  for (const [other, file] of Object.entries(SAMPLES).filter(([name]) => name !== folder))
    expect(await importing(folder, file), other).toEqual(allowed.includes(other) ? [] : REFUSED);
});

test.each([
  ["core", "games/range/index.ts", false],
  ["core/data", "rules/worldlines/kinds.ts", false],
  ["core", "config.ts", false],
  ["core", "integrations/babele.ts", false],
  ["games/range", "integrations/babele.ts", false],
  ["integrations", "games/range/index.ts", false],
  ["integrations", "core/registry.ts", true],
  ["core/data", "rules/read.ts", false],
  ["games/range", "games/worldlines/data/text.ts", false],
  ["games/worldlines", "games/range/data/text.ts", false],
  ["games/worldlines", "rules/range/odds.ts", false],
  ["games/range", "rules/range/odds.ts", true],
  ["games/range", "core/game.ts", true],
  ["rules/ledger", "rules/range/odds.ts", false],
  ["rules/ledger", "rules/worldlines/pool.ts", false],
  ["rules/table", "rules/worldlines/pool.ts", false],
  ["rules/range", "rules/worldlines/pool.ts", false],
  ["rules/worldlines", "rules/range/odds.ts", false],
  ["rules/range", "core/platform/system.ts", false],
  ["rules/range", "rules/ledger/keys.ts", true],
  ["rules/worldlines", "rules/ledger/keys.ts", true],
])("%s importing %s is allowed: %s", async (folder, file, allowed) => {
  expect(await importing(folder, file)).toEqual(allowed ? [] : REFUSED);
});

test("two files may not import each other", async () => {
  const code = 'import { clamp } from "./input.ts";\nexport const low = clamp(0, 1, 2);';
  expect(await broken("rules/refusal.ts", code)).toEqual(["import-x/no-cycle"]);
  expect(await broken("rules/probe.ts", code)).toEqual([]);
});

test.each([
  ["core", 'export const isRange = (id: string): boolean => id === "range";'],
  ["games/range", 'export const later = import("./index.ts");'],
  ["games/range", "export const view = (): object => ({});"],
  ["games/range", "export const views = async (): Promise<object[]> => [];"],
])("in %s, this is refused: %s", async (folder, code) => {
  expect(await broken(`${folder}/probe.ts`, code)).toEqual(["no-restricted-syntax"]);
});

test("the rules have no clock or randomness, and nothing uses a global that v14 removed", async () => {
  expect(await broken("rules/range/probe.ts", "export const now = Date.now();")).toEqual(["no-restricted-globals"]);
  expect(await broken("rules/range/probe.ts", "export const die = Math.random();")).toEqual([
    "no-restricted-properties",
  ]);
  expect(await broken("core/probe.ts", "export const all = mergeObject({}, {});")).toEqual(["no-restricted-globals"]);
});
