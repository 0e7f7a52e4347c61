import { amountText, telling } from "../../../core/data/accounts/telling.ts";
import { line, quoted, signed, t } from "../../../core/platform/language.ts";
import type { Entry } from "../../../rules/ledger/entry.ts";
import type { Ledger } from "../../../rules/ledger/ledger.ts";
import { grade, type Difficulty } from "../../../rules/worldlines/difficulty.ts";
import {
  changesOf,
  Check,
  TRAITS,
  type Bonus,
  type Change,
  type Loan,
  type MomentumRoll,
  type Side,
} from "../../../rules/worldlines/kinds.ts";
import { stepAt, teamTotal, winnerOf } from "../../../rules/worldlines/momentum.ts";
import { bonusOf, totalOf } from "../../../rules/worldlines/pool.ts";
import * as Kinds from "../../../rules/worldlines/kinds.ts";

export function tdText({ td, partial }: Difficulty): string {
  return t("Check.td", { td, partial });
}

export function dieText(trait: string, die: number): string {
  return t("Check.traitDie", { trait: t(`WorldTrait.${trait}`), die });
}

export function bonusText({ source, value, label }: Bonus): string {
  return t("Modifier.line", { source: label ?? t(`Bonus.${source}`), value: signed(value) });
}

export function checkName({ skill, trait }: Check): string {
  return skill ?? t(`WorldTrait.${trait}`);
}

export function loanText({ name, trait, die, face }: Loan): string {
  return t("Augment.lends", { name, die: dieText(trait, die), face });
}

export function teamName(side: Side): string {
  return t(`Momentum.team.${side}`);
}

/** Its name in the middle of a sentence. */
export function teamObject(side: Side): string {
  return t(`Momentum.teamObject.${side}`);
}

export function winnerText(roll: MomentumRoll): string {
  const winner = winnerOf(roll);
  return winner === undefined ? t("Momentum.tied") : t("Momentum.holds", { team: teamName(winner) });
}

function momentumText(roll: MomentumRoll): string {
  const [first = 0, second = 0] = roll.teams.map(teamTotal);
  return line(t("Momentum.totals", { first, second }), winnerText(roll));
}

export function changeText(change: Change): string {
  const what = t(`Change.${change.type}`, { name: "name" in change ? change.name : "" });
  return "to" in change || "by" in change ? amountText(what, change) : what;
}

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

export const WORLDLINES_ACCOUNTS = [
  telling(Check, checkText),
  telling(Kinds.Augment, ({ roller, loan }) =>
    t("Entry.augment", { name: roller, die: dieText(loan.trait, loan.die), face: loan.face }),
  ),
  telling(Kinds.BonusAmend, (amend, ledger) =>
    t("Entry.amend", { skill: skillOf(ledger, amend), modifier: bonusText(amend.bonus) }),
  ),
  telling(Kinds.CheckRuling, (ruling, ledger) => {
    const { difficulty, sum, veto, failure } = ruling;
    return withDetails(
      ruling,
      t("Entry.checkRuling", { skill: skillOf(ledger, ruling) }),
      difficulty && tdText(difficulty),
      switched("sum", sum),
      switched("veto", veto),
      switched("failure", failure),
    );
  }),
  telling(Kinds.Consequence, (entry, ledger) =>
    withDetails(entry, t("Entry.consequence", { skill: skillOf(ledger, entry) })),
  ),
  telling(Kinds.Spend, (spend) =>
    withDetails({ ...spend, changes: [] } as Entry, t("Entry.spend", { count: spend.cost })),
  ),
  telling(Kinds.Refresh, (refresh) => withDetails(refresh, t("Phase.refresh"))),
  telling(Kinds.WorldlinerEdit, (edit) => withDetails(edit, t("Entry.edit"))),
  telling(Kinds.Activity, (entry) =>
    withDetails(entry, t(`Activity.${entry.activity}`), entry.item && t("Entry.crafted", { name: entry.item })),
  ),
  telling(Kinds.StandingTd, ({ difficulty }) =>
    difficulty ? t("Entry.standingTd", { td: tdText(difficulty) }) : t("Entry.noStandingTd"),
  ),
  telling(Kinds.Downtime, (entry) => withDetails(entry, t("PlayMode.downtime"))),
  telling(Kinds.DowntimeClose, () => t("Downtime.over")),
  telling(Kinds.Team, ({ member, side }) => t("Entry.team", { name: member.name, team: teamObject(side) })),
  telling(Kinds.MomentumRoll, momentumText),
  telling(Kinds.MomentumShift, ({ side, since }) => t("Momentum.from", { team: teamName(side), round: since })),
  telling(Kinds.Phase, ({ step }) =>
    line(t("Tracker.round", { round: stepAt(step).round }), t(`Phase.${stepAt(step).phase}`)),
  ),
];

/** The rules know a Trait by its id, and a user by its name in their language. */
export function traitId<Wanted extends string | undefined>(wanted: Wanted): Wanted | string {
  return TRAITS.find((trait) => t(`WorldTrait.${trait}`).toLowerCase() === String(wanted).toLowerCase()) ?? wanted;
}
