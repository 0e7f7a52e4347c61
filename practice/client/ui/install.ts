import { generation } from "../generation.ts";
import { CONFIG, foundry, game, ui } from "../globals.ts";
import { ApplicationV2, instances } from "./api/application.ts";
import { detached } from "./api/detached.ts";
import { DialogV2 } from "./api/dialog.ts";
import { DocumentSheetV2 } from "./api/document-sheet.ts";
import { HandlebarsApplicationMixin } from "./api/handlebars-application.ts";
import { ChatLog } from "./chat/chat-log.ts";
import { ChatPopout } from "./chat/popout.ts";
import { INTERFACE_CLASSES } from "./interface.ts";
import { keybindings } from "./keybindings.ts";
import { notifications } from "./notifications.ts";
import { ActorSheetV2 } from "./sheets/actor-sheet.ts";
import { ItemSheetV2 } from "./sheets/item-sheet.ts";
import { JournalEntrySheet } from "./sheets/journal-sheet.ts";
import { DocumentSheetConfig } from "./sheets/registry.ts";
import { RollTableSheet } from "./sheets/roll-table-sheet.ts";
import { CombatTracker } from "./sidebar/combat-tracker.ts";
import { CompendiumDirectory } from "./sidebar/compendium-directory.ts";
import { ActorDirectory, ItemDirectory, JournalDirectory, RollTableDirectory } from "./sidebar/directory.ts";
import { Compendium } from "./sidebar/pack-window.ts";
import { Settings } from "./sidebar/settings-tab.ts";
import { AbstractSidebarTab } from "./sidebar/sidebar-tab.ts";
import { registerHotbarKeys } from "./table/hotbar.ts";
import { registerHelpers } from "./template-helpers.ts";
import { getTemplate, Handlebars, loadTemplates, renderTemplate } from "./templates.ts";
import { Tour, ToursCollection } from "./tour.ts";
import { DragDrop } from "./ux/drag-drop.ts";
import { FormDataExtended } from "./ux/form-data.ts";
import { createSelectInput, createTextInput } from "./ux/form-inputs.ts";
import { HTMLProseMirrorElement } from "./ux/prose-mirror.ts";
import { installTextEditor, TextEditor } from "./ux/text-editor.ts";

/** Chromium lets an adopted element keep its class, so this has only the shape that a subclass relies on. */
class AdoptableHTMLElement extends HTMLElement {
  adoptedCallback(): void {}
  disconnectedCallback(): void {}
}

/** Puts the application classes where a system looks for them. Runs before the system is imported. */
export function installApplications(): void {
  Object.assign(foundry.applications, {
    api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
    apps: { DocumentSheetConfig },
    elements: { HTMLProseMirrorElement, ...(generation === 14 && { AdoptableHTMLElement }) },
    fields: { createSelectInput, createTextInput },
    handlebars: { getTemplate, loadTemplates, renderTemplate },
    instances,
    ...(generation === 14 && { detached }),
    sheets: { ActorSheetV2, ItemSheetV2, RollTableSheet, journal: { JournalEntrySheet } },
    sidebar: {
      AbstractSidebarTab,
      apps: { ChatPopout, Compendium },
      tabs: {
        ActorDirectory,
        ChatLog,
        CombatTracker,
        CompendiumDirectory,
        ItemDirectory,
        JournalDirectory,
        RollTableDirectory,
        Settings,
      },
    },
    ux: { DragDrop, FormDataExtended, TextEditor },
  });
  DocumentSheetConfig.registerSheet(CONFIG.JournalEntry.documentClass, "core", JournalEntrySheet);
  DocumentSheetConfig.registerSheet(CONFIG.RollTable.documentClass, "core", RollTableSheet);
  CONFIG.ui = { ...INTERFACE_CLASSES };
  Object.assign(foundry, { nue: { Tour } });
  Object.assign(game, { tours: new ToursCollection() });
  game.keybindings = keybindings;
  ui.notifications = notifications;
  Object.assign(window, { Handlebars });
  customElements.define(HTMLProseMirrorElement.tagName, HTMLProseMirrorElement);
  installTextEditor();
  registerHelpers();
  registerHotbarKeys();
}
