import { bringInParty } from "../commands/bring-in-party.ts";
import { importAdventure } from "../commands/import-adventure.ts";
import { preparedFight } from "../data/adventure.ts";
import { myCharacters } from "../data/characters.ts";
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
  const { creation } = characters;
  const own = myCharacters().filter(({ type }) => type === characters.type);
  const hasChosen = own.length > 0 && !own.some((actor) => creation?.isBlank(actor));
  return {
    hasCreation: !!creation && (game.user.can("ACTOR_CREATE") || !hasChosen),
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
    // The other game's adventure may have left its encounter in the tracker.
    if (!game.combats.some(({ started }) => started)) await preparedFight()?.activate();
    await openSheet(game.journal.get(currentGame().adventure ?? ""));
  },
  async bringIn() {
    await bringInParty();
    ui.combat?.activate();
  },
};
