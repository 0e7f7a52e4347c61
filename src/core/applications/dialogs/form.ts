import type { Button, Chart, Chip } from "../../views/widgets.ts";
import type { Cell, Passage } from "./fields.ts";
import type { Values } from "./values.ts";

// What a dialog is made of. `openForm` shows one.

export interface Section {
  legend?: string;
  /** Comes before the rows. */
  passage?: Passage;
  rows: (Cell | Cell[])[];
  partial?: string;
}

/** A section that a partial draws from `facts`, with fields and `rows` as in a `PartialForm`. */
export function partialSection(partial: string, facts: object, rows: Section["rows"] = []): Section {
  return { ...facts, partial, rows };
}

/** What `submit` resolves to when the form has another page. */
export const STAY = Symbol("stay");

/** What an action returns to put the caret in a field that it has added. */
export class Focus {
  constructor(readonly name: string) {}
}

/** The top of a roll's dialog. */
export interface OddsView {
  headline: string;
  chance: string;
  hopeless: boolean;
  chart: Chart;
  chips: Chip[];
  risk?: string;
  /** What rolling costs, for the button that does it. */
  price?: string;
}

export interface FormView {
  heading?: string;
  /** A heading in the game's colours. */
  banner?: string;
  /** Buttons beside the one that submits. */
  extras?: Button[];
  /** The fields of a dialog that needs no sections. */
  rows?: Section["rows"];
  sections?: Section[];
  submit: string;
  /** Shown above the fields: the live odds of a roll. */
  odds?: OddsView;
  /** Why it would be refused as it stands. */
  problem?: string;
  warnings?: string[];
}

interface BaseForm {
  /** Asking again for the same id brings the open window forward, with what was typed in it. */
  id: string;
  title: string;
  width?: number;
  values?: ConstructorParameters<typeof Values>[0];
  submit(values: Values): Promise<unknown>;
  actions?: Record<string, (values: Values, value: string) => unknown>;
}

/** A dialog whose view lists its sections. */
interface SectionForm extends BaseForm {
  partial?: undefined;
  view(values: Values): FormView;
}

/**
 * A dialog that a partial draws inside `ff-dialog`, from the facts in its view. There
 * `{{> ff-field (@root.field "name" type="text" label=…)}}` draws a field with its value, joining the name if it is
 * given in parts, and `{{> rows}}` draws the view's `rows`.
 */
interface PartialForm extends BaseForm {
  partial: string;
  view?(values: Values): Partial<FormView> & Record<string, unknown>;
}

export type Form = SectionForm | PartialForm;
