import type { PendingWrites } from "../../core/commands/support/pending-writes.ts";
import type { Located } from "../../core/data/types.ts";
import { entryType, type ResolvedRound, type RollType } from "../../core/entry-type.ts";
import { line, quoted, signed, t } from "../../core/platform/language.ts";
import type { Entry } from "../../rules/ledger/entry.ts";
import type { Ledger } from "../../rules/ledger/ledger.ts";
import { refuse } from "../../rules/refusal.ts";
import type { Post } from "../../rules/table/post-text.ts";
import { grade } from "../../rules/worldlines/difficulty.ts";
import {
  Activity,
  Augment,
  BonusAmend,
  changesOf,
  Check,
  CheckRuling,
  Consequence,
  Downtime,
  DowntimeClose,
  LoanSeal,
  MomentumRoll,
  MomentumShift,
  Phase,
  Refresh,
  Spend,
  StandingTd,
  Team,
  WorldlinerEdit,
} from "../../rules/worldlines/kinds.ts";
import { stepAt, teamTotal } from "../../rules/worldlines/momentum.ts";
import { bonusOf, totalOf } from "../../rules/worldlines/pool.ts";
import { checkCard } from "./applications/chat/check-card.ts";
import { downtimeCard } from "./applications/chat/downtime-card.ts";
import { momentumCard } from "./applications/chat/momentum-card.ts";
import { amendCheck } from "./commands/amend.ts";
import { augmentCheck } from "./commands/help.ts";
import { syncMomentum } from "./commands/support/encounters.ts";
import { checkResult, type CheckResult } from "./data/checks.ts";
import { momentumOf } from "./data/modes-of-play.ts";
import { checkPost } from "./data/posts.ts";
import {
  activityLines,
  bonusText,
  changeText,
  checkName,
  dieText,
  loanText,
  tdText,
  teamName,
  teamObject,
  verdictText,
  winnerText,
} from "./data/text.ts";
import { downtimeWaits } from "./data/waits.ts";

// The entries of Worldlines.

function withDetails(entry: Entry & { overspent?: number }, ...facts: (string | false | undefined)[]): string {
  const changes = changesOf(entry).filter(({ type }) => type !== "consequence");
  return line(
    ...facts,
    quoted(entry.text),
    ...changes.map(changeText),
    entry.overspent && t("Energy.overspent", { count: entry.overspent }),
  );
}

function checkText(check: Check): string {
  const { die, edge, loan, bonuses, difficulty } = check;
  const bonus = bonusOf(bonuses);
  const total = totalOf(
    { die, edge, bonus, lent: loan && { die: loan.die, sum: check.sum } },
    loan ? [...check.faces, loan.face] : check.faces,
  );
  return withDetails(
    check,
    check.attack && t("Check.attack"),
    t("Entry.check", { skill: checkName(check), die, faces: check.faces.join(", ") }),
    edge && t(`Check.${edge}`),
    loan && loanText(loan),
    t(bonus ? "Entry.total" : "Entry.plainTotal", { bonus: signed(bonus), total }),
    tdText(difficulty),
    t(`Outcome.${grade(total, difficulty)}`),
    check.typed && t("Roll.typed"),
  );
}

function skillOf(ledger: Ledger, entry: Entry): string {
  const check = ledger.root(entry);
  return Check.is(check) ? checkName(check) : "";
}

function switched(name: string, value: boolean | undefined): string | undefined {
  return value === undefined ? undefined : t(`CheckRuling.${name}.${value ? "on" : "off"}`);
}

function momentumText(roll: MomentumRoll): string {
  const [first = 0, second = 0] = roll.teams.map(teamTotal);
  return line(t("Momentum.totals", { first, second }), winnerText(roll));
}

function resultAt({ actor, entry }: Located): CheckResult {
  return checkResult(actor, entry) ?? refuse("notWorldliner", { name: actor.name });
}

