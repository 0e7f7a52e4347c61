import { ledgerAt, partyLedger } from "../../core/data/actors.ts";
import { describeEntry, recapLine } from "../../core/data/descriptions.ts";
import { entryType, type ResolvedRound } from "../../core/entry-type.ts";
import { line, listed, quoted, t } from "../../core/platform/language.ts";
import { isOvertaken } from "../../rules/range/combat/aftermath.ts";
import {
  Aftermath,
  Fate,
  Grant,
  Hit,
  Kill,
  Pass,
  Plan,
  Reorder,
  RoundPost,
  RoundRelease,
  Threat,
} from "../../rules/range/combat/kinds.ts";
import { isResolution } from "../../rules/range/combat/release.ts";
import { isReleased } from "../../rules/range/combat/rounds.ts";
import { aftermathCard } from "./applications/chat/aftermath-card.ts";
import { roundCard } from "./applications/chat/round-card.ts";
import { summaryCard } from "./applications/chat/summary-card.ts";
import { acceptOffer } from "./commands/accept.ts";
import { restoreOffer } from "./commands/support/offers.ts";
import { isStillEarned, isStillPlanned, OPEN_AFTERMATH } from "./data/open.ts";
import { roundRecap } from "./data/recap.ts";
import { roundPostText, threatenedLine } from "./data/round-posts.ts";
import { summaryLines } from "./data/round-story.ts";
import { landedText } from "./data/text.ts";
import { storyOf } from "./data/threat-ticks.ts";

// The entries of a Success Range fight.

/** The round of this plan, once the plan and every release have arrived, in whatever order. */
function resolvedRound(planKey: string | undefined): ResolvedRound | undefined {
  const party = partyLedger();
  const plan = party.inSlot(party.get(planKey)?.slot ?? "");
  if (!Plan.is(plan) || !isReleased(plan, ledgerAt)) return undefined;
  const combat = game.combats.get(plan.about ?? "");
  return combat && { combat, round: plan.number, slot: plan.slot };
}

export const COMBAT_ENTRIES = [
  entryType(Pass, { describe: () => t("Entry.pass") }),
  entryType(Grant, { describe: () => t("Entry.grant") }),
  entryType(Reorder, { describe: ({ before }) => t("Entry.reorder", before) }),
  entryType(Kill, { describe: () => t("Entry.kill"), undo: { onUndo: restoreOffer } }),
  entryType(RoundRelease, {
    describe: (release, ledger) =>
      line(
        release.number ? t("Entry.plan", { number: release.number }) : t("Entry.applied"),
        landedText(ledger, release),
      ),
    completesRound: ({ plan }) => resolvedRound(plan?.key),
    cause: { holds: isStillPlanned },
    undo: { isResolution },
  }),
  entryType(Hit, {
    describe: (hit, ledger) => line(t("Entry.hit", { name: hit.attacker }), landedText(ledger, hit)),
    cause: { holds: isStillEarned },
    undo: { isAcceptance: true },
  }),
  entryType(Threat, {
    describe: ({ text, removed }) => line(t(removed ? "Entry.threatRemoved" : "Entry.threat"), quoted(text)),
  }),
  entryType(RoundPost, {
    describe: ({ number, text, of }) =>
      line(t(of ? "Round.reworded" : "Tracker.round", { round: number }), quoted(text)),
    card: roundCard,
    recap: roundRecap,
    post: ({ entry }) => roundPostText(entry),
    storedLines: ({ threats }) => threats.map(threatenedLine),
  }),
  entryType(Plan, {
    describe: ({ number }) => t("Entry.plan", { number }),
    card: summaryCard,
    recap: (found) => ({ ...recapLine("round")(found), lines: summaryLines(storyOf(found.ledger, found.entry)) }),
    post: ({ ledger, entry }) => ({ title: describeEntry(ledger, entry), lines: summaryLines(storyOf(ledger, entry)) }),
    storedLines: ({ story }) => summaryLines(story),
    completesRound: ({ key }) => resolvedRound(key),
    isSecret: true,
    undo: { isResolution },
  }),
  entryType(Aftermath, {
    describe: ({ survivors }) =>
      line(
        t("Aftermath.title"),
        survivors.length && t("Aftermath.survivors", { names: listed(survivors.map(({ name }) => name)) }),
      ),
    card: aftermathCard,
    recap: recapLine("fight"),
    open: OPEN_AFTERMATH,
    undo: { endsEncounter: true },
  }),
  entryType(Fate, {
    recap: recapLine("event"),
    accept: acceptOffer,
    describe: (fate, ledger) =>
      t(
        ledger.standing(fate) === "live" && isOvertaken(ledger, fate) ? "Fate.overtaken" : `Fate.done.${fate.fate}`,
        fate.foe,
      ),
  }),
];
