import { LIMITS, optionalText, wholeNumber } from "../input.ts";
import type { Draft } from "../ledger/entry.ts";
import { slotIdOf } from "../ledger/keys.ts";
import { Refresh, Spend, type Change, type Phase } from "./kinds.ts";
import { MAX_GAUGE, type Worldliner } from "./worldliner.ts";

export const ATTACK_COST = 2;

/** Untracked Energy never runs out. */
export function spending({ energy }: Worldliner, cost: number): { changes?: Change[]; overspent?: number } {
  return energy
    ? { changes: [{ type: "energy", by: -cost }], overspent: cost > energy.value ? cost - energy.value : undefined }
    : {};
}

export function draftSpend(worldliner: Worldliner, amount: unknown, text: unknown): Draft {
  const cost = wholeNumber(amount, "cost", 1, MAX_GAUGE);
  return Spend.draft({ cost, text: optionalText(text, "reason", LIMITS.name), ...spending(worldliner, cost) });
}

/** Rival phase entries share a slot, so a stale tab's refresh competes with the real one, and needs whichever stands. */
export function refreshTopic(phase: Phase): string {
  return `refresh-${phase.slot}`;
}

export function draftRefresh({ energy }: Worldliner, phase: Phase): Draft | undefined {
  return energy
    ? Refresh.draft({
        topic: refreshTopic(phase),
        needs: [slotIdOf(phase)],
        changes: [{ type: "energy", to: energy.max }],
      })
    : undefined;
}
