import { cpSync } from "node:fs";
import { build } from "vite";
import { writeCredits } from "./credits.ts";
import { compilePacks } from "./packs/compile.ts";
import { QUIET } from "./quiet.ts";

for (const configFile of ["vite.config.ts", "practice/vite.config.ts"]) {
  await build({ configFile, logLevel: "warn", build: { ...QUIET, license: { fileName: "bundled-licenses.md" } } });
}
await compilePacks();
cpSync("art/banner.svg", "assets/banner.svg");
writeCredits();
