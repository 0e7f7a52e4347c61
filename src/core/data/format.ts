import { FORMAT } from "../../rules/ledger/entry.ts";
import { refuse } from "../../rules/refusal.ts";

/** This version would drop what it does not understand of a newer version's data, so it writes none of it. */
export function requireKnownFormat(document: { name: string }): void {
  if (Number(foundry.utils.getProperty(document, "system.format")) > FORMAT)
    refuse("newerFormat", { name: document.name });
}
