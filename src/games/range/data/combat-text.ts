import { amountText, labelled } from "../../../core/data/descriptions.ts";
import { line, listed, plural, signed, t } from "../../../core/platform/language.ts";
import type { Harm, RoundSummary } from "../../../rules/range/combat/kinds.ts";
import type { ActionSummary } from "../../../rules/range/combat/plan.ts";
import { effectsText } from "./text.ts";

export function actionText({ name, did, skill = "", at, outcome, critical, effects = [] }: ActionSummary): string {
  if (did !== "roll") return line(t(`Summary.${did}`, { name, at: at ?? "" }), effectsText(effects));
  return line(
    t(at ? "Summary.rollAt" : "Summary.roll", { name, skill, at: at ?? "" }),
    t(`Outcome.${outcome}`),
    critical && t("Card.critical"),
    effectsText(effects),
  );
}

export function harmText(harm: Harm | undefined): string {
  return line(
    harm?.wounds && plural("Threat.wounds", harm.wounds),
    harm?.fatigue && t("Effect.movedBy", { what: t("Effect.fatigue"), value: signed(harm.fatigue) }),
  );
}

export function foeText({ name, result }: RoundSummary["foes"][number]): string {
  return t(`FoeResult.${result}`, { name });
}

export function threatText({ text, happens, victims, harm, fatigue = [] }: RoundSummary["threats"][number]): string {
  const landed = fatigue.map((by) => amountText(t("Effect.fatigue"), { by }));
  const isAlike = new Set(landed).size === 1;
  return line(
    t(happens ? "Threat.happened" : "Threat.stopped", { text }),
    victims.length && listed(victims),
    harmText(harm && landed.length ? { ...harm, fatigue: 0 } : harm),
    ...(isAlike ? landed.slice(0, 1) : landed.map((each, index) => labelled(victims[index] ?? "", each))),
  );
}

/** A summary's lines, as anyone may read them. */
export function summaryLines({ deeds: actions, foes, threats }: RoundSummary): string[] {
  return [...actions.map(actionText), ...foes.map(foeText), ...threats.map(threatText)];
}
