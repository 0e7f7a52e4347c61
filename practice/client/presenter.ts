import type * as applications from "./ui/index.ts";

type Needed =
  "sheetFor" | "packWindow" | "renderChatMessage" | "createDocumentDialog" | "confirmDialog" | "saveDataToFile";

/** What documents need from the interface. It is handed over at boot, because the interface imports the documents. */
export const presenter = {} as Pick<typeof applications, Needed>;
