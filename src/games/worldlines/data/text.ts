import { ledgerOf } from "../../../core/data/actors.ts";
import { amountText, describeEntry, labelled } from "../../../core/data/descriptions.ts";
import { isPublic, nameOf, type Sees } from "../../../core/data/secrets.ts";
import { line, numeral, signed, t } from "../../../core/platform/language.ts";
import type { Entry } from "../../../rules/ledger/entry.ts";
import { sameName } from "../../../rules/names.ts";
import type { Difficulty } from "../../../rules/worldlines/difficulty.ts";
import {
  GAUGES,
  TRAITS,
  type Activity,
  type Bonus,
  type Change,
  type Check,
  type Loan,
  type MomentumRoll,
  type Side,
} from "../../../rules/worldlines/kinds.ts";
import { winnerOf } from "../../../rules/worldlines/momentum.ts";
import type { Result } from "../../../rules/worldlines/result.ts";
import type { Worldliner } from "../../../rules/worldlines/worldliner.ts";
import { checkResult } from "./checks.ts";
import { activitiesIn } from "./modes-of-play.ts";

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

/** "Coil carbine, at the sentinel". Undefined for a check that has neither a weapon nor a target. */
export function aimText({ weapon, target }: Check): string | undefined {
  return target ? t("Damage.aim", { weapon: weapon ?? t("Damage.unarmed"), name: target.name }) : weapon;
}

export function loanText({ name, trait, die, face }: Loan): string {
  return t("Augment.lends", { name, die: dieText(trait, die), face });
}

export function teamName(side: Side): string {
  return t(`Momentum.team.${side}`);
}

/** A team's name as it is written in the middle of a sentence. */
export function teamObject(side: Side): string {
  return t(`Momentum.teamObject.${side}`);
}

export function winnerText(roll: MomentumRoll): string {
  const winner = winnerOf(roll);
  return winner === undefined ? t("Momentum.tied") : t("Momentum.holds", { team: teamName(winner) });
}

export function changeText(change: Change): string {
  const what = t(`Change.${change.type}`, { name: "name" in change ? change.name : "" });
  return "to" in change || "by" in change ? amountText(what, change) : what;
}

/** Turns a Trait's translated name into its id. Any other text is returned as it is. */
export function traitId<Wanted extends string | undefined>(wanted: Wanted): Wanted | string {
  return TRAITS.find((trait) => sameName(t(`WorldTrait.${trait}`), String(wanted))) ?? wanted;
}

/** What everyone did in a Downtime Phase, with how each check went. */
export function activityTexts(downtime: Entry, sees: Sees): { activity: Activity; text: string }[] {
  return activitiesIn(downtime).flatMap(({ actor, activity }) => {
    const ledger = ledgerOf(actor);
    const result = checkResult(actor, ledger.get(activity.of));
    const outcome = result && sees(ledger, result.check) && t(`Outcome.${result.outcome}`);
    const text = labelled(nameOf(actor), line(describeEntry(ledger, activity), outcome));
    return sees(ledger, activity) ? [{ activity, text }] : [];
  });
}

/** A Downtime Phase's lines, as anyone may read them. */
export function activityLines(downtime: Entry): string[] {
  return activityTexts(downtime, isPublic).map(({ text }) => text);
}

/** The dice of one team's momentum roll. A hidden member's has no name, and is left out. */
export function momentumDice(roll: MomentumRoll, side: Side): string[] {
  return roll.teams[side].filter(({ name }) => name).map((die) => t("Momentum.die", die));
}

/** "Energy 4 of 6", for each gauge that is tracked. */
export function gaugeTexts(worldliner: Worldliner): string[] {
  return GAUGES.flatMap((type) =>
    worldliner[type] ? [t("Worldliner.gauge", { name: t(`Field.${type}`), ...worldliner[type] })] : [],
  );
}

/** A check's total and outcome. */
export function verdictText({ total, outcome }: Result): string {
  return line(numeral(total), t(`Outcome.${outcome}`));
}
