import { isBlank, isCharacter, type Character } from "../../data/characters.ts";
import { t } from "../../platform/language.ts";
import type { Handlers } from "../buttons.ts";
import { compact, type Button } from "../widgets.ts";
import type { ScreenSheet } from "./actor-sheet.ts";

// What a character's sheet offers in either game.

/** The ways to fill in a blank character. They work for a player who may not create an actor. */
export function blankButtons(actor: Character): Button[] {
  if (!actor.isOwner || !isBlank(actor)) return [];
  return compact<Button>(
    actor.type === "adventurer" && { action: "make", label: t("Creation.guided"), icon: "fa-user-pen" },
    { action: "readyMade", label: t("Welcome.readyMade"), icon: "fa-user-check" },
  );
}

const newcomer = (): Promise<typeof import("../dialogs/new-character.ts")> => import("../dialogs/new-character.ts");

export const CHARACTER_ACTIONS: Handlers<ScreenSheet> = {
  copy: async ({ actor }) => (await import("../dialogs/copy-form.ts")).openCopy(actor),
  make: async ({ actor }) => isCharacter(actor) && (await newcomer()).makeCharacter(actor),
  readyMade: async ({ actor }) => isCharacter(actor) && (await newcomer()).openReadyMade(actor),
};
