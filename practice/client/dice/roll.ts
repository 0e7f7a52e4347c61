import { deepClone, getProperty, recordsIn, type Source } from "../../common/objects.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import { applyAudience, requestedMode } from "../documents/message-modes.ts";
import { CONFIG } from "../globals.ts";
import { escapeHTML } from "../utils/misc.ts";
import { parseFormula } from "./parse.ts";
import { Die, OperatorTerm, termFromData, type Term } from "./terms.ts";

interface EvaluateOptions {
  minimize?: boolean;
  maximize?: boolean;
}

export class Roll {
  terms: Term[];
  _evaluated = false;

  constructor(
    formula: string,
    readonly data: Source = {},
    readonly options: Source = {},
  ) {
    this.terms = parseFormula(formula.replace(/@([\w.]+)/g, (_, path: string) => String(getProperty(data, path) ?? 0)));
  }

  static create(formula: string, data?: Source, options?: Source): Roll {
    return new (CONFIG.Dice.rolls[0] ?? Roll)(formula, data, options);
  }

  static validate(formula: string): boolean {
    try {
      return new this(formula).terms.length > 0;
    } catch {
      return false;
    }
  }

  static fromTerms(terms: Term[], options: Source = {}): Roll {
    const roll = new this(terms.map((term) => term.formula).join(" "), {}, options);
    roll.terms = terms;
    roll._evaluated = roll.dice.length > 0 && roll.dice.every((die) => die.results.length === die.number);
    return roll;
  }

  static fromData(data: Source): Roll {
    const cls = CONFIG.Dice.rolls.find(({ name }) => name === (data.class ?? "Roll"));
    if (!cls) throw new Error(`Unable to recreate a ${String(data.class)}: it is not in CONFIG.Dice.rolls.`);
    const roll = new cls(String(data.formula), {}, data.options as Source | undefined);
    roll.terms = recordsIn(deepClone(data.terms)).map(termFromData);
    roll._evaluated = data.evaluated !== false;
    return roll;
  }

  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json) as Source);
  }

  get formula(): string {
    return this.terms.map((term) => term.formula).join(" ");
  }

  get dice(): Die[] {
    return this.terms.filter((term) => term instanceof Die);
  }

  get result(): string {
    return this.terms.map((term) => term.total).join(" ");
  }

  get total(): number | undefined {
    if (!this._evaluated) return undefined;
    let [total, sign] = [0, 1];
    for (const term of this.terms) {
      if (term instanceof OperatorTerm) sign *= term.operator === "-" ? -1 : 1;
      else [total, sign] = [total + sign * term.total, 1];
    }
    return total;
  }

  private settle(options: EvaluateOptions): this {
    if (this._evaluated) throw new Error("The Roll has already been evaluated and is now immutable.");
    for (const die of this.dice) die.evaluate(options);
    this._evaluated = true;
    return this;
  }

  async evaluate(options: EvaluateOptions = {}): Promise<this> {
    return this.settle(options);
  }

  async roll(options: EvaluateOptions = {}): Promise<this> {
    return this.evaluate(options);
  }

  evaluateSync(options: EvaluateOptions = {}): this {
    if (this.dice.length && !options.minimize && !options.maximize) {
      throw new Error("This Roll contains terms that cannot be synchronously evaluated.");
    }
    return this.settle(options);
  }

  async render({ isPrivate = false } = {}): Promise<string> {
    if (!this._evaluated) await this.evaluate();
    const [formula, total] = isPrivate ? ["???", "?"] : [escapeHTML(this.formula), this.total];
    const result = `<div class="dice-formula">${formula}</div><h4 class="dice-total">${total}</h4>`;
    return `<div class="dice-roll"><div class="dice-result">${result}</div></div>`;
  }

  async toMessage(data: Source = {}, options: Source = {}): Promise<ChatMessage | Source | undefined> {
    if (!this._evaluated) await this.evaluate();
    const cls = CONFIG.ChatMessage.documentClass;
    const message = applyAudience({ content: String(this.total), ...data, rolls: [this] }, requestedMode(options));
    return options.create === false ? new cls(message).toObject() : cls.create(message);
  }

  toJSON(): Source {
    const { options, formula, total, _evaluated: evaluated } = this;
    const terms = this.terms.map((term) => term.toJSON());
    return { class: this.constructor.name, options, dice: [], formula, terms, total, evaluated };
  }
}
