import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: here("."),
  publicDir: here("pages/public"),
  build: {
    target: "es2023",
    outDir: here("../build/practice"),
    emptyOutDir: true,
    sourcemap: true,
    reportCompressedSize: false,
    rolldownOptions: {
      input: [here("pages/join.html"), here("pages/game.html")],
      // Hooks, sheet ids and saved rolls are named after classes.
      output: { keepNames: true },
    },
  },
});
