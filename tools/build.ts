import { build } from "vite";
import { compilePacks } from "./packs/compile.ts";
import { QUIET } from "./quiet.ts";

for (const configFile of ["vite.config.ts", "practice/vite.config.ts"]) {
  await build({ configFile, logLevel: "warn", build: { ...QUIET, license: { fileName: "bundled-licenses.md" } } });
}
await compilePacks();
