import { wholeNumber } from "../input.ts";
import type { Draft } from "../ledger/entry.ts";
import { slotIdOf } from "../ledger/keys.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { Refresh, Spend, type Change, type Phase } from "./kinds.ts";
import { isRefreshPhase, type Momentum } from "./momentum.ts";
import { MAX_GAUGE, type Worldliner } from "./worldliner.ts";

export const ATTACK_COST = 2;

/** The changes for spending Energy, and any overspend. Untracked Energy never runs out. */
export function spending({ energy }: Worldliner, cost: number): { changes?: Change[]; overspent?: number } {
  return energy
    ? { changes: [{ type: "energy", by: -cost }], overspent: cost > energy.value ? cost - energy.value : undefined }
    : {};
}

export function draftSpend(worldliner: Worldliner, amount: unknown, text?: string): Draft {
  const cost = wholeNumber(amount, "cost", 1, MAX_GAUGE);
  return Spend.draft({ cost, text, ...spending(worldliner, cost) });
}

/** The topic of a phase's Energy refresh. Rival phase entries share a slot, so their refreshes do too. */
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

/**
 * The latest refresh phase that the character was there for, if they have not taken it: whoever moved the fight on may
 * not own them. A phase that was stored without its list is for whoever `isFighting` now.
 */
export function missedRefresh(
  { energy }: Worldliner,
  ledger: Ledger,
  { phases }: Momentum,
  isFighting: boolean,
): Phase | undefined {
  const phase = phases.findLast((each) => isRefreshPhase(each) && (each.refills?.includes(ledger.uuid) ?? isFighting));
  return phase && energy && !ledger.holder(refreshTopic(phase), Refresh) ? phase : undefined;
}

export function withFullEnergy(worldliner: Worldliner): Worldliner {
  const { energy } = worldliner;
  return { ...worldliner, energy: energy && { ...energy, value: energy.max } };
}
