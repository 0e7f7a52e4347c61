import { defineConfig } from "vite";

// Foundry builds sheet ids from class names.
const keepNames = { class: true, function: false };

export default defineConfig({
  base: "./",
  publicDir: false,
  build: {
    target: "es2023",
    sourcemap: true,
    // The fonts lie beside the stylesheet.
    assetsDir: "",
    lib: { entry: "src/main.ts", formats: ["es"], cssFileName: "fail-forward" },
    rolldownOptions: {
      optimization: { inlineConst: { mode: "all", pass: 2 } },
      output: {
        entryFileNames: "fail-forward.js",
        minify: { mangle: { keepNames }, compress: { keepNames }, codegen: true },
        comments: false,
        // With `inlineConst`, this makes the script a little smaller.
        topLevelVar: false,
        codeSplitting: false,
      },
    },
  },
});
