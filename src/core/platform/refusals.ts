import { Refusal } from "../../rules/refusal.ts";
import { t } from "./language.ts";

/** Puts a refusal into the user's language. Any other error is a fault, and passes unchanged. */
export function localizeRefusal(error: unknown): unknown {
  if (!(error instanceof Refusal)) return error;
  const { field, outcome } = error.data;
  const words = { ...(field && { field: t(`Field.${field}`) }), ...(outcome && { outcome: t(`Outcome.${outcome}`) }) };
  error.message = t(`Refusal.${error.code}`, { ...error.data, ...words });
  return error;
}

export function withLocalizedRefusal<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw localizeRefusal(error);
  }
}

/** A read of the API, which gives its refusals in the user's language. */
export function apiRead<Subject, Result>(read: (subject: Subject) => Result): (subject: Subject) => Result {
  return (subject) => withLocalizedRefusal(() => read(subject));
}
