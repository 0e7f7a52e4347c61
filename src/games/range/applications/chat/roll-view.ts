import { undoButton } from "../../../../core/applications/buttons.ts";
import { rollParts } from "../../../../core/applications/chat/card-buttons.ts";
import { mayCorrectDice } from "../../../../core/commands/support/permissions.ts";
import { landedEffects } from "../../../../core/data/landed.ts";
import { line, signed, t } from "../../../../core/platform/language.ts";
import { isOn } from "../../../../core/platform/settings.ts";
import type { CardSubject, RollCard } from "../../../../core/views/cards.ts";
import { compact, type Button, type Chip, type Tone } from "../../../../core/views/widgets.ts";
import type { Entry } from "../../../../rules/ledger/entry.ts";
import { withFollowUps } from "../../../../rules/ledger/undo.ts";
import type { AnyEffect } from "../../../../rules/ledger/replay.ts";
import { isSuccess } from "../../../../rules/range/action.ts";
import {
  barrierOf,
  canAmend,
  canSpendLate,
  failureOf,
  lateExperiences,
  wantsHelp,
} from "../../../../rules/range/allowed.ts";
import { splitRound } from "../../../../rules/range/combat/rounds.ts";
import { effectsOf, type Effect } from "../../../../rules/range/effects.ts";
import {
  FAILURE_RULES,
  offeredOptions,
  type Failure,
  type FailureOption,
} from "../../../../rules/range/failure-options.ts";
import { Amend, Choice } from "../../../../rules/range/kinds.ts";
import { wearinessChance } from "../../../../rules/range/odds.ts";
import { sumOf } from "../../../../rules/range/totals.ts";
import { promptOf, promptText } from "../../data/corruption.ts";
import { isUnresolved } from "../../data/fights.ts";
import { houseRules } from "../../data/house-rules.ts";
import { retryText } from "../../data/outcome-text.ts";
import { rollAction, type RollAction } from "../../data/rolls.ts";
import { setbackOf } from "../../data/setbacks.ts";
import { bonusText, effectText, neededText, targetText } from "../../data/text.ts";
import { helpButton, helperRows, helpHint } from "../helping.ts";
import { chance, dueNow, modifierChip, outcomeTone, strip } from "../odds.ts";
import { unresolvedButtons } from "../pending.ts";
import { setbackButtons } from "../setbacks.ts";
import { offerView, type OfferView } from "./offer-view.ts";
import { rollRemarks, type Remarks } from "./roll-remarks.ts";

/** What the template `games/range/chat/roll` draws. */
interface RollView extends RollCard, Remarks {
  offer: OfferView;
  help?: Button;
  mayOverrule: boolean;
  critical: boolean;
  retried?: string;
  amendments: Chip[];
  typed?: boolean;

  maySpend: boolean;
  /** Corruption stirred, and nobody has said how it showed. */
  maySuggest?: boolean;
  setbackButtons?: Button[];
}

function effectTone(effect: Effect): Tone {
  return effect.type === "experience" || (effect.type === "level" && (effect.by ?? 0) > 0) ? "good" : "harm";
}

/** What the roll and its follow-ups caused. A price that help made needless is left out. */
function causedChips({ ledger, roll, choice, outcome, saved }: RollAction): Chip[] {
  if (outcome === "undone") return [];
  const dropped = (entry: Entry): boolean => Choice.is(entry) && !ledger.landing(entry) && (saved || entry !== choice);
  return [roll, ...ledger.followUps(roll)]
    .filter((entry) => !dropped(entry) && !entry.rider)
    .flatMap((entry) =>
      landedEffects<Effect>(ledger, entry)
        .filter(({ type }) => type !== "spend")
        .map((effect): Chip => {
          const label = effectText(effect);
          return ledger.landing(entry)
            ? { label, tone: effectTone(effect) }
            : { label: t("Card.pending", { what: label }), icon: "fa-hourglass-half" };
        }),
    );
}

function priceText(option: FailureOption, failure: Failure): string {
  if (option !== "push") return t(`Price.${option}`);
  const { adventurer } = failure;
  const costs = dueNow(adventurer, FAILURE_RULES.push.price(failure, {})).map(({ type, by = 0 }: AnyEffect) => {
    if (!by) return "";
    if (type === "corruption") return t("Price.corruption", { by: signed(by) });
    const [from, to] = [chance(wearinessChance(adventurer.fatigue)), chance(wearinessChance(adventurer.fatigue + by))];
    return t(from === to ? "Price.pushSafe" : "Price.push", { by: signed(by), from, to });
  });
  return line(...costs) || t("Price.free");
}

