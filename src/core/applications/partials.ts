import { templatePath } from "../platform/system.ts";
import { allGames } from "../registry.ts";

const CORE = {
  partials: [
    "core/chat/roll",
    "core/dialogs/add-combatants",
    "core/dialogs/amend",
    "core/dialogs/archive",
    "core/dialogs/clock",
    "core/dialogs/copy",
    "core/dialogs/effect",
    "core/dialogs/episode",
    "core/dialogs/give",
    "core/dialogs/gmless",
    "core/dialogs/narrate",
    "core/dialogs/note",
    "core/dialogs/report",
    "core/dialogs/request",
    "core/partials/bars",
    "core/partials/button",
    "core/partials/chip",
    "core/partials/chips",
    "core/partials/combatant",
    "core/partials/dialog",
    "core/partials/die",
    "core/partials/effects",
    "core/partials/field",
    "core/partials/members",
    "core/partials/menu",
    "core/partials/pagers",
    "core/partials/passage",
    "core/partials/portrait",
    "core/partials/prose",
    "core/partials/stacks",
    "core/partials/starters",
  ],
};

let loading: Promise<unknown> | undefined;

/** Loads the partials of core and of every game. Templates use them as `{{> ff-name}}`. */
export function loadPartials(): Promise<unknown> {
  const paths = [CORE, ...allGames()]
    .flatMap(({ partials = [] }) => partials)
    .map((name) => [`ff-${name.replace(/.*\//, "")}`, templatePath(name)]);
  return (loading ??= foundry.applications.handlebars
    .loadTemplates(Object.fromEntries(paths))
    .catch((error: unknown) => {
      // The next draw tries again.
      loading = undefined;
      throw error;
    }));
}
