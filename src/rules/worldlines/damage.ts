import { wholeNumber } from "../input.ts";
import type { Draft, Entry } from "../ledger/entry.ts";
import { idOf, nonceOf } from "../ledger/keys.ts";
import { tracked } from "./edits.ts";
import { Damage, type Share } from "./kinds.ts";
import type { Result } from "./result.ts";
import { MAX_GAUGE, type Worldliner } from "./worldliner.ts";

/** The share of its damage that an attack's result suggests. Undefined once it is undone, and while it is blind. */
export function dueShare({ outcome, ledger, check }: Result): Share | undefined {
  if (outcome === "undone" || !ledger.landing(check)) return undefined;
  return outcome === "success" ? "full" : outcome === "partial" ? "half" : "none";
}

/** Half is rounded up. */
export function shareOf({ check: { damage = 0 } }: Result, share: Share): number {
  return { full: damage, half: Math.ceil(damage / 2), none: 0 }[share];
}

/** The topic of an attack's damage on its target, so that it lands once. */
export function damageTopic(check: Entry): string {
  return `offer-${nonceOf(check)}`;
}

export function draftAttackDamage(
  result: Result,
  attacker: string,
  share: Share,
  amount = shareOf(result, share),
): Draft {
  const { id, ledger, check } = result;
  return Damage.draft({
    topic: damageTopic(check),
    about: id,
    // A blind attack's damage also depends on its reveal.
    needs: [...new Set([id, idOf(ledger.landing(check) ?? check)])],
    attacker,
    share,
    due: dueShare(result),
    changes: [{ type: "health", by: -amount }],
  });
}

/** Whether applied damage still fits its attack, whose result may have changed since. */
export function fitsResult({ share, due }: Damage, result: Result): boolean {
  const now = dueShare(result);
  return !!now && (now === due || now === share);
}

/** Damage with no attack. A negative amount heals. */
export function draftDamage(worldliner: Worldliner, amount: unknown, text?: string): Draft | undefined {
  const by = -wholeNumber(amount, "damage", -MAX_GAUGE, MAX_GAUGE);
  return tracked(worldliner, "health") && by ? Damage.draft({ text, changes: [{ type: "health", by }] }) : undefined;
}
