import { Refusal } from "../../../rules/refusal.ts";
import { t } from "../../platform/language.ts";

/** A check, by its name. It fails by throwing. */
export type Check = [name: string, run: () => unknown];

/** The only error whose message goes in the report. */
export class Mismatch extends Error {}

/** Takes no text, so none can reach the report. */
export function expect(found: number | boolean | undefined, expected: number | boolean = true): void {
  if (found !== expected) throw new Mismatch(t("SelfCheck.mismatch", { expected: `${expected}`, found: `${found}` }));
}

/** An error without its message, which may quote the campaign: its class, its code, and where it was thrown. */
export function detailOf(error: unknown): string {
  const { message, stack, code, constructor } = Object(error);
  if (error instanceof Mismatch) return message;
  const places = `${stack}`.replace(message, "").match(/[\w-]+\.m?js\S*:\d+:\d+/g) ?? [];
  return [constructor.name, ...(error instanceof Refusal ? [code] : []), ...places.slice(0, 3)].join(" ");
}
