import { Refusal } from "../../rules/refusal.ts";
import { t } from "./language.ts";
import { notify } from "./markup.ts";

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

/** Runs what one of Foundry's own controls asked for. They show no error, so a refusal becomes a notification. */
export async function notifyRefusal(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    localizeRefusal(error);
    notify("warn", error.message);
  }
}
