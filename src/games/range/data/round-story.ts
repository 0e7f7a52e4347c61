import { locate } from "../../../core/data/entries.ts";
import { isVisible } from "../../../core/data/secrets.ts";
import { line, listed, plural, t } from "../../../core/platform/language.ts";
import { compact } from "../../../core/views/widgets.ts";
import { isSuccess } from "../../../rules/range/action.ts";
import type { RoundSummary } from "../../../rules/range/combat/kinds.ts";
import {
  summariseRoll,
  type ActionSummary,
  type FoeSummary,
  type ThreatSummary,
} from "../../../rules/range/combat/summary.ts";
import { rollAction } from "./rolls.ts";
import { effectsText } from "./text.ts";

// A round's summary in sentences: for the resolve screen, the card, chat and copied text alike.

/** A paragraph about one action, threat or foe. */
export interface Paragraph {
  text: string;
  /** The outcome and what it cost. */
  detail?: string;
  action?: ActionSummary;
  threat?: ThreatSummary;
  foe?: FoeSummary;
}

/** What the resolve screen puts in a sentence in place of a phrase. Undefined leaves the phrase as it is. */
export interface Controls {
  hit(action: ActionSummary): string | undefined;
  foe(foe: FoeSummary): { armour?: string; course?: string };
  threat(threat: ThreatSummary): Record<"happens" | "victims" | "wounds" | "group" | "fatigue", string> & {
    /** How many victims and wounds are chosen. */
    counts: [number, number];
    /** Whether the harm lands on each victim just as it is chosen. */
    isExact: boolean;
  };
}

export interface Telling {
  /** Tells of armour, and of hits that a boss's defence turned. */
  secrets?: boolean;
  /** Keeps back what the hits will do. */
  beforehand?: boolean;
  controls?: Controls;
}

/** "2 wounds", or "no wound". */
export function amountPhrase(what: "armour" | "wounds" | "fatigue", count: number): string {
  return count ? plural(`Summary.amount.${what}`, count) : t(`Summary.no.${what}`);
}

function actionSentence(action: ActionSummary, foes: FoeSummary[], { secrets, controls }: Telling): string {
  const { name, did, id = "", skill = "", at = "", outcome } = action;
  if (!outcome) return t(`Summary.did.${did}`, { name, at });
  if (!isSuccess(outcome)) return t(at ? "Summary.failsOn" : "Summary.fails", { name, skill, at });
  const missed = foes.find(({ missedBy }) => missedBy?.includes(id));
  // To the players, a blow that a boss's defence turns reads like one that its armour takes.
  const struck = (foes.find(({ hitBy }) => hitBy?.includes(id)) ?? (secrets ? undefined : missed))?.name;
  const hit = controls?.hit(action) ?? struck ?? (missed && t("Summary.nobody"));
  if (!hit) return t(at ? "Summary.succeedsOn" : "Summary.succeeds", { name, skill, at });
  if (struck === at || (struck && !at)) return t("Summary.strikes", { name, skill, hit });
  return t(at ? "Summary.aims" : "Summary.succeedsAnd", { name, skill, at, hit });
}

function foeSentence(foe: FoeSummary, { secrets, beforehand, controls }: Telling): string {
  const { name, result } = foe;
  const slots = controls?.foe(foe);
  const course = slots?.course ?? t(result === "flees" ? "Summary.course.flees" : "Summary.course.fights");
  if (beforehand) return t("Summary.ifStanding", { name, course });
  const isDown = result === "out" || result === "dead";
  if (!isDown && result !== "withstands" && !(foe.hitBy ?? foe.missedBy))
    return t(foe.fleeing ? "Summary.fleeing" : "Summary.untouched", { name, course });
  // An older summary does not say whether the foe was fleeing.
  const ending = isDown ? result : foe.fleeing || !foe.uuid ? "withstands" : "stands";
  const armour = slots?.armour ?? (secrets && foe.armour ? amountPhrase("armour", foe.armour) : "");
  return armour
    ? t(`Summary.armoured.${ending}`, { name, armour, course })
    : t(`Summary.foe.${ending}`, { name, course });
}

