import { partyLedger } from "../../../../core/data/actors.ts";
import { t } from "../../../../core/platform/language.ts";
import type { Button, Handler } from "../../../../core/views/widgets.ts";
import { inOrder } from "../../../../rules/ledger/entry.ts";
import { Plan } from "../../../../rules/range/combat/kinds.ts";
import { roundId, splitRound } from "../../../../rules/range/combat/rounds.ts";
import { rewindRound } from "../../commands/combat/rewind-round.ts";
import { readFight } from "../../data/fights.ts";
import type { RollAction } from "../../data/rolls.ts";

// A ruling on a roll whose round is resolved changes the roll alone. What the round did stands until it is rewound.

/** The plan that resolved this roll before a ruling turned it. */
function earlierPlan({ ledger, roll, ruling }: RollAction): Plan | undefined {
  const release = ledger.releaseOf(roll);
  const plan =
    ruling && release?.plan && inOrder(release, ruling) < 0 ? partyLedger().get(release.plan.key) : undefined;
  return Plan.is(plan) ? plan : undefined;
}

export function overruledRemark(action: RollAction): string | undefined {
  const plan = earlierPlan(action);
  return plan && t("Overrule.stands", { round: plan.number });
}

/** The button that reopens that round, while it is its fight's latest. */
export function rewindButton(action: RollAction): Button | undefined {
  const plan = earlierPlan(action);
  const combat = game.combats.get(plan?.about ?? "");
  const fight = combat && game.user.isGM ? readFight(combat) : undefined;
  if (!plan || !fight || fight.ended || fight.acting !== plan.number + 1) return undefined;
  const label = t("Overrule.rewind", { round: plan.number });
  return { action: "rewind", value: roundId(fight.id, plan.number), label, icon: "fa-backward" };
}

/** What `rewindButton` does. */
export const rewindAction: Handler<unknown> = (_subject, { value = "" }) => {
  const { fight, number } = splitRound(value);
  return rewindRound(fight, { round: number });
};
