import { findUses } from "./language-uses.ts";

export interface Language {
  [key: string]: string | Language;
}

const PLURAL = /\.(zero|one|two|few|many|other)$/;

export function flatten(language: Language, prefix = ""): Map<string, string> {
  return new Map(
    Object.entries(language).flatMap(([name, value]): [string, string][] =>
      typeof value === "string" ? [[prefix + name, value]] : [...flatten(value, `${prefix}${name}.`)],
    ),
  );
}

function slotsIn(text: string): string[] {
  return [...new Set(Array.from(text.matchAll(/\{(\w+)\}/g), ([, slot = ""]) => slot))].sort();
}

/** Keys that the sources (text by path) use and English lacks, slots left unfilled, and keys that nothing uses. */
export function usageFaults(english: Language, sources: Record<string, string>): string[] {
  const texts = flatten(english);
  // Foundry itself reads the names of document types.
  const unused = new Set([...texts.keys()].filter((key) => !key.startsWith("TYPES.")));
  const { uses, strings } = findUses(sources);
  const faults: string[] = [];
  for (const { key, path, slots } of uses) {
    const pattern = new RegExp(
      `^${key.replaceAll(".", "\\.").replace(/\*\*?/g, (stars) => (stars === "*" ? "[^.]+" : ".+"))}$`,
    );
    const matches = [...texts.keys()].filter((each) => pattern.test(each));
    if (!matches.length) faults.push(`${path}: ${key} is missing`);
    for (const match of matches) {
      // Any field or refusal can be named at run time, so one counts as used only if its name is written somewhere.
      const isOpenEnded = key === "FF.Field.*" || key === "FF.Refusal.*";
      if (!isOpenEnded || strings.has(match.slice(key.length - 1))) unused.delete(match);
    }
    const unfilled = slotsIn(texts.get(key) ?? "").filter((slot) => slots && !slots.includes(slot));
    faults.push(...unfilled.map((slot) => `${path}: ${key} is not given {${slot}}`));
  }
  // A key may be kept in a table, and looked up later.
  const orphans = [...unused].filter((key) => !strings.has(key.replace(/^FF\./, "")));
  return [...new Set(faults), ...orphans.map((key) => `${key} is unused`)];
}

/** The forms that a language gives to whole numbers, and `other`, which `plural` falls back on. */
function pluralForms(lang: string): Set<string> {
  const rules = new Intl.PluralRules(lang);
  // Romance languages have a form for exact millions, which nothing here counts.
  return new Set([...Array.from({ length: 10_000 }, (_, count) => rules.select(count)), "other"]);
}

/** Where a translation differs from English in its keys or slots, or from its own language in its plural forms. */
export function translationFaults(english: Language, translation: Language, lang: string): string[] {
  const [original, given, forms] = [flatten(english), flatten(translation), [...pluralForms(lang)]];
  const isCounted = (key: string): boolean =>
    PLURAL.test(key) && [".one", ".other"].every((form) => original.has(key.replace(PLURAL, form)));
  const wanted = new Map<string, string>();
  for (const [key, text] of original) {
    if (!isCounted(key)) wanted.set(key, text);
    else
      for (const form of forms) {
        const own = key.replace(PLURAL, `.${form}`);
        if (key.endsWith(".other")) wanted.set(own, original.get(own) ?? text);
      }
  }
  const faults = [...wanted.keys()].filter((key) => !given.has(key)).map((key) => `${key} is missing`);
  for (const [key, text] of given) {
    const model = wanted.get(key);
    if (model === undefined) faults.push(`${key} is not ${isCounted(key) ? `a plural form of ${lang}` : "in English"}`);
    else if (slotsIn(text).join() !== slotsIn(model).join()) faults.push(`${key} has different slots`);
    else if (model && !text.trim()) faults.push(`${key} is empty`);
  }
  return faults;
}
