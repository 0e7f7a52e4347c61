import type { PendingWrites } from "../../core/commands/support/pending-writes.ts";
import type { Located } from "../../core/data/types.ts";
import { entryType, type ResolvedRound } from "../../core/entry-type.ts";
import { line, t } from "../../core/platform/language.ts";
import { FightSummary, MomentumRoll, MomentumShift, Phase, Team, TurnEnd } from "../../rules/worldlines/kinds.ts";
import { stepAt, teamTotal } from "../../rules/worldlines/momentum.ts";
import { momentumCard } from "./applications/chat/momentum-card.ts";
import { summaryCard } from "./applications/chat/summary-card.ts";
import { syncMomentum } from "./commands/support/encounters.ts";
import { momentumOf } from "./data/modes-of-play.ts";
import { momentumPost } from "./data/posts.ts";
import { summaryLines, summaryTitle } from "./data/summaries.ts";
import { teamName, teamObject, winnerText } from "./data/text.ts";

// The entries that run a Worldlines encounter.

function momentumText(roll: MomentumRoll): string {
  const [first = 0, second = 0] = roll.teams.map(teamTotal);
  return line(t("Momentum.totals", { first, second }), winnerText(roll));
}

/** Updates `Combat#round` after an encounter's momentum roll or its latest phase is undone. */
function syncRoundAfterUndo(writes: PendingWrites, { entry }: Located): void {
  for (const combat of game.combats) {
    const { roll, phases } = momentumOf(combat);
    if (entry === roll || entry === phases.at(-1)) writes.after(() => syncMomentum(combat));
  }
}

/** The round that this phase ends, if it is the first phase of the next one. */
function finishedRound(phase: Phase): ResolvedRound | undefined {
  const { round, phase: name } = stepAt(phase.step);
  const combat = name === "active" ? game.combats.find((each) => momentumOf(each).phases.includes(phase)) : undefined;
  return combat && { combat, round: round - 1, slot: phase.slot };
}

export const COMBAT_ENTRIES = [
  entryType(Team, { describe: ({ member, side }) => t("Entry.team", { name: member.name, team: teamObject(side) }) }),
  entryType(MomentumRoll, {
    describe: momentumText,
    card: momentumCard,
    post: momentumPost,
    recap: () => ({ tally: "event", text: t("Recap.fightBegins") }),
    dice: (roll) => roll,
    undo: { onUndo: syncRoundAfterUndo },
  }),
  entryType(FightSummary, {
    describe: summaryTitle,
    card: summaryCard,
    post: ({ entry }) => ({ title: summaryTitle(entry), lines: summaryLines(entry) }),
    storedLines: summaryLines,
    recap: ({ entry }) => ({ tally: "fight", text: summaryTitle(entry), lines: summaryLines(entry) }),
    undo: { endsEncounter: true },
  }),
  entryType(MomentumShift, {
    describe: ({ side, since }) => t("Momentum.from", { team: teamName(side), round: since }),
  }),
  entryType(Phase, {
    describe: ({ step }) => line(t("Tracker.round", { round: stepAt(step).round }), t(`Phase.${stepAt(step).phase}`)),
    completesRound: finishedRound,
    undo: { onUndo: syncRoundAfterUndo },
  }),
  entryType(TurnEnd, {
    describe: ({ step }) => t("Turn.ended", { round: stepAt(step).round }),
    undo: { isQuiet: true },
  }),
];
