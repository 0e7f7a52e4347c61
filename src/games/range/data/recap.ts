import { landedEffects } from "../../../core/data/landed.ts";
import type { Located } from "../../../core/data/types.ts";
import type { RecapPart } from "../../../core/entry-type.ts";
import { line, quoted, t } from "../../../core/platform/language.ts";
import { compact } from "../../../core/views/widgets.ts";
import { isSuccess, readAction } from "../../../rules/range/action.ts";
import type { RoundPost } from "../../../rules/range/combat/kinds.ts";
import type { Effect } from "../../../rules/range/effects.ts";
import type { SkillRoll } from "../../../rules/range/kinds.ts";
import { adventurerLedgers } from "./rolls.ts";
import { latestWording } from "./round-posts.ts";
import { effectsText, targetText } from "./text.ts";

/** A roll matters unless it is a plain success or failure with no words. In a round it needs words, since the summary tells the rest. */
export function rollRecap({ ledger, entry: roll }: Located<SkillRoll>, isEcho?: boolean): RecapPart | undefined {
  // Its actor may have been deleted since.
  const action = readAction(ledger, roll, adventurerLedgers());
  const { outcome, note } = action;
  const choice = action.choice?.option === outcome ? action.choice : undefined;
  const critical = action.critical && isSuccess(outcome);
  const effects = [roll, ...(choice ? [choice] : [])]
    .flatMap((entry) => (ledger.landing(entry) ? landedEffects<Effect>(ledger, entry) : []))
    .filter(({ type }) => type !== "spend");
  const isEventful = choice ?? (critical || effects.length || outcome === "helped" || outcome === "overspent");
  if (!(note ?? roll.text ?? choice?.text ?? (!roll.round && isEventful))) return undefined;
  const isTwist = outcome === "twist";
  return {
    tally: isTwist ? "twist" : "roll",
    text: line(
      roll.throw.skill.name,
      targetText(roll),
      !isEcho && quoted(roll.text),
      t(`Outcome.${outcome}`),
      critical && t("Card.critical"),
      !isTwist && choice?.text && t(`Card.chose.${choice.option}`, { text: choice.text }),
      effectsText(effects),
    ),
    story: compact(isTwist && choice?.text, note).join("\n\n"),
  };
}

/** A posted round as it was last worded. Its summary tells what became of its threats. */
export function roundRecap({ ledger, entry }: Located<RoundPost>): RecapPart | undefined {
  if (entry.of) return undefined;
  const { number, text, threats } = latestWording(entry, ledger);
  const lines = threats.map((threat) => line(t("Entry.threat"), quoted(threat.text)));
  return { tally: "story", text: t("Tracker.round", { round: number }), story: text, lines };
}
