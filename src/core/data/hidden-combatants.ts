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

/** Who sees a roll unless its roller chooses. As with Foundry's initiative, a hidden combatant's stays with the GM. */
export function usualMode(actor: AnyActor): Mode {
  const mode = currentMode();
  return mode === "public" && isHiddenCombatant(actor) ? "gm" : mode;
}

/** Whether helping would name a hidden combatant on a public card. */
export function wouldExpose(helper: AnyActor, hide: Hide | undefined): boolean {
  return !hide && isHiddenCombatant(helper);
}

/** Whether posting this entry would name a hidden combatant in public. A public roll is exempt, since the GM chose that. */
export function exposesCombatant(actor: AnyActor, entry: Entry): boolean {
  return !entry.hide && isHiddenCombatant(actor) && !diceOf(ledgerOf(actor).root(entry));
}
