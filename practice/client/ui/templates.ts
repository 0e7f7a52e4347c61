import Handlebars from "handlebars/dist/handlebars.js";

const CORE = import.meta.glob<string>("../templates/**/*.hbs", { query: "?raw", import: "default", eager: true });
const cache = new Map<string, Promise<HandlebarsTemplateDelegate>>();

Handlebars.registerPartial("practice-button", CORE["../templates/icon-button.hbs"] ?? "");

async function source(path: string): Promise<string> {
  const bundled = CORE[`../${path}`];
  if (bundled !== undefined) return bundled;
  const response = path.startsWith("systems/") ? await fetch(`/${path}`) : null;
  if (!response?.ok) throw new Error(`The template ${path} does not exist`);
  return response.text();
}

/** Compiles a template once, and registers it as a partial under `id` or its path. */
export async function getTemplate(path: string, id?: string): Promise<HandlebarsTemplateDelegate> {
  let compiled = cache.get(path);
  if (!compiled) {
    compiled = source(path).then((text) => Handlebars.compile(text));
    cache.set(path, compiled);
    compiled.catch(() => cache.delete(path));
  }
  const template = await compiled;
  Handlebars.registerPartial(id ?? path, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<HandlebarsTemplateDelegate[]> {
  if (Array.isArray(paths)) return Promise.all(paths.map((path) => getTemplate(path)));
  return Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path: string, data: object = {}): Promise<string> {
  const template = await getTemplate(path);
  return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}

export { Handlebars };
