import { INDEX_FIELDS, type PackFolder, type PackType } from "../../../common/packs.ts";
import { CompendiumCollection } from "../../documents/compendium.ts";
import { game } from "../../globals.ts";
import type { Options, RenderOptions } from "../api/types.ts";
import { ask, labelled, select } from "../dialogs/form.ts";
import { element, type Data } from "../dom.ts";
import { report } from "../notifications.ts";
import { localize, typeLabel } from "../text.ts";
import { HandlebarsSidebarTab } from "./sidebar-tab.ts";

function flatten(folders: PackFolder[] = []): PackFolder[] {
  return folders.flatMap((folder) => [folder, ...flatten(folder.folders)]);
}

/** Visible packs under the headings of `packFolders`, then the rest. */
function groups(): Data[] {
  const folders = flatten(game.system.packFolders).map(({ name, packs = [] }) => {
    return { name, ids: packs.map((pack) => `${game.system.id}.${pack}`) };
  });
  const loose = [...game.packs.keys()].filter((id) => !folders.some(({ ids }) => ids.includes(id)));
  return [...folders, { name: localize("COMPENDIUM.Others"), ids: loose }].flatMap(({ name, ids }) => {
    const packs = ids.flatMap((id) => {
      const pack = game.packs.get(id);
      return pack?.visible ? [{ id, title: pack.title, locked: pack.locked, type: typeLabel(pack.documentName) }] : [];
    });
    return packs.length ? [{ name, packs }] : [];
  });
}

async function askToCreate(): Promise<void> {
  const title = localize("COMPENDIUM.Create");
  const types = Object.keys(INDEX_FIELDS).map((value) => ({ value, label: typeLabel(value) }));
  const name = element("input", { type: "text", name: "label", autofocus: true });
  const fields = [labelled(localize("Name"), name), labelled(localize("Type"), select("type", types))];
  const values = await ask(title, fields, { label: title });
  if (!values) return;
  const type = values.type as PackType;
  await CompendiumCollection.createCompendium({ label: String(values.label).trim() || typeLabel(type), type });
}

export class CompendiumDirectory extends HandlebarsSidebarTab {
  static override tabName = "compendium";
  static override DEFAULT_OPTIONS: Options = {
    classes: ["directory"],
    actions: {
      activateEntry: (_event: Event, target: HTMLElement) =>
        game.packs.get(target.closest("li")?.dataset.pack)?.render(true),
      createEntry: () => askToCreate().catch(report),
    },
  };

  static override PARTS = {
    header: { template: "templates/sidebar/directory/header.hbs" },
    directory: { template: "templates/sidebar/tabs/compendium.hbs", scrollable: [""] },
    footer: { template: "templates/sidebar/directory/footer.hbs" },
  };

  protected override async _prepareContext(options: RenderOptions): Promise<Data> {
    return {
      ...(await super._prepareContext(options)),
      title: this.title,
      groups: groups(),
      canCreate: game.user.isGM,
      createLabel: localize("COMPENDIUM.Create"),
    };
  }
}
