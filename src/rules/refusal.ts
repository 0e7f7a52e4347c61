import type { RefusalCode } from "./refusal-codes.ts";

export type RefusalData = Record<string, string | number>;

/** The error that a rule throws to refuse. Callers tell one from another by its code. */
export class Refusal extends Error {
  /** Words the message. The system supplies it, since the rules know no language. Without it, the message is the code. */
  static explain?: (code: string, data: RefusalData) => string;
  readonly code: string;
  readonly data: RefusalData;

  constructor(code: string, data: RefusalData = {}) {
    super(Refusal.explain?.(code, data) ?? code);
    this.name = "Refusal";
    this.code = code;
    this.data = data;
  }
}

export function refuse(code: RefusalCode, data?: RefusalData): never {
  throw new Refusal(code, data);
}
