export { default as coreTranslations } from "../lang/en.json";
export { renderChatMessage } from "./chat/render-message.ts";
export { createDocumentDialog } from "./dialogs/create-document.ts";
export { confirmDialog } from "./dialogs/form.ts";
export { saveDataToFile } from "./files.ts";
export { installApplications } from "./install.ts";
export { renderInterface } from "./interface.ts";
export { packWindow } from "./sidebar/pack-window.ts";
export { sheetFor } from "./sheets/registry.ts";
