import { game } from "../../globals.ts";
import type { Options } from "../api/types.ts";
import type { Data } from "../dom.ts";
import { openSheet } from "../sheets/registry.ts";
import { typeLabel } from "../text.ts";
import { Panel } from "./panel.ts";

/** The top of the table: how to begin, and the actors that this user may play. */
export class Characters extends Panel {
  static override SHOWS = ["Actor", "User", "Setting"];
  static override PARTS = {
    welcome: { template: "templates/table/welcome.hbs" },
    characters: { template: "templates/table/characters.hbs" },
  };

  static override DEFAULT_OPTIONS: Options = {
    id: "characters",
    window: { title: "TABLE.Characters" },
    actions: { open: (_event: Event, target: HTMLElement) => openSheet(game.actors.get(target.dataset.actorId)) },
  };

  protected describe(): Data {
    const worldlines = game.settings.get(game.system.id, "game") === "worldlines";
    return { worldlines, actors: ownActors(), userName: game.user.name, title: game.system.title };
  }
}

function ownActors(): Data[] {
  return game.actors
    .filter((actor) => actor.isOwner)
    .map(({ id, name, img, type }) => ({
      id,
      name,
      img,
      type: typeLabel("Actor", type),
      assigned: id === game.user.character?.id,
    }))
    .sort(
      (a, b) => Number(b.assigned) - Number(a.assigned) || a.type.localeCompare(b.type) || a.name.localeCompare(b.name),
    );
}
