import { game } from "../../globals.ts";
import type { MenuConfig, SettingConfig } from "../../helpers/settings.ts";
import { ApplicationV2, instances } from "../api/application.ts";
import type { Options } from "../api/types.ts";
import { element, icon } from "../dom.ts";
import { localize } from "../text.ts";
import type { FormDataExtended } from "../ux/form-data.ts";
import { createInput, readChoices, type FieldLike } from "../ux/form-inputs.ts";
import { confirmDialog, labelled, select } from "./form.ts";

const mayEditWorld = (): boolean => game.user.can("SETTINGS_MODIFY");

function editableSettings(): [string, SettingConfig][] {
  return [...game.settings.settings].filter(([, { config, scope }]) => config && (scope !== "world" || mayEditWorld()));
}

function inputFor(name: string, { namespace, key, type, choices, range }: SettingConfig): HTMLElement {
  const value = game.settings.get(namespace, key);
  if (typeof type === "object") return createInput(type as FieldLike, { name, value, choices, localize: true });
  if (type === Boolean) return element("input", { type: "checkbox", name, checked: Boolean(value) });
  const input = choices
    ? select(name, readChoices(choices, { localize: true }), value)
    : element("input", { type: type === Number ? "number" : "text", name, value: String(value ?? ""), ...range });
  if (type === Number) input.dataset.dtype = "Number";
  return input;
}

function settingRow([id, setting]: [string, SettingConfig]): HTMLElement {
  const field: FieldLike = (typeof setting.type === "object" && setting.type) || {};
  return labelled(
    localize(setting.name || field.label || id),
    inputFor(id, setting),
    localize(setting.hint ?? field.hint ?? ""),
  );
}

function menuRow([id, menu]: [string, MenuConfig]): HTMLElement {
  const attributes = { type: "button", "data-action": "openSubmenu", "data-key": id };
  return element(
    "div",
    { class: "form-group" },
    element("span", { class: "label" }, localize(menu.name ?? id)),
    element(
      "div",
      { class: "form-fields" },
      element("button", attributes, menu.icon && icon(menu.icon), localize(menu.label ?? id)),
    ),
    menu.hint && element("p", { class: "hint" }, localize(menu.hint)),
  );
}

async function save(_event: Event, _form: HTMLFormElement, { object }: FormDataExtended): Promise<void> {
  let reload = false;
  for (const [id, { namespace, key, requiresReload = false }] of editableSettings()) {
    if (object[id] === game.settings.get(namespace, key)) continue;
    await game.settings.set(namespace, key, object[id]);
    reload ||= requiresReload;
  }
  if (!reload) return;
  void confirmDialog(localize("SETTINGS.Reload"), localize("SETTINGS.ReloadHint")).then(
    (yes) => yes && location.reload(),
  );
}

async function openSubmenu(_event: Event, target: HTMLElement): Promise<void> {
  const menu = game.settings.menus.get(target.dataset.key ?? "");
  if (menu) await new menu.type().render({ force: true });
}

export class SettingsConfig extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Options = {
    id: "settings-config",
    tag: "form",
    window: { title: "SETTINGS.Title", icon: "fa-solid fa-gears", contentClasses: ["standard-form"] },
    position: { width: 620 },
    form: { handler: save, closeOnSubmit: true },
    actions: { openSubmenu },
  };

  static async open(): Promise<void> {
    await (instances.get("settings-config") ?? new SettingsConfig()).render({ force: true });
  }

  protected override async _renderHTML(): Promise<HTMLElement[]> {
    const allowed = [...game.settings.menus].filter(([, { restricted }]) => !restricted || mayEditWorld());
    const rows = [...allowed.map(menuRow), ...editableSettings().map(settingRow)];
    if (!rows.length) return [element("p", { class: "hint" }, localize("SETTINGS.None"))];
    const submit = element("button", { type: "submit" }, icon("fa-solid fa-floppy-disk"), localize("SETTINGS.Save"));
    return [
      element("div", { class: "standard-form scrollable" }, ...rows),
      element("footer", { class: "form-footer" }, submit),
    ];
  }

  protected override _replaceHTML(result: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...result);
  }
}
