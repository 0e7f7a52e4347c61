import { partyActor } from "../data/actors.ts";
import { effectTerms, limitMenuEntry, setStatusEffects } from "../platform/generation.ts";
import { t } from "../platform/language.ts";
import { notify } from "../platform/markup.ts";
import { allGames } from "../registry.ts";
import { CARD_TAG } from "./chat/card-element.ts";
import { watch } from "./refresh.ts";

/** Fits Foundry's token HUD, chat menu and folders to the ledgers. */
export function fitCoreControls(): void {
  // Foundry's own sight reads these two. Its other statuses would change nothing.
  const kept = CONFIG.statusEffects.filter(({ id }) => id === "blind" || id === "invisible");
  const ours = allGames()
    .flatMap(({ statuses = [] }) => statuses)
    .map(({ id, img, actorTypes }) => ({ id, img, name: `FF.Icon.${id}`, hud: { actorTypes } }));
  setStatusEffects([...ours, ...kept]);

  // A round ends an effect, and a rewind brings it back, with no write that would redraw its icon.
  watch({
    refresh() {
      for (const { actor, renderFlags } of canvas?.tokens?.placeables ?? [])
        if (actor?.appliedEffects.some((effect) => effectTerms(effect).rounds))
          renderFlags.set({ redrawEffects: true });
    },
  });

  // An entry cannot be hidden once it has been seen, so its card has no Make Private.
  Hooks.on("getChatMessageContextOptions", (_log, entries) => {
    limitMenuEntry(entries, "CHAT.ConcealMessage", (row) => !row.querySelector(CARD_TAG));
  });

  // Deleting a folder with its contents does not ask the actors in it.
  Hooks.on("preDeleteFolder", (folder, options) => {
    const home = partyActor()?.folder;
    const holdsParty = home && [home, ...home.ancestors].some(({ id }) => id === folder.id);
    if (!holdsParty || !Reflect.get(options, "deleteContents")) return true;
    notify("warn", t("Refusal.keepParty"));
    return false;
  });
}
