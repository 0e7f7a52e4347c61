import { actorsOf, ledgerOf, ledgersWith } from "../../core/data/actors.ts";
import { recapLine } from "../../core/data/descriptions.ts";
import { landedEffects } from "../../core/data/landed.ts";
import type { Located } from "../../core/data/types.ts";
import { entryType, type RecapPart, type RollType } from "../../core/entry-type.ts";
import { line, quoted, signed, t } from "../../core/platform/language.ts";
import type { Entry, EntryOf } from "../../rules/ledger/entry.ts";
import { noteOn } from "../../rules/ledger/history.ts";
import type { Ledger } from "../../rules/ledger/ledger.ts";
import { refuse } from "../../rules/refusal.ts";
import {
  Activity,
  Augment,
  BonusAmend,
  Check,
  CheckRuling,
  Consequence,
  Damage,
  Downtime,
  DowntimeClose,
  Healed,
  Healing,
  ItemUse,
  LoanSeal,
  Refresh,
  Spend,
  StandingTd,
  WorldlinerEdit,
  type Change,
} from "../../rules/worldlines/kinds.ts";
import { isDealtWith, outcomeOf, readResult, type Result } from "../../rules/worldlines/result.ts";
import { checkCard } from "./applications/chat/check-card.ts";
import { damageCard } from "./applications/chat/damage-view.ts";
import { downtimeCard } from "./applications/chat/downtime-card.ts";
import { healingCard } from "./applications/chat/healing-card.ts";
import { acceptDamage } from "./commands/accept.ts";
import { amendCheck } from "./commands/amend.ts";
import { augmentCheck } from "./commands/help.ts";
import { updateDamage } from "./commands/support/damage.ts";
import { acceptHealing } from "./commands/use-item.ts";
import { checkResult, type CheckResult } from "./data/checks.ts";
import { offerAt, stillFits } from "./data/damage-offers.ts";
import { healingOffer, OPEN_HEALING } from "./data/healing.ts";
import { OPEN_AUGMENT, OPEN_CHECK, OPEN_CONSEQUENCE, OPEN_DOWNTIME, OPEN_STANDING_TD } from "./data/open.ts";
import { checkPost, downtimePost } from "./data/posts.ts";
import { aimText, bonusText, changeText, checkName, dieText, loanText, tdText } from "./data/text.ts";
import { downtimeWaits } from "./data/waits.ts";

// The entries of Worldlines, apart from those that run an encounter.

function withDetails(
  entry: Entry & { overspent?: number },
  ledger: Ledger,
  ...facts: (string | false | undefined)[]
): string {
  const changes = landedEffects<Change>(ledger, entry).filter(({ type }) => type !== "consequence");
  return line(
    ...facts,
    quoted(entry.text),
    ...changes.map(changeText),
    entry.overspent && t("Energy.overspent", { count: entry.overspent }),
  );
}

/** A check's result, read from this ledger. */
function resultIn(ledger: Ledger, check: Check): Result {
  return readResult(ledger, check, actorsOf("worldliner").map(ledgerOf));
}

/** A check with the total, the TD and the outcome that stand. */
function checkText(check: Check, ledger: Ledger): string {
  const { die, edge } = check;
  const {
    loan,
    veto,
    waits,
    pool: { bonus },
    total,
    difficulty,
    outcome,
  } = resultIn(ledger, check);
  return withDetails(
    check,
    ledger,
    check.attack && t("Check.attack"),
    aimText(check),
    t("Entry.check", { skill: checkName(check), die, faces: check.faces.join(", ") }),
    edge && t(`Check.${edge}`),
    loan && !veto && loanText(loan),
    waits && t("Augment.waits"),
    t(bonus ? "Entry.total" : "Entry.plainTotal", { bonus: signed(bonus), total }),
    tdText(difficulty),
    t(`Outcome.${outcome === "undone" ? outcomeOf(check, total, difficulty) : outcome}`),
    check.typed && t("Roll.typed"),
  );
}

/** What was spent, and what Energy really lost if that was less. */
function spendText(spend: EntryOf<typeof Spend>, ledger: Ledger): string {
  const [landed] = landedEffects<Change>(ledger, spend);
  const isShort = landed && "by" in landed && landed.by !== -spend.cost;
  const headline = t("Entry.spend", { count: spend.cost });
  return isShort ? withDetails(spend, ledger, headline) : line(headline, quoted(spend.text));
}

function skillOf(ledger: Ledger, entry: Entry): string {
  const check = ledger.root(entry);
  return Check.is(check) ? checkName(check) : "";
}

function consequenceText(entry: Entry, ledger: Ledger): string {
  const check = ledger.root(entry);
  return line(
    withDetails(entry, ledger, t("Entry.consequence", { skill: skillOf(ledger, entry) })),
    Check.is(check) && isDealtWith({ ledger, check }) && t("Entry.closed"),
  );
}

function switched(name: string, value: boolean | undefined): string | undefined {
  return value === undefined ? undefined : t(`CheckRuling.${name}.${value ? "on" : "off"}`);
}

function resultAt({ actor, ledger, entry }: Located): CheckResult {
  return checkResult(actor, entry, ledgersWith(ledger)) ?? refuse("notWorldliner", { name: actor.name });
}

