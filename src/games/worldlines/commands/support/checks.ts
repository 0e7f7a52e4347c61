import { owned } from "../../../../core/commands/support/permissions.ts";
import { refuse } from "../../../../rules/refusal.ts";
import { findCheck, type CheckResult } from "../../data/checks.ts";

/** A check that still stands, on an actor that the user owns. */
export function ownedCheck(id: string): CheckResult {
  const result = findCheck(id);
  owned(result.actor);
  if (!result.ledger.owns(result.check)) refuse("inherited");
  return result.outcome === "undone" ? refuse("undone") : result;
}
