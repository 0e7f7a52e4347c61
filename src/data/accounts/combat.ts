import { counted, line, listed, quoted, signed, t } from "../../platform/language.ts";
import { effectsOf } from "../../rules/range/effects.ts";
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
  type Story,
} from "../../rules/range/combat/kinds.ts";
import { effectsText } from "./range.ts";
import { telling } from "./telling.ts";

export function deedText({
  name,
  did,
  skill = "",
  at,
  outcome,
  critical,
  effects = [],
}: Story["deeds"][number]): string {
  if (did !== "roll") return line(t(`Deed.${did}`, { name, at: at ?? "" }), effectsText(effects));
  return line(
    t(at ? "Deed.rollAt" : "Deed.roll", { name, skill, at: at ?? "" }),
    t(`Outcome.${outcome}`),
    critical && t("Card.critical"),
    effectsText(effects),
  );
}

export function harmText(harm: Harm | undefined): string {
  return line(
    harm?.wounds && counted("Threat.wounds", harm.wounds),
    harm?.fatigue && t("Effect.movedBy", { what: t("Effect.fatigue"), value: signed(harm.fatigue) }),
  );
}

export function foeText({ name, result }: Story["foes"][number]): string {
  return t(`FoeResult.${result}`, { name });
}

export function threatText({ text, happens, victims, harm }: Story["threats"][number]): string {
  return line(
    t(happens ? "Threat.happened" : "Threat.stopped", { text }),
    victims.length && listed(victims),
    harmText(harm),
  );
}

/** A summary's lines, as anyone may read them. */
export function storyLines({ deeds, foes, threats }: Story): string[] {
  return [...deeds.map(deedText), ...foes.map(foeText), ...threats.map(threatText)];
}

export const COMBAT_ACCOUNTS = [
  telling(Pass, () => t("Account.pass")),
  telling(Grant, () => t("Account.grant")),
  telling(Reorder, ({ before }) => t("Account.reorder", before)),
  telling(Kill, () => t("Account.kill")),
  telling(RoundRelease, (release) =>
    line(
      release.number ? t("Account.plan", { number: release.number }) : t("Account.applied"),
      effectsText(effectsOf(release)),
    ),
  ),
  telling(Hit, (hit) => line(t("Account.hit", { name: hit.attacker }), effectsText(effectsOf(hit)))),
  telling(Threat, ({ text, removed }) => line(t(removed ? "Account.threatRemoved" : "Account.threat"), quoted(text))),
  telling(Plan, ({ number }) => t("Account.plan", { number })),
  telling(Aftermath, ({ survivors }) =>
    line(
      t("Aftermath.title"),
      survivors.length && t("Aftermath.survivors", { names: listed(survivors.map(({ name }) => name)) }),
    ),
  ),
  telling(Fate, ({ foe, fate }) => t(`Fate.done.${fate}`, foe)),
];
