import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  publicDir: false,
  build: {
    target: "es2023",
    sourcemap: true,
    modulePreload: false,
    cssCodeSplit: false,
    rolldownOptions: {
      input: ["src/main.ts"],
      output: {
        entryFileNames: "fail-forward.js",
        chunkFileNames: "[name]-[hash].js",
        assetFileNames: "fail-forward[extname]",
        // Foundry builds sheet ids from class names.
        keepNames: true,
      },
    },
  },
});
