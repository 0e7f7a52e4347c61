import type { Source } from "../../common/objects.ts";
import { WORLD_PACKS, type PackDefinition } from "../../common/packs.ts";
import type { Welcome } from "../../common/protocol.ts";
import { CompendiumCollection } from "../documents/compendium.ts";
import { game, ui } from "../globals.ts";
import { Hooks } from "../hooks.ts";

function syncWorldPacks(indexes: Welcome["packs"] = {}): void {
  const listed = game.settings.get("core", WORLD_PACKS) as PackDefinition[];
  for (const { collection, metadata } of [...game.packs])
    if (metadata.packageType === "world" && !listed.some(({ name }) => name === metadata.name))
      game.packs.delete(collection);
  for (const definition of listed) {
    const pack = new CompendiumCollection(definition, "world", indexes[`world.${definition.name}`]);
    if (!game.packs.has(pack.collection)) game.packs.set(pack.collection, pack);
  }
  void ui.compendium?.render();
}

/** Fills `game.packs`, which is empty during `init`. */
export function loadPacks({ manifest, packs }: Welcome, indexes: Record<string, Source[]>): void {
  for (const definition of manifest.packs ?? []) {
    const pack = new CompendiumCollection(definition, "system", indexes[definition.name]);
    game.packs.set(pack.collection, pack);
  }
  game.settings.register("core", WORLD_PACKS, { scope: "world", default: [], onChange: () => syncWorldPacks() });
  Hooks.on("deleteSetting", () => syncWorldPacks());
  syncWorldPacks(packs);
}
