import { t } from "./language.ts";
import { SYSTEM_ID } from "./system.ts";

// Foundry has a language for the server and one for each browser, but none for a world. So the world keeps its GM's words.

/** A string that is written into characters, in the world's language. Until a GM has joined, that is the user's. */
export function worldName(key: string): string {
  return String(foundry.utils.getProperty(game.settings.get(SYSTEM_ID, "names"), key) ?? t(key));
}

/** Stores the GM's words in a world that has none, or that has no characters yet. */
export async function keepWorldNames(hasCharacters: boolean): Promise<void> {
  const { Skill, Group, Threat } = game.i18n.translations.FF ?? Object(game.i18n)._fallback.FF;
  if (game.user.isGM && !(hasCharacters && "Skill" in game.settings.get(SYSTEM_ID, "names")))
    await game.settings.set(SYSTEM_ID, "names", { Skill, Group, Threat });
}
