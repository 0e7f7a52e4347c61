import type { RefusalCode } from "./refusal-codes.ts";

export type RefusalData = Record<string, string | number>;

/** The error that a rule throws to refuse. It carries a code, not a sentence, so that the caller picks the language. */
export class Refusal extends Error {
  readonly code: string;
  readonly data: RefusalData;

  constructor(code: string, data: RefusalData = {}) {
    super(code);
    this.name = "Refusal";
    this.code = code;
    this.data = data;
  }
}

export function refuse(code: RefusalCode, data?: RefusalData): never {
  throw new Refusal(code, data);
}
