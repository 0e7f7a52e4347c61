import { build } from "vite";

await build({ configFile: "vite.config.ts", logLevel: "warn" });
await build({ configFile: "practice/vite.config.ts", logLevel: "warn" });
