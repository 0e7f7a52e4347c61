export const SYSTEM_ID = "fail-forward";

/** A template's full path. `name` is its path under `templates/`, without `.hbs`. */
export function templatePath(name: string): string {
  return `systems/${SYSTEM_ID}/templates/${name}.hbs`;
}
