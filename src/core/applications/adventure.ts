import { bringInParty } from "../commands/bring-in-party.ts";
import { importAdventure } from "../commands/import-adventure.ts";
import { preparedFight } from "../data/adventure.ts";
import type { AnyCombat } from "../data/types.ts";
import { t } from "../platform/language.ts";
import { currentGame } from "../registry.ts";
import type { TrackerView } from "../views/tracker.ts";
import { compact, type Button, type Handlers } from "../views/widgets.ts";
import { openSheet } from "./sheets/open.ts";

/** A GM's way into the adventure, and from there into its fight. */
export function adventureButtons(): Button[] {
  const { adventure } = currentGame();
  if (!adventure || !game.user.isGM) return [];
  const name = game.journal.get(adventure)?.name;
  const label = name ? t("Adventure.open", { name }) : t("Adventure.import");
  return compact<Button>({ action: "adventure", label, icon: "fa-map" }, preparedFight() && bringInButton());
}

function bringInButton(): Button {
  return { action: "bringIn", label: t("Adventure.bringIn"), icon: "fa-shield-halved" };
}

/** Until the party is in the adventure's fight, bringing it in is the tracker's main button. */
export function withBringIn(combat: AnyCombat, view: TrackerView): TrackerView {
  if (!game.user.isGM || combat !== preparedFight()) return view;
  const others = view.controls.map((button): Button => ({ ...button, look: "quiet" }));
  return { ...view, controls: [{ ...bringInButton(), look: "primary" }, ...others] };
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
