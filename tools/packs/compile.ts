import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readManifest, type Manifest } from "../manifest.ts";
import { adventurers, foes, opponents, worldliners } from "./actors.ts";
import { adventures } from "./adventures.ts";
import { idOf, inOrder, type Entry } from "./entry.ts";
import { gear, origins, places, skills, spells, traits, weapons } from "./items.ts";
import { writePictures } from "./pictures.ts";
import { prompts, rules } from "./reading.ts";

/** Each pack's entries, and the database collection that holds them. */
const PACKS: Record<string, [collection: string, entries: () => Entry[]]> = {
  skills: ["items", skills],
  origins: ["items", origins],
  gear: ["items", gear],
  weapons: ["items", weapons],
  traits: ["items", traits],
  spells: ["items", spells],
  places: ["items", places],
  foes: ["actors", foes],
  opponents: ["actors", opponents],
  adventurers: ["actors", adventurers],
  worldliners: ["actors", worldliners],
  rules: ["journal", rules],
  adventures: ["journal", adventures],
  prompts: ["tables", prompts],
};

/** An early v13. Foundry migrates entries forward from here, so it must not be newer than any version we support. */
const CORE_VERSION = "13.341";

function keyed(entry: Entry, pack: string, collections: string[], parents: string[], manifest: Manifest): Entry {
  const _id = idOf(parents.at(-1) ?? pack, entry);
  const ids = [...parents, _id];
  const _stats = { coreVersion: CORE_VERSION, systemId: manifest.id, systemVersion: manifest.version };
  const stored: Entry = { flags: {}, ...entry, _id, _key: `!${collections.join(".")}!${ids.join(".")}`, _stats };
  for (const field of ["items", "pages", "results"] as const)
    stored[field] &&= stored[field].map((child) => keyed(child, pack, [...collections, field], ids, manifest));
  return stored;
}

/** Compiles every pack that `system.json` names, at its path under `root`, with the pictures that they use. */
export async function compilePacks(root = "."): Promise<void> {
  const manifest = readManifest();
  let everything = "";
  for (const { path } of manifest.packs ?? []) {
    const name = path.replace("packs/", "");
    const [collection, entries] = PACKS[name] ?? [];
    if (!collection || !entries) throw new Error(`system.json names ${path}, which has no source.`);
    const folder = mkdtempSync(join(tmpdir(), "pack-sources-"));
    try {
      for (const [index, entry] of inOrder(entries()).entries()) {
        const json = JSON.stringify(keyed(entry, name, [collection], [], manifest));
        writeFileSync(join(folder, `${index}.json`), json);
        everything += json;
      }
      await compilePack(folder, join(root, path));
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  }
  writePictures(everything, root);
}
