import { FORMAT } from "../../rules/ledger/entry.ts";
import { refuse } from "../../rules/refusal.ts";

/** Refuses a document that a newer version saved, because writing it would drop what this version does not understand. */
export function requireKnownFormat(document: { name: string }): void {
  if (Number(foundry.utils.getProperty(document, "system.format")) > FORMAT)
    refuse("newerFormat", { name: document.name });
}
