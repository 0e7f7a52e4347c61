import { t } from "./language.ts";
import { SYSTEM_ID } from "./system.ts";

// Foundry has a language for the server and one for each browser, but none for a world. So the world keeps its GM's words.

/** A string that is written into characters, in the world's language, or else in English. */
export function worldName(key: string): string {
  // Foundry keeps English in `_fallback`, unless it is the user's language.
  const [own, english] = [game.settings.get(SYSTEM_ID, "names"), Object(game.i18n)._fallback.FF ?? {}].map((words) =>
    foundry.utils.getProperty(words, key),
  );
  return String(own ?? english ?? t(key));
}

/** Makes this GM's language the world's. */
export function keepWorldNames(): Promise<unknown> {
  const { Skill, Group, Threat } = Object(game.i18n.translations.FF);
  return game.settings.set(SYSTEM_ID, "names", { Skill, Group, Threat });
}
