import type { Hide } from "../../rules/ledger/entry.ts";
import { refuse } from "../../rules/refusal.ts";
import type { AnyActor } from "../data/types.ts";
import { selfCheck } from "../platform/self-check.ts";

/** A roll before its dice. Each game adds the terms that `fail-forward/rules` takes for its odds. */
export interface PreRollTerms {
  [term: string]: unknown;
  game: string;
  /** The kind of entry that it will write. */
  kind: string;
  skill: string;
}

/**
 * Fires `fail-forward.preRoll(actor, terms)` on the roller's client. A listener that returns false refuses the roll.
 * The terms are a copy, so changing them changes nothing.
 */
export function firePreRoll(actor: AnyActor, terms: PreRollTerms, hide: Hide | undefined): void {
  if (!selfCheck.game && !Hooks.call("fail-forward.preRoll", actor, { ...terms, mode: hide?.mode ?? "public" }))
    refuse("rollCancelled", { name: actor.name });
}
