import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { filesIn, readJson } from "../../tools/files.ts";
import { flatten, translationFaults, usageFaults, type Language } from "../../tools/language.ts";
import { readManifest } from "../../tools/manifest.ts";
import { nodesOf, stringsOf } from "../../tools/syntax.ts";

const english = readJson<Language>("lang/en.json");
const manifest = readManifest();

test("English has every key that the system uses, and no other", () => {
  const paths = ["src", "templates", "tours"].flatMap(filesIn).filter((path) => /\.(ts|hbs)$|^tours/.test(path));
  const sources = Object.fromEntries(paths.map((path) => [path, readFileSync(path, "utf8")]));
  expect(usageFaults(english, sources)).toEqual([]);
});

test("no template fills a slot with localize, which would not isolate a right-to-left name", () => {
  const filled = /localize (\([^)]*\)|[^\s)}]+) \w+=/;
  expect(filled.test('{{localize "FF.Sheet.edit" name=name}}')).toBe(true);
  expect(filesIn("templates").filter((path) => filled.test(readFileSync(path, "utf8")))).toEqual([]);
});

test("English names exactly the manifest's document types", () => {
  const declared = Object.entries(manifest.documentTypes).flatMap(([name, types]) =>
    Object.keys(types).map((type) => `TYPES.${name}.${type}`),
  );
  expect([...flatten(english).keys()].filter((key) => key.startsWith("TYPES.")).sort()).toEqual(declared.sort());
});

test("the union of refusal codes is exactly the refusals that English explains", () => {
  const path = "src/rules/refusal-codes.ts";
  const codes = nodesOf(path, readFileSync(path, "utf8")).flatMap(stringsOf);
  expect(codes.sort()).toEqual(Object.keys((english.FF as Language).Refusal!).sort());
});

test("every language file is in the manifest, with the keys and slots of English and its own plural forms", () => {
  expect(filesIn("lang").filter((path) => path.endsWith(".json"))).toEqual(
    manifest.languages.map(({ path }) => path).sort(),
  );
  for (const { lang, path } of manifest.languages)
    expect.soft(translationFaults(english, readJson(path), lang), path).toEqual([]);
});

test("the check finds missing keys, unused keys and unfilled slots, however they are written", () => {
  const language = {
    FF: {
      A: { yes: "", spare: "", greet: "{name}" },
      Mode: { gm: "" },
      Field: { level: "", stray: "" },
      Refusal: { no: "", never: "" },
    },
  };
  const script = [
    "function whole(value, field) { t(`Field.${field}`); t(`Refusal.${code}`); }",
    't(ok ? "A.yes" : "A.no"); t("A.greet", { nmae }); t(`Mode.${mode}`); t(`Mood.${mood}`);',
    'refuse("no"); refuse("nope"); whole(1, "level"); whole(1, "depth"); plural("A.things", 2);',
  ].join("\n");
  expect(usageFaults(language, { "a.ts": script, "b.hbs": "{{localize 'FF.A.title'}}" }).sort()).toEqual([
    "FF.A.spare is unused",
    "FF.Field.stray is unused",
    "FF.Refusal.never is unused",
    "a.ts: FF.A.greet is not given {name}",
    "a.ts: FF.A.no is missing",
    "a.ts: FF.A.things.* is missing",
    "a.ts: FF.Field.depth is missing",
    "a.ts: FF.Mood.* is missing",
    "a.ts: FF.Refusal.nope is missing",
    "b.hbs: FF.A.title is missing",
  ]);
});

test("the check finds a translation's wrong keys, slots and plural forms", () => {
  const wounds = { one: "{count} wound", other: "{count} wounds" };
  const original = { hello: "Hello {name}", bye: "Bye", yes: "Yes", wounds };
  const polish = { hello: "Cześć {imie}", yes: "", extra: "?", wounds: { few: "rany", other: "{count} ran" } };
  expect(translationFaults(original, polish, "pl")).toEqual([
    "bye is missing",
    "wounds.many is missing",
    "wounds.one is missing",
    "hello has different slots",
    "yes is empty",
    "extra is not in English",
    "wounds.few has different slots",
  ]);
  const [both, one] = [{ wounds }, { wounds: { other: wounds.other } }];
  expect(translationFaults(both, one, "ja")).toEqual([]);
  expect(translationFaults(both, both, "ja")).toEqual(["wounds.one is not a plural form of ja"]);
  for (const lang of ["de", "es", "fr", "pt-BR"]) {
    expect(translationFaults(both, both, lang)).toEqual([]);
    expect(translationFaults(both, one, lang)).toEqual(["wounds.one is missing"]);
  }
});
