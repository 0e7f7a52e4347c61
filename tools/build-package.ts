import { execFileSync } from "node:child_process";
import { cpSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { build } from "vite";
import { QUIET } from "./quiet.ts";

const { resolve } = createRequire(import.meta.url);

await import("./build.ts");

// The practice table's pages carry these fonts, whose licences must travel with them.
cpSync("node_modules/@fontsource/signika/LICENSE", "build/practice/signika-license.txt");
cpSync("node_modules/@fortawesome/fontawesome-free/LICENSE.txt", "build/practice/font-awesome-license.txt");

// The server finds the project two folders up, from here as from its source.
await build({
  configFile: false,
  publicDir: false,
  logLevel: "warn",
  build: {
    ssr: "tools/bin.ts",
    target: "node20",
    outDir: "build/server",
    rolldownOptions: { ...QUIET.rolldownOptions, output: { chunkFileNames: "[name].js" } },
  },
});

rmSync("build/rules", { recursive: true, force: true });
execFileSync(process.execPath, [resolve("typescript/bin/tsc"), "-p", "src/rules/tsconfig.build.json"], {
  stdio: "inherit",
});
