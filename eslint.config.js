import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import tseslint from "typescript-eslint";

// Globals that the v13 types accept but v14 has removed or deprecated.
const RETIRED = `mergeObject deepClone duplicate getProperty setProperty hasProperty expandObject flattenObject randomID
  isEmpty renderTemplate loadTemplates getTemplate TextEditor ContextMenu DragDrop FormDataExtended FilePicker
  DocumentSheetConfig Actors Items ActorSheet ItemSheet CombatTracker ChatLog Tour Application Dialog FormApplication $`;

const LAYERS = ["ui", "documents", "commands", "data", "rules"];

function mayNotImport(folder, banned) {
  const patterns = [...banned, "practice"].map((name) => ({
    regex: `(^|/)${name}(/|$)`,
    message: `Imports run one way: ${LAYERS.join(" → ")}. See docs/architecture.md.`,
  }));
  return { files: [`src/${folder}/**`], rules: { "no-restricted-imports": ["error", { patterns }] } };
}

export default defineConfig(
  { ignores: ["dist", "build", "release", "worlds", "packs", "test-results"] },
  js.configs.recommended,
  tseslint.configs.strict,
  { rules: { "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }] } },
  {
    files: ["{src,practice,tools}/**/*.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  {
    files: ["tools/*.js"],
    languageOptions: { globals: { process: "readonly", console: "readonly", URL: "readonly" } },
  },
  { files: ["test/**"], rules: { "@typescript-eslint/no-non-null-assertion": "off" } },
  {
    files: ["src/**"],
    rules: {
      "no-restricted-globals": ["error", ...RETIRED.split(/\s+/)],
      // Such an import would pull a whole module into the start-up bundle.
      "@typescript-eslint/no-import-type-side-effects": "error",
    },
  },
  mayNotImport("ui", []),
  mayNotImport("documents", ["ui"]),
  mayNotImport("commands", ["ui", "documents"]),
  mayNotImport("data", ["ui", "documents", "commands"]),
  mayNotImport("platform", LAYERS),
  mayNotImport("rules", ["ui", "documents", "commands", "data", "platform"]),
  mayNotImport("rules/ledger", ["ui", "documents", "commands", "data", "platform", "range", "worldlines"]),
  mayNotImport("rules/range", ["ui", "documents", "commands", "data", "platform", "worldlines"]),
  mayNotImport("rules/worldlines", ["ui", "documents", "commands", "data", "platform", "range"]),
  {
    files: ["src/rules/**"],
    rules: {
      "no-restricted-globals": ["error", "Date"],
      "no-restricted-properties": ["error", { object: "Math", property: "random" }],
    },
  },
);
