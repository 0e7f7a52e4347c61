import { menuEntry } from "../../platform/generation.ts";
import { tryOrNotify } from "../buttons.ts";
import { addAfterAsking } from "../dialogs/fresh-start.ts";

/** Puts "Add to the encounter" in an actor's menu in the directory, so that a fight needs no token. */
export function extendActorMenu(): void {
  Hooks.on("getActorContextOptions", (_directory, entries) => {
    const actorOf = (row: HTMLElement): Actor.Implementation | undefined =>
      game.actors.get(row.closest<HTMLElement>("[data-entry-id]")?.dataset.entryId ?? "");
    entries.push(
      menuEntry(
        "FF.Tracker.addOne",
        "fa-shield-halved",
        (row) => game.user.isGM && ![undefined, "party", "person"].includes(actorOf(row)?.type),
        (row) => void tryOrNotify(() => addAfterAsking(actorOf(row)?.uuid ?? "")),
      ),
    );
  });
}
