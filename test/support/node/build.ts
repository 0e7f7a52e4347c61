// Vitest's global set-up: builds what a client in Node runs, into a temporary folder.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import type { TestProject } from "vitest/node";
import type { Manifest } from "../../../practice/common/protocol.ts";
import { SystemPacks } from "../../../practice/server/system-packs.ts";
import { compilePacks } from "../../../tools/packs/compile.ts";
import { QUIET } from "../../../tools/quiet.ts";

declare module "vitest" {
  interface ProvidedContext {
    built: string;
  }
}

/** One plain script, so that each client can run a copy of its own. */
async function bundle(entry: string, name: string, outDir: string) {
  await build({
    configFile: false,
    publicDir: false,
    logLevel: "error",
    plugins: [{ name: "no-styles", enforce: "pre", load: (id) => (id.endsWith(".scss") ? "" : null) }],
    build: {
      outDir,
      emptyOutDir: false,
      target: "es2023",
      minify: false,
      lib: { entry, name, formats: ["iife"], fileName: () => `${name}.js` },
      rolldownOptions: { ...QUIET.rolldownOptions, output: { keepNames: true, strict: true } },
    },
  });
}

/** What the server answers about the packs, by address. */
async function packReplies(folder: string) {
  const manifest = JSON.parse(readFileSync("system.json", "utf8")) as Manifest;
  await compilePacks(folder);
  const packs = new SystemPacks(folder, manifest);
  const replies: Record<string, string> = { "/api/packs": JSON.stringify(await packs.indexes()) };
  for (const { name } of manifest.packs ?? [])
    replies[`/api/packs/${name}`] = JSON.stringify(await packs.entries(name));
  return replies;
}

export default async function setup(project: TestProject) {
  const folder = mkdtempSync(join(tmpdir(), "fail-forward-node-"));
  const [replies] = await Promise.all([
    packReplies(folder),
    bundle("practice/client/boot/boot.ts", "practice", folder),
    bundle("src/main.ts", "system", folder),
  ]);
  writeFileSync(join(folder, "packs.json"), JSON.stringify(replies));
  project.provide("built", folder);
  return () => rmSync(folder, { recursive: true, force: true });
}