/** What landed on a threat's victims: one sentence for all who fared alike. */
function harmSentences({ victims, harm, fatigue, groups }: ThreatSummary): string {
  const alike = new Map<string, { names: string[]; group?: string; wounds: number; tired: number }>();
  for (const [index, name] of victims.entries()) {
    const group = groups?.[index];
    const share = {
      group,
      wounds: group === "" ? 0 : (harm?.wounds ?? 0),
      tired: fatigue?.[index] ?? harm?.fatigue ?? 0,
    };
    const key = JSON.stringify(share);
    alike.set(key, { ...share, names: [...(alike.get(key)?.names ?? []), name] });
  }
  return Array.from(alike.values(), ({ names, group = "", wounds, tired }) => {
    if (!harm) return t("Summary.fallsOn", { victims: listed(names) });
    const shape = !wounds ? "fatigue" : !group ? "ungrouped" : harm.fatigue ? "both" : "wounds";
    return plural(`Summary.harm.${shape}`, names.length, {
      victims: listed(names),
      group,
      wounds: amountPhrase("wounds", wounds),
      fatigue: amountPhrase("fatigue", tired),
    });
  }).join(" ");
}

export function threatParagraph(threat: ThreatSummary, controls?: Controls): Paragraph {
  const slots = controls?.threat(threat);
  const happens = slots?.happens ?? t(threat.happens ? "Summary.happens.yes" : "Summary.happens.no");
  const opening = t("Summary.threat", { text: threat.text.replace(/(?<!\.)[.。]$/, ""), happens });
  const landed = harmSentences(threat);
  const from = listed(threat.from ?? []);
  if (!slots || !threat.happens)
    return { threat, text: compact(opening, landed).join(" "), detail: line(from, threat.clock) };
  const { counts, isExact, ...phrases } = slots;
  const chosen = counts[0]
    ? plural(`Summary.harm.${counts[1] ? "both" : "ungrouped"}`, counts[0], phrases)
    : t("Summary.fallsOn", phrases);
  return {
    threat,
    text: `${opening} ${chosen}`,
    detail: line(from, !isExact && t("Resolve.lands", { text: landed }), threat.clock),
  };
}

/** A round in story order: each action with the foe that it was the last to attack, the threats, and the other foes. */
export function tellSummary({ deeds, foes, threats }: RoundSummary, telling: Telling = {}): Paragraph[] {
  const lastAttack = ({ hitBy = [], missedBy = [] }: FoeSummary): ActionSummary | undefined =>
    deeds.findLast(({ did, id = "" }) => did === "roll" && [...hitBy, ...missedBy].includes(id));
  const attacks = new Map(foes.map((foe) => [foe, lastAttack(foe)]));
  const after = (action?: ActionSummary): FoeSummary[] => foes.filter((foe) => attacks.get(foe) === action);
  return [
    ...deeds.map((action) => {
      const { outcome, critical, effects = [] } = action;
      const sentences = after(action).map((foe) => foeSentence(foe, telling));
      return {
        action,
        text: [actionSentence(action, foes, telling), ...sentences].join(" "),
        detail: line(
          outcome && outcome !== "success" && outcome !== "failure" && t(`Outcome.${outcome}`),
          critical && t("Card.critical"),
          effectsText(effects),
        ),
      };
    }),
    ...threats.map((threat) => threatParagraph(threat, telling.controls)),
    ...after().map((foe) => ({ foe, text: foeSentence(foe, telling) })),
  ];
}

/** A summary with the hidden rolls that this user may see filled in from their own ledgers. The plan stores only their ids. */
export function withSeenRolls(summary: RoundSummary): RoundSummary {
  const deeds = summary.deeds.map((deed) => {
    const found = deed.did === "hidden" && locate(deed.id);
    const action = found && isVisible(found.ledger, found.entry) && rollAction(found.actor, found.entry);
    return action ? summariseRoll(deed.name, action, summary.renamed) : deed;
  });
  return { ...summary, deeds };
}

export function paragraphText({ text, detail }: Paragraph): string {
  return detail ? t("Summary.detailed", { text, detail }) : text;
}

/** A summary's lines, as anyone may read them. */
export function summaryLines(summary: RoundSummary): string[] {
  return tellSummary(summary).map(paragraphText);
}
