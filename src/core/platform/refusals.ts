import { Refusal, type RefusalData } from "../../rules/refusal.ts";
import { t } from "./language.ts";
import { notify } from "./markup.ts";
import { selfCheck } from "./self-check.ts";

/** A refusal as a sentence in the user's language. */
export function refusalText(code: string, data: RefusalData): string {
  const { field, outcome } = data;
  const words = { ...(field && { field: t(`Field.${field}`) }), ...(outcome && { outcome: t(`Outcome.${outcome}`) }) };
  return t(`Refusal.${code}`, { ...data, ...words });
}

/** An error as the user should read it. Anything but a refusal is also logged, because it is a fault. */
export function errorMessage(error: unknown): string {
  if (!(error instanceof Refusal)) console.error((selfCheck.fault = error));
  return error instanceof Error ? error.message : String(error);
}

/** Runs what the user asked for, and tells them why if it fails. */
export async function tryOrNotify(work: () => unknown): Promise<boolean> {
  try {
    await work();
    return true;
  } catch (error) {
    notify(error instanceof Refusal ? "warn" : "error", errorMessage(error));
    return false;
  }
}