const checkRoll: RollType<Check> = {
  result(found) {
    const { outcome, total } = resultAt(found);
    return { outcome, total };
  },
  summary: (found) => line(checkName(found.entry), t(`Outcome.${resultAt(found).outcome}`)),
  helpText(found) {
    const result = resultAt(found);
    return result.loan && !result.check.loan ? line(loanText(result.loan), verdictText(result)) : undefined;
  },
  help: augmentCheck,
  amend: amendCheck,
};

function downtimePost({ ledger, entry }: Located, { title }: Post): Post {
  return { title, lines: activityLines(ledger.root(entry)) };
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

export const WORLDLINES_ENTRIES = [
  entryType(Check, {
    describe: checkText,
    card: checkCard,
    post: (found, usual) => checkPost(resultAt(found), usual),
    dice: (check) => check,
    roll: checkRoll,
  }),
  entryType(Augment, {
    describe: ({ roller, loan }) =>
      t("Entry.augment", { name: roller, die: dieText(loan.trait, loan.die), face: loan.face }),
    dice: ({ loan }) => loan,
  }),
  entryType(LoanSeal, { undo: { isSeal: true } }),
  entryType(BonusAmend, {
    describe: (amend, ledger) => t("Entry.amend", { skill: skillOf(ledger, amend), modifier: bonusText(amend.bonus) }),
    undo: { isCorrection: true },
  }),
  entryType(CheckRuling, {
    describe: (ruling, ledger) =>
      withDetails(
        ruling,
        t("Entry.checkRuling", { skill: skillOf(ledger, ruling) }),
        ruling.difficulty && tdText(ruling.difficulty),
        switched("sum", ruling.sum),
        switched("veto", ruling.veto),
        switched("failure", ruling.failure),
      ),
  }),
  entryType(Consequence, {
    describe: (entry, ledger) => withDetails(entry, t("Entry.consequence", { skill: skillOf(ledger, entry) })),
  }),
  entryType(Spend, {
    describe: (spend) => withDetails({ ...spend, changes: [] } as Entry, t("Entry.spend", { count: spend.cost })),
  }),
  entryType(Refresh, {
    describe: (refresh) => withDetails(refresh, t("Phase.refresh")),
    keepsBlank: true,
    undo: { isAcceptance: true, isHandEdit: true, isQuiet: true },
  }),
  entryType(WorldlinerEdit, { describe: (edit) => withDetails(edit, t("Entry.edit")), undo: { isHandEdit: true } }),
  entryType(Activity, {
    describe: (entry) =>
      withDetails(entry, t(`Activity.${entry.activity}`), entry.item && t("Entry.crafted", { name: entry.item })),
    undo: { withRoot: true },
  }),
  entryType(StandingTd, {
    describe: ({ difficulty }) =>
      difficulty ? t("Entry.standingTd", { td: tdText(difficulty) }) : t("Entry.noStandingTd"),
  }),
  entryType(Downtime, {
    describe: (entry) => withDetails(entry, t("PlayMode.downtime")),
    card: downtimeCard,
    post: downtimePost,
    waits: downtimeWaits,
  }),
  entryType(DowntimeClose, { describe: () => t("Downtime.over"), card: downtimeCard, post: downtimePost }),
  entryType(Team, { describe: ({ member, side }) => t("Entry.team", { name: member.name, team: teamObject(side) }) }),
  entryType(MomentumRoll, {
    describe: momentumText,
    card: momentumCard,
    dice: (roll) => roll,
    undo: { onUndo: syncRoundAfterUndo },
  }),
  entryType(MomentumShift, {
    describe: ({ side, since }) => t("Momentum.from", { team: teamName(side), round: since }),
  }),
  entryType(Phase, {
    describe: ({ step }) => line(t("Tracker.round", { round: stepAt(step).round }), t(`Phase.${stepAt(step).phase}`)),
    completesRound: finishedRound,
    undo: { onUndo: syncRoundAfterUndo },
  }),
];
