export const SYSTEM_ID = "fail-forward";

/** The picture that a new actor or item of one of this system's types starts with. */
export function defaultPicture(type = "base"): string | undefined {
  // A module's types have a dot in their names.
  return /^base$|\./.test(type) ? undefined : `systems/${SYSTEM_ID}/assets/defaults/${type}.svg`;
}

/** A template's full path. `name` is its path under `templates/`, without `.hbs`. */
export function templatePath(name: string): string {
  return `systems/${SYSTEM_ID}/templates/${name}.hbs`;
}
