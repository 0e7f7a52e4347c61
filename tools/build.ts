import { build } from "vite";
import { compilePacks } from "./packs/compile.ts";

// Rolldown reports slow plugins whenever the machine is busy, which buries the address that `npm start` prints.
const quiet = { rolldownOptions: { checks: { pluginTimings: false } } };

await build({
  configFile: "vite.config.ts",
  logLevel: "warn",
  build: { ...quiet, license: { fileName: "bundled-licenses.md" } },
});
await build({ configFile: "practice/vite.config.ts", logLevel: "warn", build: quiet });
await compilePacks();
