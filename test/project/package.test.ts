import { strFromU8, unzipSync } from "fflate";
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { posix } from "node:path";
import ts from "typescript";
import { beforeAll, expect, test } from "vitest";
import { filesIn, readJson } from "../../tools/files.ts";
import { readManifest, type Manifest } from "../../tools/manifest.ts";
import { gzippedSize, SIZE_BUDGET } from "../../tools/size.ts";
import { assignedTo, callsTo, nodesOf, stringsOf } from "../../tools/syntax.ts";

const ZIP = "release/fail-forward.zip";
const REPOSITORY = "https://example.com/owner/name";
const TAG = `v${readManifest().version}`;
let files: Record<string, Uint8Array>;
let paths: string[];
let manifest: Manifest;

const textOf = (path: string) => strFromU8(files[path]!);
const absent = (wanted: string[]) => wanted.filter((path) => !paths.includes(path));

beforeAll(() => {
  rmSync(ZIP, { force: true });
  const env = { ...process.env, NODE_ENV: "production" };
  const release = ["--repository", REPOSITORY, "--tag", TAG];
  execFileSync(process.execPath, ["--import", "tsx", "tools/package.ts", ...release], { env });
  files = unzipSync(readFileSync(ZIP));
  paths = Object.keys(files);
  manifest = JSON.parse(textOf("system.json"));
}, 180_000);

test("the manifest is the project's with its addresses and no hot reload, and the versions agree", () => {
  const source = readManifest();
  expect(manifest).toEqual({
    ...source,
    url: REPOSITORY,
    manifest: `${REPOSITORY}/releases/latest/download/system.json`,
    download: `${REPOSITORY}/releases/download/${TAG}/${posix.basename(ZIP)}`,
    flags: { ...source.flags, hotReload: false },
  });
  expect(readJson("release/system.json")).toEqual(manifest);
  for (const path of ["package.json", "package-lock.json"]) {
    expect(readJson(path), path).toMatchObject({ name: manifest.id, version: manifest.version });
  }
});

test("every path in the manifest is there", () => {
  const { esmodules, styles, languages, license, readme, packs = [] } = manifest;
  const named = [...esmodules, ...styles.map(({ src }) => src), ...languages.map(({ path }) => path), license, readme];
  expect(absent([...named, ...packs.map(({ path }) => `${path}/CURRENT`)])).toEqual([]);
});

test("it holds the banner for Foundry's setup screen", () => {
  const { background, media } = JSON.parse(textOf("system.json"));
  const banners: string[] = [background, media[0].url, media[0].thumbnail];
  expect(absent(banners.map((url) => url.replace("systems/fail-forward/", "")))).toEqual([]);
});

test("it holds only what Foundry needs", () => {
  const needed =
    /^(system\.json|LICENSE|README\.md|dist\/[^/]+\.(js|css|md|svg|woff2)|assets\/.+\.(svg|txt)|(lang|tours)\/.+\.json|templates\/.+\.hbs|packs\/.+)$/;
  expect(paths.filter((path) => !needed.test(path))).toEqual([]);
  expect(paths.filter((path) => textOf(path).includes("sourceMappingURL"))).toEqual([]);
});

test("its fonts are inside it with their licences, and they and the pictures weigh under 1.5 MB", () => {
  const fonts = Array.from(textOf("dist/fail-forward.css").matchAll(/url\("?(.+?)"?\)/g), ([, url]) => url!);
  expect(fonts.length).toBeGreaterThan(0);
  expect(absent(fonts.map((url) => posix.join("dist", url)))).toEqual([]);
  expect(textOf("assets/credits.txt")).toMatch(/CC BY 3\.0[^]+Alegreya[^]+Chakra Petch[^]+SIL OPEN FONT LICENSE/);
  const art = paths.filter((path) => /\.(svg|woff2)$/.test(path));
  expect(gzippedSize(art.map((path) => files[path]!))).toBeLessThan(1_500_000);
});

test("its templates are exactly those that the source names", () => {
  const nodes = filesIn("src")
    .filter((path) => path.endsWith(".ts"))
    .flatMap((path) => nodesOf(path, readFileSync(path, "utf8")));
  const given = (name: string) => callsTo(nodes, name).flatMap((call) => call.arguments.flatMap(stringsOf));
  const partials = assignedTo(nodes, "partials");
  const names = [...given("templatePath"), ...assignedTo(nodes, "template"), ...partials]
    // A whole path is one of Foundry's own templates.
    .filter((name) => !/^templates\/.+\.hbs$/.test(name))
    .map((name) => `templates/${name}.hbs`);
  const templates = paths.filter((path) => path.startsWith("templates/"));
  expect(templates.toSorted()).toEqual([...new Set(names)].sort());

  // A chart, a dialog and the tracker name their partials in the source, and a tour names its examples.
  const samples = filesIn("tours").flatMap((path) => textOf(path).match(/(?<="sample": ")[\w-]+/g) ?? []);
  const named = [...assignedTo(nodes, "partial"), ...assignedTo(nodes, "controlsPartial"), ...given("partialSection")];
  const included = [
    ...templates.flatMap((path) => Array.from(textOf(path).matchAll(/\{\{~?#?> (ff-[\w-]+)/g), ([, name]) => name)),
    ...named.filter((name) => name.startsWith("ff-")),
    ...samples,
  ];
  // A partial goes by its file's name alone, so no two may share one.
  expect([...new Set(included)].sort()).toEqual(partials.map((path) => path.replace(/.*\//, "ff-")).sort());
});

test("there is one script, which imports nothing, and one stylesheet, and together they fit the budget", () => {
  const code = paths.filter((path) => /\.(js|css)$/.test(path)).sort();
  expect(code).toEqual(["dist/fail-forward.css", "dist/fail-forward.js"]);
  const nodes = nodesOf("fail-forward.js", textOf("dist/fail-forward.js"));
  expect([...nodes.filter(ts.isImportDeclaration), ...callsTo(nodes, "import")].map((node) => node.getText())).toEqual(
    [],
  );
  expect(gzippedSize(code.map((path) => files[path]!))).toBeLessThanOrEqual(SIZE_BUDGET);
});
