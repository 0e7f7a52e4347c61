import { telling } from "../../../core/data/accounts/telling.ts";
import { line, listed, plural, quoted, signed, t } from "../../../core/platform/language.ts";
import {
  Aftermath,
  Fate,
  Grant,
  Hit,
  Kill,
  Pass,
  Plan,
  Reorder,
  RoundRelease,
  Threat,
  type Harm,
  type RoundSummary,
} from "../../../rules/range/combat/kinds.ts";
import { effectsOf } from "../../../rules/range/effects.ts";
import { effectsText } from "./text.ts";

export function actionText({
  name,
  did,
  skill = "",
  at,
  outcome,
  critical,
  effects = [],
}: RoundSummary["deeds"][number]): string {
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

export function threatText({ text, happens, victims, harm }: RoundSummary["threats"][number]): string {
  return line(
    t(happens ? "Threat.happened" : "Threat.stopped", { text }),
    victims.length && listed(victims),
    harmText(harm),
  );
}

/** A summary's lines, as anyone may read them. */
export function summaryLines({ deeds, foes, threats }: RoundSummary): string[] {
  return [...deeds.map(actionText), ...foes.map(foeText), ...threats.map(threatText)];
}

export const COMBAT_ACCOUNTS = [
  telling(Pass, () => t("Entry.pass")),
  telling(Grant, () => t("Entry.grant")),
  telling(Reorder, ({ before }) => t("Entry.reorder", before)),
  telling(Kill, () => t("Entry.kill")),
  telling(RoundRelease, (release) =>
    line(
      release.number ? t("Entry.plan", { number: release.number }) : t("Entry.applied"),
      effectsText(effectsOf(release)),
    ),
  ),
  telling(Hit, (hit) => line(t("Entry.hit", { name: hit.attacker }), effectsText(effectsOf(hit)))),
  telling(Threat, ({ text, removed }) => line(t(removed ? "Entry.threatRemoved" : "Entry.threat"), quoted(text))),
  telling(Plan, ({ number }) => t("Entry.plan", { number })),
  telling(Aftermath, ({ survivors }) =>
    line(
      t("Aftermath.title"),
      survivors.length && t("Aftermath.survivors", { names: listed(survivors.map(({ name }) => name)) }),
    ),
  ),
  telling(Fate, ({ foe, fate }) => t(`Fate.done.${fate}`, foe)),
];