function optionButtons(action: RollAction): Button[] {
  const failure = failureOf(action, action.actor.system.now, houseRules());
  return offeredOptions(failure).map((option) => {
    const barrier = barrierOf(option, failure);
    const price = barrier ? t(`Price.${barrier}`) : priceText(option, failure);
    return { action: option, label: t(`Option.${option}`), price, barred: !!barrier };
  });
}

/** The button that undoes a roll's latest step. There is none for what a round has resolved, until that is rewound. */
function undoLatest({ actor, ledger, roll, choice, ruling, lastAmend, kill }: RollAction): Button | undefined {
  if (ruling) return undoButton(actor, ruling, t("Card.undoRuling"));
  if (ledger.releaseOf(choice ?? roll)?.plan) return undefined;
  if (kill && kill !== roll) return undoButton(actor, kill, t("Card.undoKill"));
  if (choice) return undoButton(actor, choice, t("Card.undoChoice", { option: t(`Option.${choice.option}`) }));
  return undoButton(actor, lastAmend ?? roll, t(lastAmend ? "Card.undoAmend" : "Card.undoRoll"));
}

/** What the card says in full. It has no room for what helping cost the helper. */
function said({ ledger, roll, choice, ruling, outcome, modifiers, helps }: RollAction): Entry[] {
  return compact(
    outcome === choice?.option && choice,
    ruling,
    ...ledger.followUps(roll).filter((entry) => Amend.is(entry) && modifiers.includes(entry.modifier)),
    ...helps.flatMap((help) => withFollowUps(help.ledger, help.entry)).filter((entry) => !effectsOf(entry).length),
  );
}

export function rollView(subject: CardSubject): RollView | undefined {
  const action = rollAction(subject.actor, subject.entry);
  if (!action) return undefined;
  const { actor, ledger, roll, outcome, range } = action;
  const rolled = roll.throw;
  const sum = sumOf(rolled);
  const mine = actor.isOwner && ledger.owns(roll) && outcome !== "undone";
  const open = wantsHelp(action) || outcome === "open";
  // A plain success never waited for anyone, so it stays open for reading until its roller rolls again.
  const fresh = (outcome === "success" || outcome === "overspent") && !action.ruling && ledger.isLatest(roll);
  const expanded = open || (subject.expanded ?? fresh);
  const setback = setbackOf(action);
  const prompt = promptOf(actor, ledger, roll);
  return {
    outcome,
    expanded,
    tone: outcomeTone(outcome),
    context: line(targetText(roll), roll.round && t("Card.round", { round: splitRound(roll.round).number })),
    dice: rolled.dice.map((face) => ({ face })),
    verdict: line(String(sum), t(`Outcome.${outcome}`)),
    needed: neededText(range),
    chart: strip(range, rolled.skill.wealth ? 0 : rolled.fatigue, sum),
    modifiers: compact<Chip>(
      ...rolled.modifiers.map(modifierChip),
      action.helpers.some(({ part }) => part === "bonus") && {
        label: bonusText(t("Modifier.help"), 1),
        tone: "good",
      },
    ),
    critical: action.critical && isSuccess(outcome),
    caused: causedChips(action),
    retried: retryText(action),
    amendments: action.modifiers.slice(rolled.modifiers.length).map(modifierChip),
    typed: rolled.typed,
    prompt: promptText(prompt),
    helpers: helperRows(action),
    says: said(action).map(({ key }) => key),
    ...rollRemarks(action),
    offer: offerView(action),
    ...rollParts(subject, rolled.skill.name, outcome !== "open"),
    hint: helpHint(action),
    options: mine && outcome === "open" ? optionButtons(action) : [],
    help: helpButton(action),
    buttons: mine && isUnresolved(actor, roll) ? unresolvedButtons(action.id) : [],
    mayOverrule: mine && game.user.isGM,
    mayAmend: mine && canAmend(action) && mayCorrectDice(),
    maySpend:
      mine &&
      isOn("lateExperience") &&
      canAmend(action) &&
      canSpendLate(action) &&
      lateExperiences(action, actor.system.now).length > 0,
    maySuggest: prompt && !prompt.text,
    setbackButtons: setback && setbackButtons(setback),
    staysOpen: open,
    undo: mine && undoLatest(action),
  };
}
