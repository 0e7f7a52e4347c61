import { memberNames, requestWaits } from "../../core/data/requests.ts";
import type { Located } from "../../core/data/types.ts";
import { entryType, type RollType } from "../../core/entry-type.ts";
import { line, listed, plural, quoted, t } from "../../core/platform/language.ts";
import type { Entry } from "../../rules/ledger/entry.ts";
import type { Ledger } from "../../rules/ledger/ledger.ts";
import { effectsOf } from "../../rules/range/effects.ts";
import {
  Adjustment,
  Amend,
  Choice,
  Edit,
  Help,
  OwedRoll,
  Rest,
  Ruling,
  Scar,
  Seal,
  SkillRoll,
  Strike,
  Treatment,
} from "../../rules/range/kinds.ts";
import { Exposure, PartyRest, SetbackEnd } from "../../rules/range/party-kinds.ts";
import { partyRestCard } from "./applications/chat/party-rest-card.ts";
import { rollCard } from "./applications/chat/roll-card.ts";
import { amendRoll } from "./commands/amend.ts";
import { helpRoll } from "./commands/help.ts";
import { restoreOffer, updateOffer } from "./commands/support/offers.ts";
import { findAdventurer } from "./data/actors.ts";
import { rollPost } from "./data/posts.ts";
import { actionOf, type RollAction } from "./data/rolls.ts";
import { diceText, effectsText, effectText, modifierText, restText, targetText } from "./data/text.ts";

// The entries of Success Range, outside a fight.

function skillOf(ledger: Ledger, entry: Entry): { skill: string } {
  const roll = ledger.root(entry);
  return { skill: SkillRoll.is(roll) ? roll.throw.skill.name : "" };
}

/** Adds the user's words and the effects, which most kinds have. */
function withDetails(entry: Entry, headline: string): string {
  return line(headline, quoted(entry.text), effectsText(effectsOf(entry)));
}

function scarText(scar: Entry): string {
  const effects = effectsOf(scar);
  const taken = effects.find((effect) => effect.type === "scar");
  const dropped = effects.flatMap((effect) => (effect.type === "level" ? [effect.name] : []));
  return line(
    taken && effectText(taken),
    quoted(taken?.text),
    plural("Entry.woundsCleared", effects.filter(({ type }) => type === "heal").length),
    dropped.length && t("Entry.levelsDropped", { skills: listed(dropped) }),
  );
}

function actionAt({ actor, entry }: Located<SkillRoll>): RollAction {
  return actionOf(findAdventurer(actor), entry);
}

const skillRoll: RollType<SkillRoll> = {
  result(found) {
    const { outcome, range, critical } = actionAt(found);
    return { outcome, range: range && [...range], critical };
  },
  summary: (found) => line(found.entry.throw.skill.name, t(`Outcome.${actionAt(found).outcome}`)),
  helpText: (found) => (actionAt(found).outcome === "helped" ? t("Outcome.helped") : undefined),
  help: helpRoll,
  amend: amendRoll,
  onReveal: (writes, found, reveal) => updateOffer(writes, actionAt(found), reveal),
};

export const RANGE_ENTRIES = [
  entryType(SkillRoll, {
    describe: (roll) => withDetails(roll, line(diceText(roll.throw), targetText(roll))),
    card: rollCard,
    post: (found, usual) => rollPost(actionAt(found), usual),
    dice: (roll) => roll.throw,
    roll: skillRoll,
  }),
  entryType(Help, {
    describe: (help) =>
      withDetails(
        help,
        help.throw
          ? line(t("Entry.helpRoll", { name: help.roller }), diceText(help.throw))
          : t("Entry.help", { name: help.roller }),
      ),
    dice: (help) => help.throw,
  }),
  entryType(OwedRoll, {
    describe: (owed) => withDetails(owed, line(t("Entry.owedRoll"), diceText(owed.throw))),
    dice: (owed) => owed.throw,
  }),
  entryType(Choice, {
    describe: (choice, ledger) =>
      withDetails(choice, t("Entry.choice", { ...skillOf(ledger, choice), option: t(`Outcome.${choice.option}`) })),
  }),
  entryType(Seal, { undo: { isSeal: true } }),
  entryType(Amend, {
    describe: (amend, ledger) =>
      withDetails(amend, t("Entry.amend", { ...skillOf(ledger, amend), modifier: modifierText(amend.modifier) })),
    undo: { isCorrection: true, onUndo: restoreOffer },
  }),
  entryType(Ruling, {
    describe: (ruling, ledger) =>
      withDetails(ruling, t("Entry.ruling", { ...skillOf(ledger, ruling), outcome: t(`Outcome.${ruling.outcome}`) })),
    undo: { onUndo: restoreOffer },
  }),
  entryType(Strike, { describe: ({ name }) => t("Entry.strike", { name }), undo: { onUndo: restoreOffer } }),
  entryType(Treatment, {
    describe: (treatment) => withDetails(treatment, t("Entry.treatment", { name: treatment.healer })),
    undo: { isAcceptance: true },
  }),
  entryType(Scar, { describe: scarText }),
  entryType(Rest, { describe: (rest) => withDetails(rest, t(`Rest.${rest.length}`)), keepsBlank: true }),
  entryType(Edit, { describe: (edit) => withDetails(edit, t("Entry.edit")), undo: { isHandEdit: true } }),
  entryType(Adjustment, { describe: (adjustment) => withDetails(adjustment, t("Entry.adjustment")), keepsBlank: true }),
  entryType(PartyRest, {
    describe: (rest) => line(restText(rest), memberNames(rest), quoted(rest.text)),
    card: partyRestCard,
    waits: (rest) => requestWaits(rest, t("Wait.rest")),
  }),
  entryType(Exposure, { describe: () => t("PartyRest.exposure") }),
  entryType(SetbackEnd, { describe: ({ how, skill, text }) => line(t(`Setback.${how}`, { skill }), quoted(text)) }),
];
