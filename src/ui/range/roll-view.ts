import { mayCorrectDice } from "../../commands/permissions.ts";
import { effectText, neededText } from "../../data/accounts/range.ts";
import { isWaiting, offerOf, rollAction, type RollAction } from "../../data/rolls.ts";
import { line, quoted, signed, t } from "../../platform/language.ts";
import { isOn } from "../../platform/settings.ts";
import type { Entry } from "../../rules/ledger/entry.ts";
import { isSuccess } from "../../rules/range/action.ts";
import { canAmend, canSpendLate } from "../../rules/range/corrections.ts";
import { effectsOf, type Effect } from "../../rules/range/effects.ts";
import { wantsHelp } from "../../rules/range/help.ts";
import { Roll, type Outcome } from "../../rules/range/kinds.ts";
import { wearies, wearinessChance } from "../../rules/range/odds.ts";
import { pushBarrier } from "../../rules/range/options.ts";
import { sumOf } from "../../rules/range/throw.ts";
import { present, type Button, type Chip, type Tone } from "../apps/widgets.ts";
import type { Shown } from "../cards/card.ts";
import { modeChip, revealButton, toggleTool, tool } from "../cards/tools.ts";
import { helpButton, helperRows, helpHint } from "./helping.ts";
import { chance, modifierChip, strip } from "./odds.ts";

export function outcomeTone(outcome: Outcome): Tone {
  if (outcome === "success" || outcome === "helped") return "good";
  if (outcome === "undone" || outcome === "giveUp") return "muted";
  return outcome === "open" || outcome === "failure" ? "harm" : "partial";
}

function effectTone(effect: Effect): Tone {
  return effect.type === "experience" || (effect.type === "level" && (effect.by ?? 0) > 0) ? "good" : "harm";
}

/** What the roll and its follow-ups caused. A price that help made needless is left out. */
function causedChips({ ledger, roll, choice, outcome, ruling }: RollAction): Chip[] {
  if (outcome === "undone") return [];
  const dropped = (entry: Entry): boolean =>
    entry === choice && !ledger.landing(entry) && !ruling && outcome !== choice.option;
  return [roll, ...ledger.followUps(roll)]
    .filter((entry) => !dropped(entry) && !entry.rider)
    .flatMap((entry) =>
      effectsOf(entry)
        .filter(({ type }) => type !== "spend")
        .map((effect): Chip => {
          const label = effectText(effect);
          return ledger.landing(entry)
            ? { label, tone: effectTone(effect) }
            : { label: t("Card.pending", { what: label }), icon: "fa-hourglass-half" };
        }),
    );
}

function optionButtons(action: RollAction): Button[] {
  const { now } = action.actor.system;
  const barrier = pushBarrier(action, now);
  const [from, to] = [chance(wearinessChance(now.fatigue)), chance(wearinessChance(now.fatigue + 1))];
  const pushPrice = t(from === to ? "Price.pushSafe" : "Price.push", { from, to });
  return [
    { action: "hard", label: t("Option.hard"), price: t("Price.hard") },
    { action: "twist", label: t("Option.twist"), price: t("Price.twist") },
    { action: "push", label: t("Option.push"), price: barrier ? t(`Price.${barrier}`) : pushPrice, barred: !!barrier },
    { action: "giveUp", label: t("Option.giveUp"), price: t("Price.giveUp") },
  ];
}

/** Undo takes back the latest step, and says which. */
function undoTool({ roll, choice, ruling, lastAmend }: RollAction): Button | undefined {
  const undo = (entry: Entry, label: string): Button => tool("undo", label, "fa-rotate-left", entry.key);
  if (ruling) return game.user.isGM ? undo(ruling, t("Card.undoRuling")) : undefined;
  if (choice) return undo(choice, t("Card.undoChoice", { option: t(`Option.${choice.option}`) }));
  if (!mayCorrectDice()) return undefined;
  if (lastAmend) return undo(lastAmend, t("Card.undoAmend"));
  return roll.hide?.mode === "blind" && !game.user.isGM ? undefined : undo(roll, t("Card.undoRoll"));
}

