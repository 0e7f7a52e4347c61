export const SYSTEM_ID = "fail-forward";

/** `name` is a path under `templates/`, without its ending. */
export function templatePath(name: string): string {
  return `systems/${SYSTEM_ID}/templates/${name}.hbs`;
}
