import { templatePath } from "../../platform/system.ts";

const PARTIALS = ["button", "chips", "strip", "field", "prose", "portrait", "bands"];

let loading: Promise<unknown> | undefined;

/** Templates use these as `{{> ff-name}}`. */
export function loadPartials(): Promise<unknown> {
  const paths = PARTIALS.map((name) => [`ff-${name}`, templatePath(`partials/${name}`)]);
  return (loading ??= foundry.applications.handlebars
    .loadTemplates(Object.fromEntries(paths))
    .catch((error: unknown) => {
      // The next draw tries again.
      loading = undefined;
      throw error;
    }));
}
