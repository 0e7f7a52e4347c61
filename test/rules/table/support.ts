import { Refusal } from "../../../src/rules/refusal.ts";

export const SEEDED = { seed: 27800, numRuns: 500 };

/** The result, or the refusal. Any other error is thrown on. */
export function attempt<Result>(read: () => Result): Result | Refusal {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

export function refusalOf(read: () => unknown) {
  const result = attempt(read);
  return result instanceof Refusal ? { code: result.code, ...result.data } : undefined;
}
