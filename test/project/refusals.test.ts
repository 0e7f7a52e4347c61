import { readdirSync, readFileSync } from "node:fs";
import ts from "typescript";
import { expect, test } from "vitest";
import english from "../../lang/en.json";

/** The assertions in test/support/node that take a refusal's code first. */
const ASSERTIONS = ["refuses", "warns", "refusal"];

/** The codes that a file passes to them in so many words. One in a comment or a skipped test does not count. */
function asserted(text: string) {
  const codes: string[] = [];
  const visit = (node: ts.Node) => {
    if (ts.isCallExpression(node)) {
      const [name, [first]] = [node.expression.getText(), node.arguments];
      if (/^(test|describe)\.(skip|todo|fails|runIf)/.test(name)) return;
      if (ASSERTIONS.includes(name) && first && ts.isStringLiteral(first)) codes.push(first.text);
    }
    node.forEachChild(visit);
  };
  visit(ts.createSourceFile("test.ts", text, ts.ScriptTarget.Latest, true));
  return codes;
}

test("only a call in a test that runs counts", () => {
  const text = `// refuses("a")
    test.skip("b", () => refuses("b"));
    test("c", () => [refuses("d", "e"), expect("f")]);`;
  expect(asserted(text)).toEqual(["d"]);
});

test("every refusal is asserted by some test", () => {
  const files = readdirSync("test", { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".test.ts"));
  const codes = new Set(files.flatMap((name) => asserted(readFileSync(`test/${name}`, "utf8"))));
  expect(Object.keys(english.FF.Refusal).filter((code) => !codes.has(code) && code !== "notLoaded")).toEqual([]);
});
