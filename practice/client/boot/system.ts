import { DOCUMENT_NAMES } from "../../common/document-types.ts";
import type { Manifest } from "../../common/protocol.ts";
import { CONFIG, game } from "../globals.ts";

function loadStyles({ id, styles = [] }: Manifest): Promise<void> {
  const element = document.createElement("style");
  const imports = styles.map((style) => {
    const { src, layer = "system" } = typeof style === "string" ? { src: style } : style;
    return `@import url("/systems/${id}/${src}")${layer === null ? "" : ` layer(${layer})`};`;
  });
  element.textContent = imports.join("\n");
  return new Promise((resolve, reject) => {
    element.addEventListener("load", () => resolve());
    element.addEventListener("error", () => reject(new Error("A style sheet that system.json names is missing.")));
    document.head.append(element);
  });
}

/** Loads the files that the manifest names, as Foundry would. */
export async function loadSystem(manifest: Manifest): Promise<void> {
  const loadModules = async (): Promise<void> => {
    // Nothing promises the bare URL, and under any other a chunk that imports the entry evaluates it again.
    for (const path of manifest.esmodules ?? [])
      await import(/* @vite-ignore */ `/systems/${manifest.id}/${path}?v=${manifest.version}`);
  };
  await Promise.all([loadStyles(manifest), loadModules()]);
}

/** Labels the registered models, and refuses one whose subtype the manifest does not declare. */
export function prepareModels(): void {
  for (const name of DOCUMENT_NAMES) {
    for (const [type, model] of Object.entries(CONFIG[name].dataModels)) {
      if (!game.documentTypes[name]?.includes(type)) {
        throw new Error(`CONFIG.${name}.dataModels has "${type}", but documentTypes in system.json does not.`);
      }
      game.i18n.localizeModel(model);
    }
  }
}
