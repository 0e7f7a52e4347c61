import { bringInParty } from "../commands/bring-in-party.ts";
import { importAdventure } from "../commands/import-adventure.ts";
import { preparedFight } from "../data/adventure.ts";
import type { AnyCombat } from "../data/types.ts";
import { t } from "../platform/language.ts";
import { currentGame } from "../registry.ts";
import type { StartersView } from "../views/board.ts";
import type { TrackerView } from "../views/tracker.ts";
import type { Button, Handlers } from "../views/widgets.ts";
import { openSheet } from "./sheets/open.ts";

/** What the board and the welcome card offer: the ways to get a character, the rules, and for a GM the adventure. */
export function startersView(): StartersView {
  const { characters, rulesJournal, adventure } = currentGame();
  return {
    hasCreation: !!characters.creation,
    hasRules: !!rulesJournal,
    adventure: game.user.isGM && adventure && { imported: game.journal.get(adventure)?.name },
  };
}

/** Until the party is in the adventure's fight, bringing it in is the tracker's main button. */
export function withBringIn(combat: AnyCombat, view: TrackerView): TrackerView {
  if (!game.user.isGM || combat !== preparedFight()) return view;
  const others = view.controls.map((button): Button => ({ ...button, look: "quiet" }));
  const bringIn: Button = {
    action: "bringIn",
    label: t("Adventure.bringIn"),
    icon: "fa-shield-halved",
    look: "primary",
  };
  return { ...view, controls: [bringIn, ...others] };
}

export const ADVENTURE_ACTIONS: Handlers<unknown> = {
  async adventure() {
    await importAdventure();
    await openSheet(game.journal.get(currentGame().adventure ?? ""));
  },
  async bringIn() {
    await bringInParty();
    ui.combat?.activate();
  },
};
