import { counted, line, listed, numeral, quoted, signed, t } from "../../platform/language.ts";
import type { Entry } from "../../rules/ledger/entry.ts";
import type { Ledger } from "../../rules/ledger/ledger.ts";
import { effectsOf, type Effect } from "../../rules/range/effects.ts";
import {
  Adjustment,
  Amend,
  Choice,
  Edit,
  Help,
  OwedRoll,
  Rest,
  Roll,
  Ruling,
  Scar,
  Strike,
  Treatment,
} from "../../rules/range/kinds.ts";
import type { Modifier, Throw } from "../../rules/range/kinds.ts";
import { successRange, type Range } from "../../rules/range/odds.ts";
import { succeeds, sumOf, total } from "../../rules/range/sums.ts";
import { amountText, telling } from "./telling.ts";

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

export function throwText(thrown: Throw): string {
  const [first, second] = thrown.dice;
  return line(
    t("Account.dice", { skill: thrown.skill.name, first, second, sum: sumOf(thrown) }),
    neededText(successRange(total(thrown.modifiers))),
    t(succeeds(thrown) ? "Outcome.success" : thrown.skill.wealth ? "Outcome.overspent" : "Outcome.open"),
    thrown.typed && t("Roll.typed"),
  );
}

function skillOf(ledger: Ledger, entry: Entry): { skill: string } {
  const roll = ledger.root(entry);
  return { skill: Roll.is(roll) ? roll.throw.skill.name : "" };
}

/** Adds the user's words and the effects, which most kinds have. */
function told(entry: Entry, headline: string): string {
  return line(headline, quoted(entry.text), effectsText(effectsOf(entry)));
}

export const RANGE_ACCOUNTS = [
  telling(Roll, (roll) =>
    told(roll, line(throwText(roll.throw), roll.target && t(roll.wound ? "Roll.on" : "Roll.against", roll.target))),
  ),
  telling(Help, (help) =>
    told(
      help,
      help.throw
        ? line(t("Account.helpRoll", { name: help.roller }), throwText(help.throw))
        : t("Account.help", { name: help.roller }),
    ),
  ),
  telling(OwedRoll, (owed) => told(owed, line(t("Account.owedRoll"), throwText(owed.throw)))),
  telling(Choice, (choice, ledger) =>
    told(choice, t("Account.choice", { ...skillOf(ledger, choice), option: t(`Outcome.${choice.option}`) })),
  ),
  telling(Amend, (amend, ledger) =>
    told(amend, t("Account.amend", { ...skillOf(ledger, amend), modifier: modifierText(amend.modifier) })),
  ),
  telling(Ruling, (ruling, ledger) =>
    told(ruling, t("Account.ruling", { ...skillOf(ledger, ruling), outcome: t(`Outcome.${ruling.outcome}`) })),
  ),
  telling(Strike, ({ name }) => t("Account.strike", { name })),
  telling(Treatment, (treatment) => told(treatment, t("Account.treatment", { name: treatment.healer }))),
  telling(Scar, (scar) => {
    const effects = effectsOf(scar);
    const taken = effects.find((effect) => effect.type === "scar");
    const dropped = effects.flatMap((effect) => (effect.type === "level" ? [effect.name] : []));
    return line(
      taken && effectText(taken),
      quoted(taken?.text),
      counted("Account.woundsCleared", effects.filter(({ type }) => type === "heal").length),
      dropped.length && t("Account.levelsDropped", { skills: listed(dropped) }),
    );
  }),
  telling(Rest, (rest) => told(rest, t(`Rest.${rest.length}`))),
  telling(Edit, (edit) => told(edit, t("Account.edit"))),
  telling(Adjustment, (adjustment) => told(adjustment, t("Account.adjustment"))),
];
