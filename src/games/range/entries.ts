import { actorAt, ledgersWith } from "../../core/data/actors.ts";
import { recapLine } from "../../core/data/descriptions.ts";
import { landedEffects } from "../../core/data/landed.ts";
import { memberNames, requestWaits } from "../../core/data/requests.ts";
import type { Located } from "../../core/data/types.ts";
import { entryType, type RollType } from "../../core/entry-type.ts";
import { line, listed, plural, quoted, t } from "../../core/platform/language.ts";
import type { Entry } from "../../rules/ledger/entry.ts";
import type { Ledger } from "../../rules/ledger/ledger.ts";
import type { Effect } from "../../rules/range/effects.ts";
import {
  Adjustment,
  Amend,
  Choice,
  Edit,
  Help,
  OwedRoll,
  PromptNote,
  Rest,
  Ruling,
  Scar,
  Seal,
  SkillRoll,
  Strike,
  Treatment,
} from "../../rules/range/kinds.ts";
import { Exposure, PartyRest, SetbackEnd } from "../../rules/range/party-kinds.ts";
import { offerCard } from "./applications/chat/offer-card.ts";
import { offerView } from "./applications/chat/offer-view.ts";
import { partyRestCard } from "./applications/chat/party-rest-card.ts";
import { rollCard } from "./applications/chat/roll-card.ts";
import { acceptOffer } from "./commands/accept.ts";
import { amendRoll } from "./commands/amend.ts";
import { helpRoll } from "./commands/help.ts";
import { restoreOffer, updateOffer } from "./commands/support/offers.ts";
import { findAdventurer } from "./data/actors.ts";
import { OPEN_PARTY_REST } from "./data/exposure.ts";
import { recipientOf } from "./data/offers.ts";
import { isStillEarned, OPEN_ROLL, OPEN_SETBACK } from "./data/open.ts";
import { hasSucceeded, isDropped, outcomeText, rollLine, woundState } from "./data/outcome-text.ts";
import { partyRestPost, rollPost } from "./data/posts.ts";
import { rollRecap } from "./data/recap.ts";
import { actionOf, rollAction, type RollAction } from "./data/rolls.ts";
import { diceText, effectText, landedText, modifierText, restText, targetText } from "./data/text.ts";

// The entries of Success Range, outside a fight.

function skillOf(ledger: Ledger, entry: Entry): { skill: string } {
  const roll = ledger.root(entry);
  return { skill: SkillRoll.is(roll) ? roll.throw.skill.name : "" };
}

/** Adds the user's words and the effects, which most kinds have. */
function withDetails(entry: Entry, ledger: Ledger, headline: string): string {
  return line(headline, quoted(entry.text), landedText(ledger, entry));
}

function scarText(scar: Entry, ledger: Ledger): string {
  const effects = landedEffects<Effect>(ledger, scar);
  const taken = effects.find((effect) => effect.type === "scar");
  const dropped = effects.flatMap((effect) => (effect.type === "level" && effect.by ? [effect.name] : []));
  return line(
    taken && effectText(taken),
    quoted(taken?.text),
    plural("Entry.woundsCleared", effects.filter(({ type }) => type === "heal").length),
    dropped.length && t("Entry.levelsDropped", { skills: listed(dropped) }),
  );
}

function choiceText(choice: Choice, ledger: Ledger): string {
  const headline = t("Entry.choice", { ...skillOf(ledger, choice), option: t(`Outcome.${choice.option}`) });
  return isDropped(ledger, choice) ? line(headline, t("Entry.dropped")) : withDetails(choice, ledger, headline);
}

function actionAt({ actor, ledger, entry }: Located<SkillRoll>): RollAction {
  return actionOf(findAdventurer(actor), entry, ledgersWith(ledger));
}

const skillRoll: RollType<SkillRoll> = {
  result(found) {
    const { outcome, range, critical } = actionAt(found);
    return { outcome, range: range && [...range], critical };
  },
  summary: (found) => line(found.entry.throw.skill.name, outcomeText(actionAt(found))),
  succeeds: (found) => hasSucceeded(actionAt(found)),
  help: helpRoll,
  amend: amendRoll,
  onReveal: (writes, found, reveal) => updateOffer(writes, actionAt(found), reveal),
};

