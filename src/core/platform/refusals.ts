import { Refusal, type RefusalData } from "../../rules/refusal.ts";
import { t } from "./language.ts";
import { notify } from "./markup.ts";

/** A refusal as a sentence in the user's language. */
export function refusalText(code: string, data: RefusalData): string {
  const { field, outcome } = data;
  const words = { ...(field && { field: t(`Field.${field}`) }), ...(outcome && { outcome: t(`Outcome.${outcome}`) }) };
  return t(`Refusal.${code}`, { ...data, ...words });
}

/** Runs what one of Foundry's own controls asked for. They show no error, so a refusal becomes a notification. */
export async function notifyRefusal(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify("warn", error.message);
  }
}
