import { build } from "vite";
import { QUIET } from "./quiet.ts";

await import("./build.ts");

// The folder is not emptied, so that the licences of the first build stay.
await build({
  configFile: "vite.config.ts",
  build: { ...QUIET, watch: {}, emptyOutDir: false, reportCompressedSize: false },
  logLevel: "warn",
  plugins: [{ name: "announce", writeBundle: () => console.log(`Built dist/ at ${new Date().toLocaleTimeString()}.`) }],
});
console.log("Watching src/ and styles/. Press Ctrl+C to stop.");
