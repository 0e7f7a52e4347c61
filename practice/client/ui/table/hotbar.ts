import { Macro } from "../../documents/index.ts";
import { fromUuid, game } from "../../globals.ts";
import { Hooks } from "../../hooks.ts";
import type { Options, RenderOptions } from "../api/types.ts";
import { closest, type Data } from "../dom.ts";
import { keybindings } from "../keybindings.ts";
import { report } from "../notifications.ts";
import { localize } from "../text.ts";
import { attachContextMenu, contextEntry } from "../ux/context-menu.ts";
import { DragDrop, getDragEventData } from "../ux/drag-drop.ts";
import { Panel } from "./panel.ts";

const SLOTS = Array.from({ length: 10 }, (_, index) => index + 1);

const macroIn = (slot: unknown): Macro | undefined => game.macros.get(game.user.hotbar[Number(slot)]);

function execute(slot: unknown): boolean {
  const macro = macroIn(slot);
  Promise.resolve()
    .then(() => macro?.execute())
    .catch(report);
  return macro !== undefined;
}

export function registerHotbarKeys(): void {
  for (const slot of SLOTS) {
    const binding = { name: "HOTBAR.Title", editable: [{ key: `Digit${slot % 10}` }], onDown: () => execute(slot) };
    keybindings.register("core", `executeMacro${slot % 10}`, binding);
  }
}

export class Hotbar extends Panel {
  static override SHOWS = ["Macro"];
  static override PARTS = { hotbar: { template: "templates/table/hotbar.hbs" } };
  static override DEFAULT_OPTIONS: Options = {
    id: "hotbar",
    window: { title: "HOTBAR.Title" },
    actions: { execute: (_event: Event, target: HTMLElement) => execute(target.closest("li")?.dataset.slot) },
  };

  protected describe(): Data {
    return { slots: SLOTS.map((slot) => ({ slot, key: slot % 10, macro: macroIn(slot)?.toObject() })) };
  }

  protected override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const clear = (slot: HTMLElement): unknown => game.user.assignHotbarMacro(null, Number(slot.dataset.slot));
    attachContextMenu(this.element, ".slot.full", [contextEntry("HOTBAR.Remove", "fa-xmark", true, clear)]);
    new DragDrop({ callbacks: { drop: (event) => this.#onDrop(event).catch(report) } }).bind(this.element);
  }

  async #onDrop(event: DragEvent): Promise<void> {
    const slot = closest(event, "[data-slot]")?.dataset.slot;
    const data = getDragEventData(event);
    if (!slot || !Hooks.call("hotbarDrop", this, data, slot)) return;
    const dropped = await fromUuid(String(data.uuid ?? ""));
    if (!dropped) return;
    const name = localize("HOTBAR.Display", { name: String(dropped.name) });
    const command = `(await fromUuid(${JSON.stringify(dropped.uuid)}))?.sheet.render({ force: true });`;
    const macro =
      dropped instanceof Macro
        ? dropped
        : await Macro.create({ name, type: "script", img: dropped._source.img, command });
    if (macro) await game.user.assignHotbarMacro(macro, Number(slot));
  }
}
