import type { Entry, Hide } from "../../rules/ledger/entry.ts";
import { currentMode, type Mode } from "../platform/generation.ts";
import { ledgerOf } from "./actors.ts";
import { isHiddenIn } from "./combats.ts";
import { diceOf } from "./entries.ts";
import { isPlayerCharacter } from "./sharing.ts";
import type { AnyActor } from "./types.ts";

/** A combatant that the GM has hidden, and that no player knows as their own. */
export function isHiddenCombatant(actor: AnyActor): boolean {
  return game.combats.some((combat) => isHiddenIn(combat, actor)) && !isPlayerCharacter(actor);
}

/** Who sees a roll unless its roller chooses. As with core's initiative, a hidden combatant's stays with the GM. */
export function usualMode(actor: AnyActor): Mode {
  const mode = currentMode();
  return mode === "public" && isHiddenCombatant(actor) ? "gm" : mode;
}

/** A helper is named on the roller's card, so a hidden one may join only a roll that is hidden too. */
export function wouldExpose(helper: AnyActor, hide: Hide | undefined): boolean {
  return !hide && isHiddenCombatant(helper);
}

/** A public line would name a hidden combatant. Only a roll is ever public because the GM chose so. */
export function exposesCombatant(actor: AnyActor, entry: Entry): boolean {
  return !entry.hide && isHiddenCombatant(actor) && !diceOf(ledgerOf(actor).root(entry));
}
