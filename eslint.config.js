import js from "@eslint/js";
import { importX } from "eslint-plugin-import-x";
import { defineConfig } from "eslint/config";
import { readdirSync } from "node:fs";
import tseslint from "typescript-eslint";

// Globals that the v13 types accept but v14 has removed or deprecated.
const RETIRED = `mergeObject deepClone duplicate getProperty setProperty hasProperty expandObject flattenObject randomID
  isEmpty renderTemplate loadTemplates getTemplate TextEditor ContextMenu DragDrop FormDataExtended FilePicker
  DocumentSheetConfig Actors Items ActorSheet ItemSheet CombatTracker ChatLog Tour Application Dialog FormApplication $`;

const GAMES = readdirSync(new URL("src/games", import.meta.url));
/** In core and in each game, a folder imports only those after it. */
const LAYERS = ["applications", "documents", "commands", "data", "platform"];

const zone = (target, from, message) => ({ target, from, message: `${message} See docs/architecture.md.` });
const foldersOf = (game) => [`src/games/${game}`, `src/rules/${game}`];
const everyGame = GAMES.flatMap(foldersOf);
// These list every game.
const lists = ["src/config.ts", "src/api.ts", "src/rules/index.ts", "src/rules/read.ts", "src/rules/exported.ts"];
const roots = ["src/core", ...GAMES.map((game) => `src/games/${game}`)];
const inRoots = (layers) => roots.flatMap((root) => layers.map((layer) => `${root}/${layer}`));

const ZONES = [
  zone("src", "practice", "The system never imports the practice table."),
  zone("src/rules", ["src/core", "src/games"], "The rules need no Foundry."),
  zone(["src/core", "src/rules/ledger", "src/rules/table"], [...everyGame, ...lists], "Shared code asks a Game."),
  ...GAMES.map((game) => {
    const others = GAMES.filter((other) => other !== game).flatMap(foldersOf);
    return zone(foldersOf(game), [...others, ...lists], "A game imports no other.");
  }),
  ...LAYERS.slice(1).map((layer, index) =>
    zone(inRoots([layer]), inRoots(LAYERS.slice(0, index + 1)), `Imports run one way: ${LAYERS.join(" → ")}.`),
  ),
  zone(["src/core", "src/games", "src/rules"], "src/integrations", "Only main.ts knows the integrations."),
  zone("src/integrations", [...everyGame, ...lists], "An integration asks a Game."),
  zone("src/core/platform", "src/core/registry.ts", "The platform knows no game."),
];

const NO_OBJECT_RETURN = {
  selector: "[returnType] > TSTypeAnnotation.returnType TSObjectKeyword",
  message: "Name the type that is returned.",
};
const NO_DYNAMIC_IMPORT = { selector: "ImportExpression", message: "The system is one script." };
const NO_GAME_BY_NAME = {
  selector: `Literal[value=/^(${[...GAMES, "adventurer", "foe", "worldliner"].join("|")})$/]`,
  message: "Core never asks which game it has: add what it needs to the Game interface.",
};

export default defineConfig(
  { ignores: ["dist", "build", "release", "worlds", "packs", "test-results"] },
  js.configs.recommended,
  tseslint.configs.strict,
  { rules: { "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }] } },
  {
    files: ["{src,practice,tools}/**/*.ts"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "no-restricted-syntax": ["error", NO_OBJECT_RETURN],
    },
  },
  {
    files: ["*.js", "tools/*.js"],
    languageOptions: { globals: { process: "readonly", console: "readonly", URL: "readonly" } },
  },
  { files: ["test/**"], rules: { "@typescript-eslint/no-non-null-assertion": "off" } },
  {
    files: ["src/**/*.ts"],
    plugins: { "import-x": importX },
    settings: { "import-x/extensions": [".ts"] },
    rules: {
      "no-restricted-globals": ["error", ...RETIRED.split(/\s+/)],
      "no-restricted-syntax": ["error", NO_OBJECT_RETURN, NO_DYNAMIC_IMPORT],
      "import-x/no-restricted-paths": ["error", { zones: ZONES }],
      "import-x/no-cycle": ["error", { ignoreExternal: true }],
      "@typescript-eslint/no-import-type-side-effects": "error",
    },
  },
  {
    files: ["src/{core,integrations}/**/*.ts"],
    rules: { "no-restricted-syntax": ["error", NO_OBJECT_RETURN, NO_DYNAMIC_IMPORT, NO_GAME_BY_NAME] },
  },
  {
    files: ["src/rules/**"],
    rules: {
      "no-restricted-globals": ["error", "Date"],
      "no-restricted-properties": ["error", { object: "Math", property: "random" }],
    },
  },
);
