import { renderOptions } from "../../platform/generation.ts";

export function openSheet(document: { sheet: object | null } | undefined): unknown {
  const sheet = document?.sheet;
  return sheet instanceof foundry.applications.api.ApplicationV2 ? sheet.render(renderOptions()) : undefined;
}
