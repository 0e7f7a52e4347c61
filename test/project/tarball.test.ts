import { execFileSync, execSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { filesIn, readJson } from "../../tools/files.ts";
import { readManifest } from "../../tools/manifest.ts";

const UNTRACKED = [".git", "node_modules", "build", "dist", "packs", "release", "worlds", "test-results"];
const scratch = mkdtempSync(join(tmpdir(), "tarball-"));
const app = join(scratch, "app");
const installed = join(app, "node_modules/fail-forward");
let bin: string;

const node = (...args: string[]) => spawnSync(process.execPath, args, { cwd: app, encoding: "utf8" });

function link(target: string, path: string) {
  mkdirSync(dirname(path), { recursive: true });
  symlinkSync(resolve(target), path, "junction");
}

// It packs a copy with nothing built, and the unpacked files can reach only the dependencies that they declare.
beforeAll(() => {
  const checkout = join(scratch, "checkout");
  for (const name of readdirSync(".")) {
    if (!UNTRACKED.includes(name)) cpSync(name, join(checkout, name), { recursive: true });
  }
  link("node_modules", join(checkout, "node_modules"));
  const env = { ...process.env, NODE_ENV: "production" };
  execSync("npm pack --offline --loglevel=error --pack-destination ..", { cwd: checkout, env });
  mkdirSync(installed, { recursive: true });
  const tarball = join(scratch, `fail-forward-${readManifest().version}.tgz`);
  execFileSync("tar", ["-xzf", tarball, "-C", installed, "--strip-components=1"]);

  const packed = readJson<Record<"bin" | "dependencies", Record<string, string>>>(join(installed, "package.json"));
  for (const name of Object.keys(packed.dependencies)) link(`node_modules/${name}`, join(app, "node_modules", name));
  bin = join(installed, packed.bin["fail-forward"]!);
}, 300_000);

afterAll(() => rmSync(scratch, { recursive: true }));

test("it holds no sources, source maps or database locks", () => {
  expect(filesIn(installed).filter((path) => /(?<!\.d)\.ts$|\.map$|\/(LOCK|LOG)$/.test(path))).toEqual([]);
});

test("the rules import by name, and are exactly the public ones", () => {
  const script = `import * as rules from "fail-forward/rules";
    console.log(JSON.stringify([Object.keys(rules).join(" "), rules.judgeRoll([3, 3], { level: 1 })]));`;
  const run = node("--input-type=module", "--eval", script);
  expect(run.stderr).toBe("");
  expect(JSON.parse(run.stdout)).toEqual([
    "Refusal checkOdds forecast judgeCheck judgeRoll readAdventurer readLedger readWorldliner rollOdds",
    expect.objectContaining({ success: true, critical: true }),
  ]);
});

test.each([
  ["NodeNext", "NodeNext"],
  ["Bundler", "ESNext"],
])("the declarations check under %s", { timeout: 120_000 }, (resolution, module) => {
  writeFileSync(
    join(app, "bot.mts"),
    `import { judgeCheck, readAdventurer, type AdventurerState } from "fail-forward/rules";
    export const { fatigue }: AdventurerState = readAdventurer({});
    // @ts-expect-error An outcome is a word. This would pass if the types were lost.
    export const outcome: number = judgeCheck([4], { die: 6 }).outcome;`,
  );
  const flags = ["--strict", "--noEmit", "--skipDefaultLibCheck", "--target", "ES2022", "--module", module];
  const run = node(resolve("node_modules/typescript/bin/tsc"), "bot.mts", ...flags, "--moduleResolution", resolution);
  expect([run.stdout, run.status]).toEqual(["", 0]);
});

test("play serves the table, the system and its packs, and saves under the caller's folder", async () => {
  const child = spawn(process.execPath, [bin, "play", "--port", "0", "--generation", "13"], { cwd: app });
  const closed = once(child, "close");
  onTestFinished(() => void child.kill("SIGKILL"));
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (output += chunk));
  await expect.poll(() => output, { timeout: 20_000 }).toContain("Press Ctrl+C");

  const get = async (path: string) => {
    const response = await fetch(new URL(path, /http:\S+/.exec(output)![0]));
    expect(response.status, path).toBe(200);
    return response.text();
  };
  const page = await get("/game");
  expect(page).toContain('data-generation="13"');
  await get(/<script[^>]* src="([^"]+)"/.exec(page)![1]!);
  const { esmodules, styles, languages, packs = [] } = readManifest();
  const named = [...esmodules, ...styles.map(({ src }) => src), ...languages.map(({ path }) => path)];
  for (const path of [...named, ...["templates", "tours"].flatMap(filesIn)]) await get(`/systems/fail-forward/${path}`);
  const indexes: unknown[][] = Object.values(JSON.parse(await get("/api/packs")));
  expect(indexes.filter((index) => index.length)).toHaveLength(packs.length);

  child.kill("SIGTERM");
  await closed;
  expect(existsSync(join(app, "worlds/practice/world.json"))).toBe(true);
});

test.each([
  [[], "Usage: fail-forward play"],
  [["serve"], 'There is no command "serve".'],
  [["play", "--generation", "12"], "--generation must be 13 or 14"],
])("the arguments %j are refused, with the options", (args, reason) => {
  const { status, stderr } = node(bin, ...args);
  expect(status).toBe(1);
  expect(stderr).toContain(reason);
  expect(stderr).toContain("--world DIR");
});

test("--help is no error", () => {
  expect(node(bin, "--help")).toMatchObject({ status: 0, stdout: expect.stringContaining("fail-forward play") });
});
