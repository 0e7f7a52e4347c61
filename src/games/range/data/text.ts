import { amountText, telling } from "../../../core/data/accounts/telling.ts";
import { line, listed, numeral, plural, quoted, signed, t } from "../../../core/platform/language.ts";
import type { Entry } from "../../../rules/ledger/entry.ts";
import type { Ledger } from "../../../rules/ledger/ledger.ts";
import { effectsOf, type Effect } from "../../../rules/range/effects.ts";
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
  SkillRoll,
  Strike,
  Treatment,
  type Modifier,
  type RolledDice,
} from "../../../rules/range/kinds.ts";
import { successRange, type Range } from "../../../rules/range/odds.ts";
import { modifierTotal, succeeds, sumOf } from "../../../rules/range/totals.ts";

export function rangeText(range: Range): string {
  if (!range) return t("Roll.noRange");
  return range[0] === range[1] ? String(range[0]) : `${range[0]}–${range[1]}`;
}

export function neededText(range: Range): string {
  return range ? t("Roll.needed", { range: rangeText(range) }) : t("Roll.hopeless");
}

export function modifierText({ source, value, label }: Modifier): string {
  if (source === "level") return t("Modifier.level", { value: numeral(value) });
  return t("Modifier.line", { source: label ?? t(`Modifier.${source}`), value: signed(value) });
}

export function effectText(effect: Effect): string {
  if (effect.type === "status") return t(`Status.${effect.status}`);
  if (effect.type === "attitude") return t(effect.fleeing ? "Attitude.flight" : "Attitude.fight");
  // Accounts reach chat, and a foe's armour is the GM's secret.
  if (effect.type === "armour") return "";
  const what = t(`Effect.${effect.type}`, { name: "name" in effect ? effect.name : "" });
  return "to" in effect || "by" in effect ? amountText(what, effect) : what;
}

/** An entry's effects in words. Repeats are counted, so that twenty of a kind stay one phrase. */
export function effectsText(effects: readonly Effect[]): string {
  const counts = new Map<string, number>();
  for (const text of effects.map(effectText)) counts.set(text, (counts.get(text) ?? 0) + 1);
  return line(...Array.from(counts, ([text, count]) => (count > 1 ? t("Effect.times", { text, count }) : text)));
}

export function diceText(rolled: RolledDice): string {
  const [first, second] = rolled.dice;
  return line(
    t("Entry.dice", { skill: rolled.skill.name, first, second, sum: sumOf(rolled) }),
    neededText(successRange(modifierTotal(rolled.modifiers))),
    t(succeeds(rolled) ? "Outcome.success" : rolled.skill.wealth ? "Outcome.overspent" : "Outcome.open"),
    rolled.typed && t("Roll.typed"),
  );
}

function skillOf(ledger: Ledger, entry: Entry): { skill: string } {
  const roll = ledger.root(entry);
  return { skill: SkillRoll.is(roll) ? roll.throw.skill.name : "" };
}

/** Adds the user's words and the effects, which most kinds have. */
function withDetails(entry: Entry, headline: string): string {
  return line(headline, quoted(entry.text), effectsText(effectsOf(entry)));
}

export const RANGE_ACCOUNTS = [
  telling(SkillRoll, (roll) =>
    withDetails(
      roll,
      line(diceText(roll.throw), roll.target && t(roll.wound ? "Roll.on" : "Roll.against", roll.target)),
    ),
  ),
  telling(Help, (help) =>
    withDetails(
      help,
      help.throw
        ? line(t("Entry.helpRoll", { name: help.roller }), diceText(help.throw))
        : t("Entry.help", { name: help.roller }),
    ),
  ),
  telling(OwedRoll, (owed) => withDetails(owed, line(t("Entry.owedRoll"), diceText(owed.throw)))),
  telling(Choice, (choice, ledger) =>
    withDetails(choice, t("Entry.choice", { ...skillOf(ledger, choice), option: t(`Outcome.${choice.option}`) })),
  ),
  telling(Amend, (amend, ledger) =>
    withDetails(amend, t("Entry.amend", { ...skillOf(ledger, amend), modifier: modifierText(amend.modifier) })),
  ),
  telling(Ruling, (ruling, ledger) =>
    withDetails(ruling, t("Entry.ruling", { ...skillOf(ledger, ruling), outcome: t(`Outcome.${ruling.outcome}`) })),
  ),
  telling(Strike, ({ name }) => t("Entry.strike", { name })),
  telling(Treatment, (treatment) => withDetails(treatment, t("Entry.treatment", { name: treatment.healer }))),
  telling(Scar, (scar) => {
    const effects = effectsOf(scar);
    const taken = effects.find((effect) => effect.type === "scar");
    const dropped = effects.flatMap((effect) => (effect.type === "level" ? [effect.name] : []));
    return line(
      taken && effectText(taken),
      quoted(taken?.text),
      plural("Entry.woundsCleared", effects.filter(({ type }) => type === "heal").length),
      dropped.length && t("Entry.levelsDropped", { skills: listed(dropped) }),
    );
  }),
  telling(Rest, (rest) => withDetails(rest, t(`Rest.${rest.length}`))),
  telling(Edit, (edit) => withDetails(edit, t("Entry.edit"))),
  telling(Adjustment, (adjustment) => withDetails(adjustment, t("Entry.adjustment"))),
];
