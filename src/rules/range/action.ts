import { inOrder, type Entry } from "../ledger/entry.ts";
import { idOf, nonceOf } from "../ledger/keys.ts";
import { Note } from "../ledger/kinds.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { Kill, RoundRelease } from "./combat/kinds.ts";
import { FAILURE_OPTIONS, FAILURE_RULES } from "./failure-options.ts";
import {
  Amend,
  Choice,
  Help,
  OwedRoll,
  Ruling,
  Seal,
  Strike,
  type Helper,
  type Modifier,
  type Outcome,
  type RolledDice,
  type SkillRoll,
} from "./kinds.ts";
import { inRange, isCritical, successRange, type Range } from "./odds.ts";
import { modifierTotal, succeeds, sumOf } from "./totals.ts";

/** Another actor at the table, as far as the rules need it. */
export interface NamedLedger {
  name: string;
  ledger: Ledger;
}

/** A live help, with what it did for the roll. */
export interface HelpGiven extends Helper {
  ledger: Ledger;
  entry: Help;
  /** The helper's dice, if they rolled. It has the stored field's name. */
  throw?: RolledDice;
}

/** A roll with everything that has happened to it, read across ledgers. */
export interface Action {
  id: string;
  ledger: Ledger;
  roll: SkillRoll;
  outcome: Outcome;
  /** The roll's modifiers and its amendments; the helper's +1 is in `range` alone. */
  modifiers: Modifier[];
  range: Range;
  critical: boolean;
  /** Who counts toward the outcome. It is frozen once the roll is closed. */
  helpers: Helper[];
  /** The helps that exist now, late ones included. */
  helps: HelpGiven[];
  struck: string[];
  /** Its round is not resolved, so a choice is only provisional. */
  held: boolean;
  /** A release has closed it, so an unsettled failure stays one. */
  resolved: boolean;
  /** The dice or a helper make it a success, whatever was chosen. */
  saved: boolean;
  /** The entry that took the kill, should a critical offer it. */
  kill?: Entry;
  choice?: Choice;
  ruling?: Ruling;
  seal?: Entry;
  lastAmend?: Entry;
  note?: string;
}

const SUCCESSES: readonly Outcome[] = [
  "success",
  "helped",
  ...FAILURE_OPTIONS.filter((option) => FAILURE_RULES[option].succeeds),
];

export function isSuccess(outcome: Outcome): boolean {
  return SUCCESSES.includes(outcome);
}

/** The slot that a roll's failure options share with its seal. */
export function optionsTopic(roll: Entry): string {
  return `settle-${nonceOf(roll)}`;
}

function readHelps(id: string, struck: readonly string[], others: readonly NamedLedger[]): HelpGiven[] {
  const found = others
    .flatMap(({ name, ledger }) => {
      const entry = ledger.about(id).find(Help.is);
      return entry && !struck.includes(idOf(entry)) ? [{ name, ledger, entry }] : [];
    })
    .sort((a, b) => inOrder(a.entry, b.entry));
  const first = found.find(({ entry }) => !entry.throw);
  return found.map((help) => {
    const rolled = help.entry.throw ?? help.ledger.followUps(help.entry).find(OwedRoll.is)?.throw;
    const unsaved = help === first ? "bonus" : rolled ? "failed" : "owes";
    return { ...help, id: idOf(help.entry), throw: rolled, part: rolled && succeeds(rolled) ? "saved" : unsaved };
  });
}

export function storedHelpers(helpers: readonly Helper[]): Helper[] {
  return helpers.map(({ id, name, part }) => ({ id, name, part }));
}

/** The helpers that a release stored, if one has closed this roll. */
function helpersAtRelease(ledger: Ledger, roll: SkillRoll): Helper[] | undefined {
  const release = ledger.releaseOf(roll);
  return RoundRelease.is(release) ? release.closes?.[roll.key] : undefined;
}

/** Works out a roll's current outcome from its follow-ups and the other ledgers' helps. */
export function readAction(ledger: Ledger, roll: SkillRoll, others: readonly NamedLedger[]): Action {
  const id = idOf(roll);
  const held = ledger.isHeld(roll);
  // Once the roll has landed, a follow-up that was dropped or came too late does not count.
  const followUps = ledger
    .followUps(roll)
    .filter((entry) => held || !entry.round || ledger.releaseOf(entry)?.names.includes(entry.key));
  const amends = followUps.filter(Amend.is);
  const choice = followUps.find(Choice.is);
  const ruling = followUps.findLast(Ruling.is);
  const seal = followUps.find(Seal.is);
  const struck = followUps.filter(Strike.is).map(({ help }) => help);
  const resolved = helpersAtRelease(ledger, roll);

  const modifiers = [...roll.throw.modifiers, ...amends.map(({ modifier }) => modifier)];
  const sum = sumOf(roll.throw);
  const unaided = inRange(sum, successRange(modifierTotal(modifiers)));
  const helps = readHelps(id, struck, others);
  const closed = seal ?? (held ? undefined : choice);
  const helpers = resolved ?? (closed ? (closed.helpers ?? []) : helps);
  const widened = !unaided && helpers.some(({ part }) => part === "bonus");
  const range = successRange(modifierTotal(modifiers) + (widened ? 1 : 0));
  const helped = inRange(sum, range) || helpers.some(({ part }) => part === "saved");

  const decide = (): Outcome => {
    if (!ledger.isLive(roll)) return "undone";
    if (ruling) return ruling.outcome;
    if (choice && !held) return choice.option;
    if (unaided) return "success";
    if (roll.throw.skill.wealth) return "overspent";
    if (helped || seal) return "helped";
    return choice?.option ?? (ledger.owns(roll) && !resolved ? "open" : "failure");
  };
  const outcome = decide();
  const byDice = outcome === "success" || outcome === "helped";
  const critical = byDice && isCritical(roll.throw.dice, range, roll.throw.onFive);
  const note = followUps.findLast(Note.is)?.text;
  const lastAmend = amends.at(-1);
  return {
    id,
    ledger,
    roll,
    outcome,
    modifiers,
    range,
    critical,
    helpers,
    helps,
    struck,
    held,
    resolved: !!resolved,
    saved: helped,
    kill: roll.kill ? roll : followUps.find(Kill.is),
    choice,
    ruling,
    seal,
    lastAmend,
    note,
  };
}

/** Failed on the dice and closed by nothing on the roller's own actor: open, or helped and not yet sealed. */
export function isUnsettled(ledger: Ledger, roll: SkillRoll): boolean {
  const followUps = ledger.followUps(roll);
  if (followUps.some((entry) => Choice.is(entry) || Seal.is(entry) || Ruling.is(entry))) return false;
  if (succeeds(roll.throw) && !followUps.some(Amend.is)) return false;
  return ledger.owns(roll) && !roll.throw.skill.wealth && !helpersAtRelease(ledger, roll);
}

/** A choice on a roll that help has since saved. While its round holds it, its price is dropped. */
export function isNeedlessChoice(entry: Entry, action: Action | undefined): boolean {
  return Choice.is(entry) && !!action?.saved && action.roll.key === entry.of;
}
