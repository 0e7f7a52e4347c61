import { game } from "../globals.ts";

export function localize(key: string, data?: Record<string, string | number>): string {
  return data ? game.i18n.format(key, data) : game.i18n.localize(key);
}

export function typeLabel(documentName: string, type?: unknown): string {
  const key = `TYPES.${documentName}.${String(type)}`;
  return localize(game.i18n.has(key) ? key : `DOCUMENT.${documentName}`);
}
