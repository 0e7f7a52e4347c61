import { cpSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { readJson } from "../../../tools/files.ts";
import type { Language } from "../../../tools/language.ts";
import { readManifest } from "../../../tools/manifest.ts";
import { QUIET } from "../../../tools/quiet.ts";

const here = (name: string) => join(import.meta.dirname, name);

/** Builds the system with a third game into a temporary folder. Only the list of games, the manifest and the words differ. */
export async function buildWithCoins() {
  const folder = mkdtempSync(join(tmpdir(), "fail-forward-coins-"));
  for (const name of ["templates", "packs", "lang", "assets", "tours"])
    cpSync(name, join(folder, name), { recursive: true });
  cpSync(here("gambler.hbs"), join(folder, "templates/games/coins/gambler.hbs"));

  const manifest = readManifest();
  manifest.documentTypes.Actor!.gambler = {};
  writeFileSync(join(folder, "system.json"), JSON.stringify(manifest));

  const english = readJson<Record<"FF" | "TYPES", Record<string, Language>>>("lang/en.json");
  english.TYPES.Actor!.gambler = "Gambler";
  english.FF.Game!.coins = "Coins";
  english.FF.Coins = { heads: "Heads", tails: "Tails", toss: "Toss a coin", count: "Coins: {count}" };
  writeFileSync(join(folder, "lang/en.json"), JSON.stringify(english));

  await build({
    configFile: "vite.config.ts",
    logLevel: "warn",
    resolve: { alias: { "./config.ts": here("config.ts") } },
    build: { ...QUIET, outDir: join(folder, "dist"), sourcemap: false, emptyOutDir: true },
  });
  return folder;
}