export const RANGE_ENTRIES = [
  entryType(SkillRoll, {
    describe: (roll, ledger) => withDetails(roll, ledger, line(rollLine(ledger, roll), targetText(roll))),
    card: rollCard,
    accept: acceptOffer,
    offer: { recipient: ({ actor, entry }) => recipientOf(rollAction(actor, entry)), card: offerCard },
    post: (found, usual) => rollPost(actionAt(found), usual, offerView(actionAt(found)).remarks),
    dice: (roll) => roll.throw,
    roll: skillRoll,
    recap: rollRecap,
    open: OPEN_ROLL,
  }),
  entryType(Help, {
    describe: (help, ledger) =>
      withDetails(
        help,
        ledger,
        help.throw
          ? line(t("Entry.helpRoll", { name: help.roller }), diceText(help.throw))
          : t("Entry.help", { name: help.roller }),
      ),
    dice: (help) => help.throw,
  }),
  entryType(OwedRoll, {
    describe: (owed, ledger) => withDetails(owed, ledger, line(t("Entry.owedRoll"), diceText(owed.throw))),
    dice: (owed) => owed.throw,
  }),
  entryType(Choice, {
    describe: choiceText,
    open: OPEN_SETBACK,
  }),
  entryType(PromptNote, {}),
  entryType(Seal, { undo: { isSeal: true } }),
  entryType(Amend, {
    describe: (amend, ledger) =>
      withDetails(
        amend,
        ledger,
        t("Entry.amend", { ...skillOf(ledger, amend), modifier: modifierText(amend.modifier) }),
      ),
    undo: { isCorrection: true, onUndo: restoreOffer },
  }),
  entryType(Ruling, {
    describe: (ruling, ledger) =>
      withDetails(
        ruling,
        ledger,
        t("Entry.ruling", { ...skillOf(ledger, ruling), outcome: t(`Outcome.${ruling.outcome}`) }),
      ),
    undo: { onUndo: restoreOffer },
  }),
  entryType(Strike, { describe: ({ name }) => t("Entry.strike", { name }), undo: { onUndo: restoreOffer } }),
  entryType(Treatment, {
    describe: (treatment, ledger) =>
      line(
        withDetails(treatment, ledger, t("Entry.treatment", { name: treatment.healer })),
        ledger.standing(treatment) === "live" &&
          woundState(actorAt(ledger.uuid), treatment) === "reopened" &&
          t("Entry.reopened"),
      ),
    cause: { holds: isStillEarned },
    undo: { isAcceptance: true },
  }),
  entryType(Scar, { describe: scarText, recap: recapLine("scar") }),
  entryType(Rest, {
    describe: (rest, ledger) => withDetails(rest, ledger, t(`Rest.${rest.length}`)),
    cause: {},
    keepsBlank: true,
  }),
  entryType(Edit, {
    describe: (edit, ledger) => withDetails(edit, ledger, t("Entry.edit")),
    undo: { isHandEdit: true },
  }),
  entryType(Adjustment, {
    describe: (adjustment, ledger) => withDetails(adjustment, ledger, t("Entry.adjustment")),
    keepsBlank: true,
  }),
  entryType(PartyRest, {
    describe: (rest) => line(restText(rest), memberNames(rest), quoted(rest.text)),
    card: partyRestCard,
    open: OPEN_PARTY_REST,
    post: partyRestPost,
    recap: ({ entry }) => ({
      tally: "rest",
      text: line(t(`PartyRest.${entry.length}`), entry.place?.name, quoted(entry.text)),
    }),
    waits: (rest) => requestWaits(rest, t("Wait.rest")),
  }),
  entryType(Exposure, { describe: () => t("PartyRest.exposure") }),
  entryType(SetbackEnd, {
    describe: ({ how, skill, text }) => line(t(`Setback.${how}`, { skill }), quoted(text)),
    recap: recapLine("event"),
  }),
];
