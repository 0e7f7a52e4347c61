import { undoButton } from "../../../../core/applications/buttons.ts";
import { CARD_ACTIONS, rollParts } from "../../../../core/applications/chat/card-buttons.ts";
import { openAmend } from "../../../../core/applications/dialogs/amend-form.ts";
import { help } from "../../../../core/commands/help.ts";
import { mayCorrectDice } from "../../../../core/commands/support/permissions.ts";
import { actorAt, actorsOf } from "../../../../core/data/actors.ts";
import { landedEffects } from "../../../../core/data/landed.ts";
import { wouldExpose } from "../../../../core/data/secrets.ts";
import { isPlayedByUser } from "../../../../core/data/sharing.ts";
import { line, quoted, signed, t } from "../../../../core/platform/language.ts";
import type { CardSubject, CardType, HelperRow, RollCard } from "../../../../core/views/cards.ts";
import { compact, type Button, type Chip, type Optional } from "../../../../core/views/widgets.ts";
import type { Entry } from "../../../../rules/ledger/entry.ts";
import { idOf } from "../../../../rules/ledger/keys.ts";
import { currentHide } from "../../../../rules/ledger/visibility.ts";
import { refuse } from "../../../../rules/refusal.ts";
import { Activity, BonusAmend, type Change } from "../../../../rules/worldlines/kinds.ts";
import { keptOf, sidesOf } from "../../../../rules/worldlines/pool.ts";
import { hasConsequence, isDealtWith, mayAugment } from "../../../../rules/worldlines/result.ts";
import { ruleCheck } from "../../commands/rule-check.ts";
import type { WorldlinerActor } from "../../data/actors.ts";
import { checkResult, findCheck, type CheckResult } from "../../data/checks.ts";
import { damageOffer, isPending } from "../../data/damage-offers.ts";
import { offerText } from "../../data/damage-text.ts";
import { isAgainst } from "../../data/targets.ts";
import { aimText, changeText, checkName, dieText, loanText, tdText, verdictText } from "../../data/text.ts";
import { openAugment, openConsequence, openRuling } from "../dialogs/card-forms.ts";
import { bands, bonusChip, TONES } from "../odds.ts";
import { DAMAGE_ACTIONS, damageButtons } from "./damage-view.ts";

/** What the template `games/worldlines/chat/check` draws. */
interface CheckCard extends RollCard {
  bonuses: (Chip & { amended: boolean })[];
  attack: Optional<string>;
  overspent?: number;
  typed?: boolean;
  ruled: Optional<string>;
  consequence: Optional<{ text: string; isClosed: boolean }>;
  mayAugment: Optional<number>;
  mayNoteConsequence: boolean;
  mayRule: boolean;
  /** A lent die waits for the GA to allow it. */
  waits: boolean;
  undoDamage?: Button;
}

function augmentersFor(result: CheckResult): WorldlinerActor[] {
  const hide = currentHide(result.ledger, result.check);
  const able = (actor: WorldlinerActor): boolean =>
    isPlayedByUser(actor) && actor !== result.actor && !wouldExpose(actor, hide) && !isAgainst(actor, result);
  return mayAugment(result) ? actorsOf("worldliner").filter(able) : [];
}

function loanRows({ loan, augments, veto, waits, sum, check, seal }: CheckResult): HelperRow[] {
  const standing = check.loan ? undefined : augments.find((each) => !seal || seal.needs?.includes(idOf(each)));
  const withdraw = (entry: (typeof augments)[number] | undefined): Button[] =>
    compact(entry && undoButton(actorAt(entry.on), entry, t("Help.withdraw", { name: entry.loan.name })));
  return compact(
    loan && {
      text: line(
        loanText(loan),
        t(veto ? "CheckRuling.veto.on" : waits ? "Augment.waits" : sum ? "Augment.added" : "Augment.better"),
      ),
      buttons: seal ? [] : withdraw(standing),
    },
    ...augments
      .filter((each) => each !== standing)
      .map((late) => ({ text: t("Augment.late", { name: late.loan.name }), buttons: withdraw(late) })),
  );
}

