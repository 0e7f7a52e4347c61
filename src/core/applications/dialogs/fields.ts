import { t } from "../../platform/language.ts";
import type { Button } from "../../views/widgets.ts";

export interface Option {
  value: string;
  label: string;
}

/** What the `field` partial draws. Numbers are text inputs, so that "abc" can be refused by name, not read as blank. */
export interface Field {
  type: "text" | "number" | "area" | "select" | "check";
  name: string;
  label: string;
  hint?: string;
  placeholder?: string;
  options?: Option[];
  readonly?: boolean;
  lines?: number;
  /** The label is for screen readers only. */
  bare?: boolean;
}

type Extra = Partial<Field>;

export function textInput(name: string, label: string, extra?: Extra): Field {
  return { type: "text", name, label, ...extra };
}

export function numberInput(name: string, label: string, extra?: Extra): Field {
  return { type: "number", name, label, ...extra };
}

export function checkbox(name: string, label: string, extra?: Extra): Field {
  return { type: "check", name, label, ...extra };
}

export function select(name: string, label: string, options: Option[], extra?: Extra): Field {
  return { type: "select", name, label, options, ...extra };
}

export function optionsFor(prefix: string, values: readonly string[]): Option[] {
  return values.map((value) => ({ value, label: t(`${prefix}.${value}`) }));
}

export function namedOptions(things: readonly { id: string; name: string }[]): Option[] {
  return things.map(({ id, name }) => ({ value: id, label: name }));
}

/** Options for actors or other documents, by UUID. */
export function documentOptions(documents: readonly { uuid: string; name: string }[]): Option[] {
  return documents.map(({ uuid, name }) => ({ value: uuid, label: name }));
}

export function noneOption(): Option {
  return { value: "", label: t("Common.none") };
}

/** The options of a select that may be left at "None". Undefined if there is nothing else to choose. */
export function withNone(options: Option[]): Option[] | undefined {
  return options.length ? [noneOption(), ...options] : undefined;
}

/** A line of a form holds fields, buttons and plain sentences. */
export type Cell = Field | Button | string;

/** A paragraph beside a face, with selects and buttons among its words. */
export interface Passage {
  parts: Cell[];
  img?: string | null;
  /** Stands in for a face. */
  icon?: string;
  detail?: string;
}

/** A cell as the `field` partial draws it. */
export type CellView =
  { sentence: string } | { button: Button } | (Field & { id: string; value: unknown; valueLines: string[] });

export function cellView(cell: Cell, rootId: string, value?: unknown): CellView {
  if (typeof cell === "string") return { sentence: cell };
  if ("action" in cell) return { button: cell };
  const options = cell.options?.map((option) => ({ ...option, selected: option.value === String(value) }));
  // Handlebars may indent every line of a partial, which would change a text area's value.
  const valueLines = String(value ?? "").split("\n");
  return { ...cell, id: `${rootId}-${cell.name.replaceAll(" ", "_")}`, value: value ?? "", valueLines, options };
}
