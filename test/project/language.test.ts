import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { filesIn, readJson } from "../../tools/files.ts";
import { flatten, translationFaults, usageFaults, type Language } from "../../tools/language.ts";
import { readManifest } from "../../tools/manifest.ts";
import { nodesOf, stringsOf } from "../../tools/syntax.ts";

const english = readJson<Language>("lang/en.json");
const manifest = readManifest();

test("English has every key that the system uses, and no other", () => {
  const paths = ["src", "templates"].flatMap(filesIn).filter((path) => /\.(ts|hbs)$/.test(path));
  const sources = Object.fromEntries(paths.map((path) => [path, readFileSync(path, "utf8")]));
  expect(usageFaults(english, sources)).toEqual([]);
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

test("every language file is in the manifest, with the keys and slots of English", () => {
  expect(filesIn("lang")).toEqual(manifest.languages.map(({ path }) => path).sort());
  for (const path of filesIn("lang")) expect(translationFaults(english, readJson(path)), path).toEqual([]);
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

test("a translation may choose its plural forms, but not its keys or slots", () => {
  const original = { hello: "Hello {name}", bye: "Bye", wounds: { one: "{count} wound", other: "{count} wounds" } };
  const polish = { hello: "Cześć {imie}", extra: "?", wounds: { few: "{count} rany", other: "{count} ran" } };
  expect(translationFaults(original, polish)).toEqual([
    "bye is missing",
    "hello has different slots",
    "extra is not in English",
  ]);
});