/** The button that undoes a check's latest step. A downtime activity is undone with its check, so it is not a step. */
function undoLatest({ actor, ledger, check }: CheckResult): Button | undefined {
  const latest = ledger.followUps(check).findLast((entry) => !entry.rider && !Activity.is(entry)) ?? check;
  return undoButton(actor, latest, t(latest === check ? "Card.undoRoll" : "Card.undoLast"));
}

function view(subject: CardSubject): CheckCard | undefined {
  const result = checkResult(subject.actor, subject.entry);
  if (!result) return undefined;
  const { actor, ledger, check, outcome, pool, difficulty, consequence } = result;
  const mine = actor.isOwner && ledger.owns(check) && outcome !== "undone";
  const offer = damageOffer(result);
  // It stays open for reading until its roller checks again, and while its damage or its lent die waits.
  const expanded =
    subject.expanded ?? (ledger.isLatest(check) || isPending(offer) || (result.waits && outcome !== "undone"));
  const kept = keptOf(pool, result.faces);
  return {
    ...rollParts(subject, checkName(check), !result.waits),
    outcome,
    expanded,
    tone: TONES[outcome],
    context: line(
      aimText(check) ??
        (expanded && (check.skill ? dieText(check.trait, check.die) : t("Check.die", { die: check.die }))),
      expanded && check.edge && t(`Check.${check.edge}`),
    ),
    dice: result.faces.map((face, index) => ({
      face,
      sides: sidesOf(pool)[index],
      dropped: !kept[index],
      lent: index >= check.faces.length,
    })),
    bonus: pool.bonus ? signed(pool.bonus) : undefined,
    verdict: verdictText(result),
    needed: tdText(difficulty),
    chart: bands(pool, difficulty, check.harshFails && result.ruledFailure !== false, outcome),
    bonuses: result.bonuses
      .map((bonus, index) => ({ ...bonusChip(bonus), amended: index >= check.bonuses.length }))
      .filter(({ amended }) => expanded || amended),
    attack: check.attack && line(t("Check.attack"), ...landedEffects<Change>(ledger, check).map(changeText)),
    overspent: check.overspent,
    typed: check.typed ?? result.loan?.typed,
    helpers: loanRows(result),
    says: compact<Entry>(
      consequence,
      offer?.applied,
      result.lastRuling,
      result.augments[0],
      ...ledger.followUps(check).filter(BonusAmend.is),
    ).map(({ key }) => key),
    options: offer && expanded ? damageButtons(offer) : [],
    remarks: compact(offer && offerText(offer)),
    ruled: result.lastRuling && line(t("CheckRuling.ruled"), quoted(result.lastRuling.text)),
    consequence: consequence && { text: consequence.text ?? "", isClosed: isDealtWith(result) },
    mayAugment: expanded && augmentersFor(result).length,
    mayNoteConsequence: mine && expanded && hasConsequence(result),
    mayRule: mine && game.user.isGM,
    waits: result.waits,
    mayAmend: mine && mayCorrectDice(),
    undoDamage: offer?.applied && undoButton(offer.target, offer.applied, t("Damage.undo")),
    undo: mine && undoLatest(result),
  };
}

/** A check, with the buttons that augment it and note its consequence. */
export const checkCard: CardType<RollCard> = {
  template: "games/worldlines/chat/check",
  view,
  actions: {
    ...CARD_ACTIONS,
    ...DAMAGE_ACTIONS,
    augment({ id }, _data, event) {
      const augmenters = augmentersFor(findCheck(id));
      const [only] = augmenters;
      if (!only) refuse("noHelper");
      return event.shiftKey && augmenters.length === 1 ? help(only, id) : openAugment(id, augmenters);
    },
    consequence: ({ id }) => openConsequence(id),
    allow: ({ id }) => ruleCheck(id, { veto: false }),
    veto: ({ id }) => ruleCheck(id, { veto: true }),
    rule: ({ id }) => openRuling(id),
    amend: ({ id }) => openAmend(id, t("Field.bonus")),
  },
};
