import { build } from "vite";
import { QUIET } from "./quiet.ts";

await import("./build.ts");

// An open page loads its chunks on demand, so the old ones stay until the next whole build.
await build({
  configFile: "vite.config.ts",
  build: { ...QUIET, watch: {}, emptyOutDir: false, reportCompressedSize: false },
  logLevel: "warn",
  plugins: [{ name: "announce", writeBundle: () => console.log(`Built dist/ at ${new Date().toLocaleTimeString()}.`) }],
});
console.log("Watching src/ and styles/. Press Ctrl+C to stop.");