/** A check matters unless it is a full success with no words and no target. */
function checkRecap({ ledger, entry: check }: Located<Check>, isEcho?: boolean): RecapPart | undefined {
  const { outcome } = resultIn(ledger, check);
  const story = noteOn(ledger, check);
  if (outcome === "success" && !(story ?? check.text ?? check.target)) return undefined;
  const text = line(checkName(check), aimText(check), !isEcho && quoted(check.text), t(`Outcome.${outcome}`));
  return { tally: "check", text, story };
}

/** Only a check's latest consequence stands. */
function consequenceRecap(found: Located): RecapPart | undefined {
  const { ledger, entry } = found;
  const isLatest = ledger.followUps(ledger.root(entry)).findLast(Consequence.is) === entry;
  return isLatest && entry.text ? recapLine("consequence")(found) : undefined;
}

const checkRoll: RollType<Check> = {
  result(found) {
    const { outcome, total } = resultAt(found);
    return { outcome, total };
  },
  summary: (found) => line(checkName(found.entry), t(`Outcome.${resultAt(found).outcome}`)),
  succeeds(found) {
    const { outcome, waits } = resultAt(found);
    return outcome !== "failure" || (waits ? undefined : false);
  },
  help: augmentCheck,
  amend: amendCheck,
  onReveal: updateDamage,
};

export const WORLDLINES_ENTRIES = [
  entryType(Check, {
    describe: checkText,
    card: checkCard,
    post: (found, usual) => checkPost(resultAt(found), usual),
    dice: (check) => check,
    roll: checkRoll,
    recap: checkRecap,
    open: OPEN_CHECK,
    accept: acceptDamage,
    offer: { recipient: (found) => offerAt(found)?.target, card: damageCard },
  }),
  entryType(Damage, {
    describe: (entry, ledger) => withDetails(entry, ledger, entry.attacker && t("Entry.hit", { name: entry.attacker })),
    cause: { holds: stillFits },
    undo: { isAcceptance: true, isQuiet: true },
  }),
  entryType(ItemUse, {
    describe: (use, ledger) =>
      withDetails(use, ledger, t(use.reload ? "Entry.reload" : "Entry.use", { item: use.item })),
  }),
  entryType(Healing, {
    describe: (use, ledger) => withDetails(use, ledger, t("Healing.use", { item: use.item, name: use.target.name })),
    card: healingCard,
    accept: acceptHealing,
    offer: { recipient: (found) => healingOffer(found)?.patient, card: healingCard },
    open: OPEN_HEALING,
  }),
  entryType(Healed, {
    describe: (entry, ledger) => withDetails(entry, ledger, t("Healing.by", { name: entry.healer })),
    cause: {},
    undo: { isAcceptance: true, isQuiet: true },
  }),
  entryType(Augment, {
    describe: ({ roller, loan }) =>
      t("Entry.augment", { name: roller, die: dieText(loan.trait, loan.die), face: loan.face }),
    dice: ({ loan }) => loan,
    open: OPEN_AUGMENT,
    undo: { onUndo: updateDamage },
  }),
  entryType(LoanSeal, { undo: { isSeal: true } }),
  entryType(BonusAmend, {
    describe: (amend, ledger) => t("Entry.amend", { skill: skillOf(ledger, amend), modifier: bonusText(amend.bonus) }),
    undo: { isCorrection: true, onUndo: updateDamage },
  }),
  entryType(CheckRuling, {
    describe: (ruling, ledger) =>
      withDetails(
        ruling,
        ledger,
        t("Entry.checkRuling", { skill: skillOf(ledger, ruling) }),
        ruling.difficulty && tdText(ruling.difficulty),
        switched("sum", ruling.sum),
        switched("veto", ruling.veto),
        switched("failure", ruling.failure),
      ),
    undo: { onUndo: updateDamage },
  }),
  entryType(Consequence, { describe: consequenceText, recap: consequenceRecap, open: OPEN_CONSEQUENCE }),
  entryType(Spend, {
    describe: spendText,
  }),
  entryType(Refresh, {
    describe: (refresh, ledger) => withDetails(refresh, ledger, t("Phase.refresh")),
    cause: {},
    keepsBlank: true,
    undo: { isAcceptance: true, isHandEdit: true, isQuiet: true },
  }),
  entryType(WorldlinerEdit, {
    describe: (edit, ledger) => withDetails(edit, ledger, t("Entry.edit")),
    undo: { isHandEdit: true },
  }),
  entryType(Activity, {
    describe: (entry, ledger) =>
      withDetails(
        entry,
        ledger,
        t(`Activity.${entry.activity}`),
        entry.item && t("Entry.crafted", { name: entry.item }),
      ),
    cause: {},
    recap: recapLine("event"),
    undo: { withRoot: true },
  }),
  entryType(StandingTd, {
    describe: ({ difficulty }) =>
      difficulty ? t("Entry.standingTd", { td: tdText(difficulty) }) : t("Entry.noStandingTd"),
    open: OPEN_STANDING_TD,
  }),
  entryType(Downtime, {
    describe: (entry, ledger) => withDetails(entry, ledger, t("PlayMode.downtime")),
    card: downtimeCard,
    post: downtimePost,
    recap: recapLine("event"),
    waits: downtimeWaits,
    open: OPEN_DOWNTIME,
  }),
  entryType(DowntimeClose, { describe: () => t("Downtime.over"), card: downtimeCard, post: downtimePost }),
];
