import { defineConfig, type Rolldown } from "vite";

/** Each is what its modules import, less what an earlier one has. Few large files compress better than many small. */
const CHUNKS: [name: string, roots: RegExp][] = [
  ["start", /src\/main\.ts$/],
  ["cards", /src\/(ui\/cards\/(draw|tools)|ui\/apps\/widgets|data\/unseen|commands\/permissions)\.ts$/],
  ["range-cards", /src\/ui\/range\/roll-card\.ts$/],
  ["worldlines-cards", /src\/ui\/worldlines\/check-card\.ts$/],
  ["commands", /src\/commands\/index\.ts$/],
];

function chunkOf(id: string, graph: Rolldown.ChunkingContext): string | null {
  const importers = new Set([id]);
  for (const each of importers)
    for (const importer of graph.getModuleInfo(each)?.importers ?? []) importers.add(importer);
  return CHUNKS.find(([, roots]) => [...importers].some((importer) => roots.test(importer)))?.[0] ?? null;
}

// Foundry builds sheet ids from class names.
const keepNames = { class: true, function: false };

export default defineConfig({
  base: "./",
  publicDir: false,
  build: {
    target: "es2023",
    sourcemap: true,
    lib: { entry: "src/entry.ts", formats: ["es"], cssFileName: "fail-forward" },
    rolldownOptions: {
      preserveEntrySignatures: "allow-extension",
      output: {
        entryFileNames: "fail-forward.js",
        chunkFileNames: "[name]-[hash].js",
        minify: { mangle: { keepNames }, compress: { keepNames }, codegen: true },
        comments: false,
        codeSplitting: { includeDependenciesRecursively: false, groups: [{ name: chunkOf, debugName: "by use" }] },
      },
    },
  },
});