function offerView(action: RollAction): { text?: string; button?: Button } {
  const offer = offerOf(action);
  if (!offer?.earned) return {};
  const { name } = offer.patient;
  if (!isWaiting(offer)) return { text: t(offer.accepted ? "FirstAid.done" : "FirstAid.lapsed", { name }) };
  if (!offer.patient.isOwner) return { text: t("FirstAid.waiting", { name }) };
  return {
    button: {
      action: "accept",
      label: t("FirstAid.accept", { wound: offer.wound.name }),
      icon: "fa-kit-medical",
      look: "primary",
    },
  };
}

function remarks(action: RollAction): string[] {
  const { actor, ledger, roll, choice, ruling, outcome } = action;
  const twice = [roll, ...ledger.followUps(roll)].some(({ key }) => actor.system.now.spentTwice.includes(key));
  return present(
    choice?.text && outcome === choice.option && t(`Card.chose.${choice.option}`, { text: choice.text }),
    outcome === "giveUp" && t("Card.noRetry"),
    ruling && line(t("Card.ruled"), quoted(ruling.text)),
    twice && t("Card.spentTwice"),
  );
}

export function rollView(shown: Shown): object {
  const action = rollAction(shown.actor, shown.entry);
  if (!action) return {};
  const { actor, ledger, roll, outcome, range } = action;
  const thrown = roll.throw;
  const sum = sumOf(thrown);
  const mine = actor.isOwner && ledger.owns(roll) && outcome !== "undone";
  const open = wantsHelp(action) || outcome === "open";
  // A plain success never waited for anyone, so it stays open for reading until its roller rolls again.
  const fresh =
    (outcome === "success" || outcome === "overspent") && !action.ruling && ledger.all(Roll).at(-1) === roll;
  const expanded = open || (shown.expanded ?? fresh);
  const offer = offerView(action);
  const maySpend =
    isOn("lateExperience") &&
    canAmend(action) &&
    canSpendLate(action) &&
    actor.system.now.experience.some(({ from }) => from !== roll.key);
  const amendments = action.modifiers.slice(thrown.modifiers.length).map(modifierChip);

  return {
    outcome,
    expanded,
    tone: outcomeTone(outcome),
    skill: thrown.skill.name,
    context: roll.target && t(roll.wound ? "Roll.on" : "Roll.against", roll.target),
    aim: quoted(roll.text),
    dice: thrown.dice,
    verdict: line(String(sum), t(`Outcome.${outcome}`)),
    needed: neededText(range),
    strip: strip(range, thrown.skill.wealth ? 0 : thrown.fatigue, sum),
    modifiers: present<Chip>(
      ...thrown.modifiers.map(modifierChip),
      action.helpers.some(({ part }) => part === "bonus") && {
        label: t("Modifier.line", { source: t("Modifier.help"), value: signed(1) }),
        tone: "good",
      },
    ),
    caused: present<Chip>(
      action.critical && isSuccess(outcome) && { label: t("Card.critical"), tone: "good", icon: "fa-star" },
      ...causedChips(action),
      ...amendments.map((chip) => ({ ...chip, label: t("Card.amended", { what: chip.label }), icon: "fa-pen" })),
      thrown.typed && { label: t("Roll.typed"), icon: "fa-keyboard" },
      modeChip(shown),
    ),
    corrupted: actor.isOwner && outcome !== "undone" && wearies(sum, thrown.corruption),
    helpers: expanded ? helperRows(action) : [],
    remarks: present(...remarks(action), offer.text),
    note: action.note,
    hint: helpHint(action),
    options: mine && outcome === "open" ? optionButtons(action) : [],
    buttons: present<Button>(
      helpButton(action),
      offer.button,
      mine && maySpend && { action: "spend", label: t("Card.spend"), icon: "fa-lightbulb" },
      revealButton(shown),
    ),
    tools: present(
      mine && expanded && canAmend(action) && mayCorrectDice() && tool("amend", t("Card.amend"), "fa-plus-minus"),
      mine && expanded && game.user.isGM && tool("overrule", t("Card.overrule"), "fa-gavel"),
      mine && tool("note", t("Card.note"), "fa-feather-pointed"),
      mine && undoTool(action),
      !open && toggleTool(expanded),
    ),
  };
}
