import type { Handlers } from "../buttons.ts";

/** A sheet's content and behaviour. Sheets register at start-up; their screens load when one is first opened. */
export interface Screen<Sheet> {
  context(sheet: Sheet): Promise<object> | object;
  actions: Handlers<Sheet>;
}
