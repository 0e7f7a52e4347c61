import type { Source } from "../../common/objects.ts";
import { CONFIG } from "../globals.ts";

export interface DieResult {
  result: number;
  active: boolean;
  discarded?: boolean;
}

const MOST_DICE = 999;

export class Die {
  readonly number: number;
  readonly faces: number;
  readonly modifiers: string[];
  readonly options: Source;
  results: DieResult[];

  constructor({ number = 1, faces = 6, modifiers = [], results = [], options = {} }: Partial<Die> = {}) {
    if (number > MOST_DICE) throw new Error(`You may not roll more than ${MOST_DICE} dice at once.`);
    this.number = number;
    this.faces = faces;
    this.modifiers = modifiers;
    this.results = results;
    this.options = options;
  }

  get formula(): string {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  get total(): number {
    return this.values.reduce((sum, value) => sum + value, 0);
  }

  /** Results that were set beforehand are kept. A low random number gives a high face, as in Foundry. */
  evaluate({ minimize = false, maximize = false } = {}): this {
    while (this.results.length < this.number) {
      const fixed = minimize ? 1 : maximize ? this.faces : undefined;
      this.results.push({ result: fixed ?? Math.ceil((1 - CONFIG.Dice.randomUniform()) * this.faces), active: true });
    }
    for (const modifier of this.modifiers) this.keep(modifier);
    return this;
  }

  private keep(modifier: string): void {
    const sign = modifier.startsWith("kl") ? 1 : -1;
    const ranked = this.results.filter(({ active }) => active).sort((a, b) => sign * (a.result - b.result));
    for (const result of ranked.slice(Number(/\d+/.exec(modifier)?.[0] ?? 1))) {
      Object.assign(result, { active: false, discarded: true });
    }
  }

  toJSON(): Source {
    const { number, faces, modifiers, results, options } = this;
    return { class: "Die", evaluated: results.length > 0, number, faces, modifiers, results, options };
  }
}

export class NumericTerm {
  readonly number: number;

  constructor({ number }: { number: number }) {
    this.number = number;
  }

  get formula(): string {
    return String(this.number);
  }

  get total(): number {
    return this.number;
  }

  toJSON(): Source {
    return { class: "NumericTerm", evaluated: true, number: this.number };
  }
}

export class OperatorTerm {
  readonly operator: string;

  constructor({ operator }: { operator: string }) {
    this.operator = operator;
  }

  get formula(): string {
    return this.operator;
  }

  get total(): string {
    return this.operator;
  }

  toJSON(): Source {
    return { class: "OperatorTerm", evaluated: true, operator: this.operator };
  }
}

export type Term = Die | NumericTerm | OperatorTerm;

export function termFromData(data: Source): Term {
  if (data.class === "Die") return new Die(data);
  if (data.class === "NumericTerm") return new NumericTerm({ number: Number(data.number) });
  if (data.class === "OperatorTerm") return new OperatorTerm({ operator: String(data.operator) });
  throw new Error(`The practice table has no roll term "${String(data.class)}".`);
}
