import { ESLint } from "eslint";
import { expect, test } from "vitest";

const eslint = new ESLint();

async function broken(folder: string, code: string) {
  const [result] = await eslint.lintText(code, { filePath: `src/${folder}/probe.ts` });
  return result!.messages.map(({ ruleId }) => ruleId);
}

const MAY_IMPORT = {
  ui: ["documents", "commands", "data", "rules", "platform"],
  documents: ["commands", "data", "rules", "platform"],
  commands: ["data", "rules", "platform"],
  data: ["rules", "platform"],
  rules: [],
  platform: [],
};

test.each<[string, string[]]>(Object.entries(MAY_IMPORT))("%s may import only %j", async (folder, allowed) => {
  for (const other of [...Object.keys(MAY_IMPORT), "../practice"].filter((name) => name !== folder)) {
    const expected = allowed.includes(other) ? [] : ["no-restricted-imports"];
    expect(await broken(folder, `export { thing } from "../${other}/thing.ts";`), other).toEqual(expected);
  }
});

test.each([
  ["ledger", "range", false],
  ["ledger", "worldlines", false],
  ["range", "worldlines", false],
  ["worldlines", "range", false],
  ["range", "../platform", false],
  ["range", "ledger", true],
  ["worldlines", "ledger", true],
])("rules/%s importing %s is allowed: %s", async (folder, other, allowed) => {
  expect(await broken(`rules/${folder}`, `import "../${other}/thing.ts";`)).toEqual(
    allowed ? [] : ["no-restricted-imports"],
  );
});

test("the rules have no clock or randomness, and nothing uses a global that v14 removed", async () => {
  expect(await broken("rules/range", "export const now = Date.now();")).toEqual(["no-restricted-globals"]);
  expect(await broken("rules/range", "export const die = Math.random();")).toEqual(["no-restricted-properties"]);
  expect(await broken("ui", "export const all = mergeObject({}, {});")).toEqual(["no-restricted-globals"]);
});
