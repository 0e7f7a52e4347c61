import { readFileSync } from "node:fs";
import { inOrder, paragraphs, readSource, SOURCES, type Entry } from "./entry.ts";
import { iconPath } from "./pictures.ts";

interface TableSource {
  id: string;
  icon?: string;
  text: string;
  prompts: string[];
}

const RULES = [
  { _id: "ffRulesRange0000", name: "Success Range rules", file: "success-range" },
  { _id: "ffRulesWorldline", name: "Worldlines rules", file: "worldlines" },
];

/** Each `<h1>` starts a page. Lines are joined, because the formatter may wrap one inside a link. */
export function pagesOf(html: string): Entry[] {
  const joined = html.replace(/\s+/g, " ").replaceAll(" >", ">");
  return [...joined.matchAll(/<h1>(.+?)<\/h1>(.*?)(?=<h1>|$)/g)].map(([, name = "", content = ""]) => {
    return { name, type: "text", title: { show: true, level: 1 }, text: { format: 1, content: content.trim() } };
  });
}

export function rules(): Entry[] {
  return RULES.map(({ file, ...entry }) => {
    return { ...entry, pages: inOrder(pagesOf(readFileSync(`${SOURCES}/rules/${file}.html`, "utf8"))) };
  });
}

export function prompts(): Entry[] {
  const tables = ["prompts", "north/prompts"].flatMap((file) =>
    Object.entries(readSource<Record<string, TableSource>>(file)),
  );
  return tables.map(([name, { id, icon = "rolling-dices", text, prompts: lines }]) => ({
    _id: id,
    name,
    img: iconPath(icon),
    description: paragraphs(text),
    formula: `1d${lines.length}`,
    replacement: true,
    results: lines.map((description, index) => {
      return {
        name: "",
        type: "text",
        description,
        img: iconPath(icon),
        drawn: false,
        weight: 1,
        range: [index + 1, index + 1],
      };
    }),
  }));
}
