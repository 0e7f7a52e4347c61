import Handlebars from "handlebars/dist/handlebars.js";

const CORE = import.meta.glob<string>("../templates/**/*.hbs", { query: "?raw", import: "default", eager: true });
const cache = new Map<string, Promise<HandlebarsTemplateDelegate>>();

Handlebars.registerPartial("practice-button", CORE["../templates/icon-button.hbs"] ?? "");

/** Foundry's own templates are bundled. A system's come in one request, with null for each that is missing. */
async function sources(paths: string[]): Promise<Record<string, string | null>> {
  const query = paths.filter((path) => path.startsWith("systems/")).map((path) => ["path", path]);
  return query.length ? (await fetch(`/api/templates?${new URLSearchParams(query)}`)).json() : {};
}

function compileMissing(paths: string[]): void {
  const missing = paths.filter((path) => !cache.has(path));
  const fetched = sources(missing);
  for (const path of missing) {
    const compiled = fetched.then((texts) => {
      const text = CORE[`../${path}`] ?? texts[path];
      if (typeof text !== "string") throw new Error(`The template ${path} does not exist`);
      return Handlebars.compile(text);
    });
    cache.set(path, compiled);
    compiled.catch(() => cache.delete(path));
  }
}

/** Compiles a template once, and registers it as a partial under `id` or its path. */
export async function getTemplate(path: string, id?: string): Promise<HandlebarsTemplateDelegate> {
  compileMissing([path]);
  const template = await (cache.get(path) as Promise<HandlebarsTemplateDelegate>);
  Handlebars.registerPartial(id ?? path, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<HandlebarsTemplateDelegate[]> {
  compileMissing(Object.values(paths));
  if (Array.isArray(paths)) return Promise.all(paths.map((path) => getTemplate(path)));
  return Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path: string, data: object = {}): Promise<string> {
  const template = await getTemplate(path);
  return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}

export { Handlebars };
