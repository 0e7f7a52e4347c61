import ts from "typescript";
import { assignedTo, callsTo, nodesOf, stringsOf } from "./syntax.ts";

export interface Use {
  /** A full key, with `*` for a part that is only known at run time, and `**` for several. */
  key: string;
  path: string;
  /** The slots that the call fills, where it spells them all out. */
  slots?: string[];
}

/** The functions whose first argument is a key, and the key that it stands for. */
const TAKERS: Record<string, (given: string) => string> = {
  t: (key) => `FF.${key}`,
  worldName: (key) => `FF.${key}`,
  plural: (key) => `FF.${key}.*`,
  optionsFor: (prefix) => `FF.${prefix}.*`,
  choiceField: (prefix) => `FF.${prefix}.*`,
  refuse: (code) => `FF.Refusal.${code}`,
};

function slotsOf(given: ts.Expression | undefined): string[] | undefined {
  if (!given) return [];
  if (!ts.isObjectLiteralExpression(given) || given.properties.some(ts.isSpreadAssignment)) return undefined;
  return given.properties.map(({ name }) => name?.getText() ?? "");
}

/** Each function that has a `field` parameter, with its position. */
function fieldTakers(nodes: readonly ts.Node[]): [name: string, position: number][] {
  return nodes.filter(ts.isParameter).flatMap((parameter): [string, number][] => {
    const name = parameter.name.getText() === "field" && ts.getNameOfDeclaration(parameter.parent as ts.Declaration);
    return name ? [[name.getText(), parameter.parent.parameters.indexOf(parameter)]] : [];
  });
}

function inScript(nodes: readonly ts.Node[], takers: [string, number][]): Omit<Use, "path">[] {
  const called = Object.entries(TAKERS).flatMap(([name, keyOf]) =>
    callsTo(nodes, name).flatMap(({ arguments: [first, second] }) => {
      const slots = name === "t" || name === "refuse" ? slotsOf(second) : undefined;
      return stringsOf(first).map((given) => ({ key: keyOf(given), slots }));
    }),
  );
  const fields = [
    ...takers.flatMap(([name, position]) =>
      callsTo(nodes, name).flatMap((call) => stringsOf(call.arguments[position])),
    ),
    ...assignedTo(nodes, "field"),
  ];
  const prefixes = assignedTo(nodes, "labelPrefix");
  const models = assignedTo(nodes, "LOCALIZATION_PREFIXES");
  const spelled = nodes
    .filter((node) => ts.isStringLiteralLike(node) || ts.isTemplateExpression(node))
    .flatMap(stringsOf)
    .filter((text) => /^(FF|TYPES)\./.test(text))
    .map((key) => (prefixes.includes(key) ? `${key}.*` : models.includes(key) ? `${key}.FIELDS.**` : key));
  return [...called, ...[...spelled, ...fields.map((field) => `FF.Field.${field}`)].map((key) => ({ key }))];
}

function inTemplate(text: string): Omit<Use, "path">[] {
  return [
    ...Array.from(text.matchAll(/["'](FF\.[\w.]+)["']/g), ([, key = ""]) => ({ key })),
    ...Array.from(text.matchAll(/whole="(\w+)"/g), ([, field]) => ({ key: `FF.Field.${field}` })),
  ];
}

/** The keys that these scripts and templates ask for, and every string that the scripts spell out. */
export function findUses(sources: Record<string, string>): { uses: Use[]; strings: Set<string> } {
  const files = Object.entries(sources).map(([path, text]) => {
    return { path, text, nodes: path.endsWith(".ts") ? nodesOf(path, text) : undefined };
  });
  const everyNode = files.flatMap(({ nodes }) => nodes ?? []);
  const takers = fieldTakers(everyNode);
  const uses = files
    .flatMap(({ path, text, nodes }) =>
      (nodes ? inScript(nodes, takers) : inTemplate(text)).map((use) => ({ ...use, path })),
    )
    // The helpers that only pass a key on would match everything.
    .filter(({ key }) => !key.startsWith("FF.*"));
  // A string in a type, such as the union of refusal codes, uses nothing.
  const spelled = everyNode.filter(ts.isStringLiteralLike).filter(({ parent }) => !ts.isLiteralTypeNode(parent));
  return { uses, strings: new Set(spelled.map(({ text }) => text)) };
}
