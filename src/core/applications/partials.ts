import { templatePath } from "../platform/system.ts";

const PARTIALS = [
  "core/partials/button",
  "core/partials/chips",
  "core/partials/field",
  "core/partials/prose",
  "core/partials/portrait",
  "games/range/partials/strip",
  "games/worldlines/partials/bands",
];

let loading: Promise<unknown> | undefined;

/** Templates use these as `{{> ff-name}}`. */
export function loadPartials(): Promise<unknown> {
  const paths = PARTIALS.map((name) => [`ff-${name.replace(/.*\//, "")}`, templatePath(name)]);
  return (loading ??= foundry.applications.handlebars
    .loadTemplates(Object.fromEntries(paths))
    .catch((error: unknown) => {
      // The next draw tries again.
      loading = undefined;
      throw error;
    }));
}
