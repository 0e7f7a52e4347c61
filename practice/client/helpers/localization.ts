import { expandObject, getProperty, type Source } from "../../common/objects.ts";
import type { Manifest } from "../../common/protocol.ts";
import type { DataModel } from "../data/data-model.ts";
import type { DataField } from "../data/fields/data-field.ts";
import { mergeObject } from "../utils/merge.ts";

/** Translations by language, which a test or a translator has put in this browser. They stand in for a module's. */
export function suppliedLanguages(): Record<string, Source> {
  return JSON.parse(localStorage.getItem("practice.languages") ?? "{}") as Record<string, Source>;
}

async function fetchLanguage(manifest: Manifest, lang: string): Promise<Source> {
  const translations: Source = {};
  for (const { path } of manifest.languages?.filter((language) => language.lang === lang) ?? []) {
    const response = await fetch(`/systems/${manifest.id}/${path}`);
    if (!response.ok) throw new Error(`The language file ${path} is missing.`);
    mergeObject(translations, (await response.json()) as Source);
  }
  return mergeObject(translations, suppliedLanguages()[lang] ?? {});
}

export class Localization {
  lang = "en";
  translations: Source = {};
  _fallback: Source = {};

  async initialize(manifest: Manifest, lang: string, core: object): Promise<void> {
    const english = mergeObject(expandObject(core), await fetchLanguage(manifest, "en"));
    this.lang = document.documentElement.lang = lang;
    this.translations = lang === "en" ? english : await fetchLanguage(manifest, lang);
    this._fallback = lang === "en" ? {} : english;
  }

  #find(key: string, fallback = true): string | undefined {
    const text = getProperty(this.translations, key) ?? (fallback ? getProperty(this._fallback, key) : undefined);
    return typeof text === "string" ? text : undefined;
  }

  has(key: string, fallback = true): boolean {
    return this.#find(key, fallback) !== undefined;
  }

  localize(key: string): string {
    return (typeof key === "string" ? this.#find(key) : undefined) ?? key;
  }

  format(key: string, data: Source = {}): string {
    return this.localize(key).replace(/{([^}]+)}/g, (_, name: string) => String(data[name]));
  }

  getListFormatter({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, { style, type });
  }

  /** Gives a model's fields the labels and hints under `<PREFIX>.FIELDS`. */
  localizeModel(model: typeof DataModel): void {
    const visit = (field: DataField, path: string): void => {
      for (const key of ["label", "hint"] as const) {
        const texts = model.LOCALIZATION_PREFIXES.map((prefix) => this.#find(`${prefix}.FIELDS${path}.${key}`));
        field[key] = texts.findLast(Boolean) ?? field[key];
      }
      for (const child of field.children) visit(child, `${path}.${child.name}`);
    };
    visit(model.schema, "");
  }
}
